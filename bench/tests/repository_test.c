/* --against and --build in repositories as they really are. */
#include "tests/project.h"

static void a_link_in_the_path_leads_to_each_sides_own_source(void **state)
{
    must(SLOW_DOWN " && ln -s project ../link && cd ../link && " RACE
                   "--problem \"$PWD/perf/race.c\" --cflags \"'$PWD'/src/*.c\"");
    expect_the_slowdown();
}

static void a_git_hook_finds_the_repository_from_any_folder(void **state)
{
    must("printf '#!/bin/sh\\ncd perf && GIT_DIR=.git exec walkbench run --problem race.c --cflags "
         "../src/tally.c --against HEAD --rounds 1 --out ../a' >.git/hooks/pre-commit && "
         "chmod +x .git/hooks/pre-commit");
    must(SLOW_DOWN " && git commit -qam slower");
    expect_the_slowdown();
}

static void a_submodule_is_as_the_revision_had_it(void **state)
{
    must("mv src ../dependency && (cd ../dependency && git init -q . && " COMMIT ") && " COMMIT);
    must("git -c protocol.file.allow=always submodule add -q \"$SCRATCH/dependency\" src "
         "&& " COMMIT);
    must(SLOW_DOWN " && " RACE FROM_SOURCE);
    expect_the_slowdown();
    expect("sed -i s/1009/1013/ src/tally.c; walkbench check --against HEAD --problem perf/race.c "
           "--build make --cflags libtally.a",
           1, "library@HEAD: right");
}

static void a_source_that_the_old_side_lacks_is_left_out(void **state)
{
    must("echo 'int version(void) { return 2; }' >src/version.c");
    expect(GATE "--problem perf/race.c --cflags 'src/tally.c src/version.c'", 0, "gate passed");
}

static void a_renamed_source_is_found_under_its_old_name(void **state)
{
    must(SLOW_DOWN " && git mv src/tally.c src/count.c");
    must(RACE "--problem perf/race.c --cflags src/count.c");
    expect_the_slowdown();
}

static void a_source_that_replaces_a_deleted_one_never_races_itself(void **state)
{
    must(SLOW_DOWN " && mv src/tally.c src/count.c");
    must(RACE "--problem perf/race.c --cflags src/count.c");
    expect_the_slowdown();
}

static void a_new_problem_file_and_its_helpers_get_the_old_sources(void **state)
{
    must("git rm -rq --cached perf && git commit -qm older && " SLOW_DOWN);
    must("echo 'enum { X };' >perf/helper.h && echo '#include \"helper.h\"' >>perf/race.c");
    expect(RACE FROM_SOURCE, 0, "HEAD has no helper.h, so it gets today's");
    expect_the_slowdown();
}

static void a_moved_problem_file_keeps_its_old_strategies(void **state)
{
    must("git mv perf speed && sed -i 's/= tally(input)/= 0; for (int i = 0; i < 10; i++) "
         "*(uint64_t *)answer &/' speed/race.c");
    must(RACE "--problem speed/race.c --cflags src/tally.c");
    expect_the_slowdown();
}

static void a_problem_file_outside_the_repository_gets_the_old_sources(void **state)
{
    must("sed 's|\"../src/tally.h|\"project/src/tally.c|' perf/race.c >../outside.c && " SLOW_DOWN);
    must(RACE "--problem ../outside.c");
    expect_the_slowdown();
}

static void a_new_file_with_no_old_sources_is_refused(void **state)
{
    must("cp \"$SOURCE/bench/examples/sorting.c\" .");
    expect(RACE "--problem sorting.c", 2, "the same code would race itself");
}

static void a_path_back_into_the_working_tree_is_refused(void **state)
{
    must("sed -i \"s|../src/tally.h|$PWD/src/tally.c|\" perf/race.c && " COMMIT " && " SLOW_DOWN);
    expect(RACE "--problem perf/race.c", 2, "it would compile today's src/tally.c");
}

static void a_prebuilt_library_never_races_itself(void **state)
{
    must(SLOW_DOWN " && make -s && cp libtally.a ..");
    expect(RACE "--problem perf/race.c --cflags ../libtally.a", 2,
           "libtally.a, so that would race itself. Give --build");
    expect(RACE "--problem perf/race.c --cflags '-L. -ltally'", 2, "src/tally.c has changed");
}

/* The library's work is not counted, so each side's answers show which library it had. */
static void each_side_gets_the_library_that_its_own_build_made(void **state)
{
    must("make -s libtally.a shared && sed -i s/1009/1013/ src/tally.c && git status -s --ignored "
         ">../before");
    static const char *const builds[] = {"--build make --cflags libtally.a",
                                         "--build 'make shared' --cflags '-L. -ltally'"};
    for (size_t i = 0; i < COUNT(builds); i++) {
        expect(formatted(
                   "LD_LIBRARY_PATH=$PWD walkbench check --problem perf/race.c --against HEAD %s",
                   builds[i]),
               1, "library: wrong");
        expect_printed("library@HEAD: right", true);
    }
    must("git status -s --ignored | cmp - ../before");
}

