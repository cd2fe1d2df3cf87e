/* The code that is timed is the code that the user's own build would make. */
#include "tests/shell.h"

#define PROBLEMS "\"$SOURCE/bench/tests/data/problems\""
#define CHECK_VALUE "walkbench check --problem " PROBLEMS "/expected.c --size 50000 "

static void what_plain_gcc_takes_is_compiled_as_for_a_program(void **state)
{
    expect("walkbench check --problem " PROBLEMS
           "/dialect.c --size 100 --cflags -Wno-error=incompatible-pointer-types",
           0, "helper: right on");
}

static void the_report_lists_the_flags(void **state)
{
    must("walkbench run --problem " PROBLEMS
         "/expected.c --cflags -DVALUE=7 --size 9 --rounds 1 --out a");
    expect("grep '^| .*-DVALUE=7' a/README.md", 0, "-O3 -DNDEBUG -falign-functions=64");
}

static void the_users_libraries_and_symbols_win_over_ours(void **state)
{
    static const char *const libraries[][2] = {{"libxxhash.so.0", "XXH_versionNumber"},
                                               {"libjansson.so.4", "json_equal"},
                                               {"libmine.so", "json_equal"}};
    for (size_t i = 0; i < COUNT(libraries); i++) {
        const char *const name = libraries[i][0], *const function = libraries[i][1];
        must(formatted("echo 'int %s(void) { return 7; }' | " C_COMPILER
                       " -x c - -fPIC -shared -Wl,-soname,%s -o %s",
                       function, name, name));
        expect(formatted(CHECK_VALUE "--cflags \"'-DVALUE=%s()' %s\"", function, name), 0,
               "value: right");
    }
}

static void flags_are_split_as_a_shell_would_and_the_other_compilers_win(void **state)
{
    expect(CHECK_VALUE "--cflags $'-w\\n\"-DVALUE=3 + 4\" \\\\\\n-lm' --against-cc $'" C_COMPILER
                       "\\n\"-DVALUE=4 + 4\"'",
           1, "4 + 4\": wrong");
    expect_printed("value: right", true);
}

static void a_wrapped_compiler_without_openmp_works(void **state)
{
    must("printf '#!/bin/sh\\ncase \"$*\" in *-fopenmp*) exit 1;; esac\\nexec \"$@\"' >wrapper; "
         "chmod +x wrapper");
    expect(CHECK_VALUE "--cflags -DVALUE=7 --against-cc './wrapper " C_COMPILER " -O1'", 0,
           "-O1: right on");
}

static void libc_may_keep_what_it_allocated_in_a_generator(void **state)
{
    must("env -u TZ walkbench run --problem " PROBLEMS
         "/dates.c --size 20000 --rounds 1 --against-cc " C_COMPILER " --out a");
    assert_true(sample_number("a", "mktime", "work") > 0);
    expect_printed("crashed", false);
}

static void a_printed_command_repeats_its_fault(void **state)
{
    static const char *const runs[] = {
        "walkbench run --cflags '-w -DVALUE=7' --against-cc '" C_COMPILER " -DVALUE=8'",
        "CC='" C_COMPILER " -DVALUE=8' walkbench run",
        "walkbench run --cflags \"'-DVALUE=n == 16 ? (abort(), 0) : 7'\""};
    for (size_t i = 0; i < COUNT(runs); i++) {
        (void)shell(formatted("rm -rf a; %s --problem " PROBLEMS
                              "/expected.c --size 64 --rounds 1 --out a >said",
                              runs[i]));
        expect("eval \"$(grep 'walkbench check' said)\"", 1, "1 strategy fails the check");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(what_plain_gcc_takes_is_compiled_as_for_a_program),
        SHELL_TEST(the_report_lists_the_flags),
        SHELL_TEST(the_users_libraries_and_symbols_win_over_ours),
        SHELL_TEST(flags_are_split_as_a_shell_would_and_the_other_compilers_win),
        SHELL_TEST(a_wrapped_compiler_without_openmp_works),
        SHELL_TEST(libc_may_keep_what_it_allocated_in_a_generator),
        SHELL_TEST(a_printed_command_repeats_its_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