static void a_build_that_leaves_its_own_copy_is_refused(void **state)
{
    must("echo 'int also_changed = 1;' >>perf/race.c");
    must(SLOW_DOWN " && make -s && mkdir ../out && cp libtally.a ../out");
    expect(GATE "--problem perf/race.c --build \"make -C '$PWD' && cp '$PWD/libtally.a' .\" "
                "--cflags libtally.a",
           2, "--build opened the working tree's Makefile");
    expect(GATE "--problem perf/race.c --build \"ls '$SCRATCH/out'\" --cflags "
                "\"'$SCRATCH/out/libtally.a'\"",
           2, "both use");
}

static void a_library_that_another_compiler_leaves_alone_is_named(void **state)
{
    expect("make -s && walkbench check --problem perf/race.c --cflags libtally.a --against-cc "
           "'" C_COMPILER " -O0'",
           0, "changes nothing in libtally.a");
}

static void a_build_may_generate_a_header_and_need_no_pic(void **state)
{
    must("sed -i 's/^#include.*/&\\n#include <stdio.h>\\n#include \"made.h\"/; s/return "
         "sum/fflush(stderr); &/' src/tally.c");
    expect(
        "walkbench check --problem perf/race.c --build ': >src/made.h; make' --cflags libtally.a",
        0, "library: right");
}

static void a_failed_build_shows_its_output(void **state)
{
    expect(RACE "--problem perf/race.c --build 'echo the cause; false'", 2,
           "the cause\nwalkbench: --build");
    expect_printed("a copy that has no .git", true);
}

static void a_resumed_run_knows_that_built_sources_have_changed(void **state)
{
    must("walkbench run --problem perf/race.c --build make --cflags libtally.a --rounds 1 --out a");
    must("walkbench run --resume a && " SLOW_DOWN);
    expect("walkbench run --resume a", 2, "different set of strategies");
}

static void a_link_back_into_the_working_tree_is_refused(void **state)
{
    must("ln -s \"$PWD/src/tally.c\" src/link.c && " COMMIT " && " SLOW_DOWN);
    expect(RACE "--problem perf/race.c --cflags src/link.c", 2,
           "it would compile today's src/tally.c");
}

static void a_makefile_that_compiles_the_working_tree_is_refused(void **state)
{
    skip_if_sanitized();
    must("printf 'libtally.a:\\n\\tcc -g -c \"%s/src/tally.c\" && ar rc $@ tally.o\\n' \"$PWD\" "
         ">Makefile && " COMMIT " && " SLOW_DOWN);
    expect(RACE "--problem perf/race.c --build make --cflags libtally.a", 2,
           "both sides compile to the same code");
}

#define TWO_LIBRARIES "--problem perf/race.c --build 'make outer' --cflags '-L. -louter'"

static void the_same_code_includes_the_libraries_that_a_library_loads(void **state)
{
    skip_if_sanitized();
    expect("echo words >README; " RACE TWO_LIBRARIES, 0, "both sides compile to the same code");
    must(SLOW_DOWN " && " RACE TWO_LIBRARIES);
    expect_printed("the same code", false);
}

static void code_that_can_load_more_is_never_called_the_same(void **state)
{
    must("echo 'void *dlopen(const char *, int); void *load(void) { return dlopen(\"x\", 1); }' "
         ">>src/tally.c && " COMMIT);
    must(RACE TWO_LIBRARIES);
    expect_printed("the same code", false);
}

static void a_large_file_comes_from_the_working_tree_and_is_not_fetched(void **state)
{
    must("git config filter.lfs.clean 'cat >/dev/null; echo pointer' && "
         "git config filter.lfs.smudge \"touch '$SCRATCH/fetched'; cat\" && "
         "echo 'tally.h filter=lfs' >.gitattributes && touch src/tally.h && " COMMIT);
    expect_exactly("git show HEAD:src/tally.h", "pointer\n");
    must(SLOW_DOWN " && " RACE FROM_SOURCE " && [ ! -e ../fetched ]");
    expect_the_slowdown();
}

static void an_interrupted_compiler_leaves_no_files(void **state)
{
    must("mkdir ../temporary && printf '#!/bin/sh\\nmktemp; touch ../begun; sleep 60' >slow && "
         "chmod +x slow");
    expect("TMPDIR=$SCRATCH/temporary CC=./slow walkbench run --problem perf/race.c & "
           "while [ ! -e ../begun ] && kill -0 $!; do sleep 0.01; done; kill $!; wait $!",
           130, "");
    expect_exactly("ls -A ../temporary", "");
}

static void code_that_names_a_file_of_its_own_copy_is_never_called_the_same(void **state)
{
    must("echo 'const char *settings = FILE;' >>src/tally.c && " COMMIT);
    must(RACE "--problem perf/race.c --cflags libtally.a --build 'cc "
              "-DFILE=\"\\\"$PWD/x.conf\\\"\" -c src/tally.c && ar rc libtally.a tally.o'");
    expect_printed("the same code", false);
}

static void a_library_that_both_sides_open_never_races_itself(void **state)
{
    must("sed -i 's|= tally(input);|= ((uint64_t (*)(void *))dlsym(dlopen(\"./libtally.so\", "
         "RTLD_NOW), \"tally\"))(input);|; "
         "1i #include <dlfcn.h>' perf/race.c && " COMMIT " && make -s shared && " SLOW_DOWN);
    expect(RACE "--problem perf/race.c --build 'make shared'", 2, "both use libtally.so");
}

static void a_build_gets_both_compilers_with_our_alignment(void **state)
{
    must("printf '#!/bin/sh\\nexec \"$@\"\\n' >\"$SCRATCH/cache\" && chmod +x \"$SCRATCH/cache\"");
    expect(
        "PATH=$SCRATCH:$PATH CC= CXX='g++ -O1' walkbench check " FROM_SOURCE
        "--against-cc 'cache gcc -falign-loops=1' --build 'echo \"$CC|$CXX\" >>\"$SCRATCH/log\"'",
        0, "");
    expect_exactly("sed 's/-falign-functions=64 -falign-loops=32 -ffunction-sections/OURS/g' "
                   "\"$SCRATCH/log\"",
                   "cc OURS|g++ OURS -O1\n"
                   "cache gcc OURS -falign-loops=1|cache g++ OURS -falign-loops=1\n");
}

static void a_build_starts_without_the_programs_of_an_earlier_one(void **state)
{
    must("cp /bin/true stale && cp /bin/true tracked && git add tracked && echo : >script");
    expect("walkbench check " FROM_SOURCE "--build 'test ! -e stale -a -e tracked -a -e script'", 0,
           "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PROJECT_TEST(a_link_in_the_path_leads_to_each_sides_own_source),
        PROJECT_TEST(a_git_hook_finds_the_repository_from_any_folder),
        PROJECT_TEST(a_submodule_is_as_the_revision_had_it),
        PROJECT_TEST(a_source_that_the_old_side_lacks_is_left_out),
        PROJECT_TEST(a_renamed_source_is_found_under_its_old_name),
        PROJECT_TEST(a_source_that_replaces_a_deleted_one_never_races_itself),
        PROJECT_TEST(a_new_problem_file_and_its_helpers_get_the_old_sources),
        PROJECT_TEST(a_moved_problem_file_keeps_its_old_strategies),
        PROJECT_TEST(a_problem_file_outside_the_repository_gets_the_old_sources),
        PROJECT_TEST(a_new_file_with_no_old_sources_is_refused),
        PROJECT_TEST(a_path_back_into_the_working_tree_is_refused),
        PROJECT_TEST(a_prebuilt_library_never_races_itself),
        PROJECT_TEST(each_side_gets_the_library_that_its_own_build_made),
        PROJECT_TEST(a_build_that_leaves_its_own_copy_is_refused),
        PROJECT_TEST(a_library_that_another_compiler_leaves_alone_is_named),
        PROJECT_TEST(a_build_may_generate_a_header_and_need_no_pic),
        PROJECT_TEST(a_build_gets_both_compilers_with_our_alignment),
        PROJECT_TEST(a_build_starts_without_the_programs_of_an_earlier_one),
        PROJECT_TEST(a_failed_build_shows_its_output),
        PROJECT_TEST(a_resumed_run_knows_that_built_sources_have_changed),
        PROJECT_TEST(a_link_back_into_the_working_tree_is_refused),
        PROJECT_TEST(a_makefile_that_compiles_the_working_tree_is_refused),
        PROJECT_TEST(the_same_code_includes_the_libraries_that_a_library_loads),
        PROJECT_TEST(code_that_can_load_more_is_never_called_the_same),
        PROJECT_TEST(a_large_file_comes_from_the_working_tree_and_is_not_fetched),
        PROJECT_TEST(an_interrupted_compiler_leaves_no_files),
        PROJECT_TEST(code_that_names_a_file_of_its_own_copy_is_never_called_the_same),
        PROJECT_TEST(a_library_that_both_sides_open_never_races_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
