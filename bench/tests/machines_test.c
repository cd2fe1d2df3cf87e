/* Settings that other people's machines have. */
#include "tests/shell.h"

#define RUN "walkbench run snail --strategy rows,threads --size 9 --rounds 1 "

static void a_window_system_in_gnuterm_does_not_stop_the_charts(void **state)
{
    use_real_gnuplot();
    expect("cp -r \"$V1\" a; GNUTERM=x11 walkbench plot a", 0, "the report is");
}

static void a_clone_with_autocrlf_keeps_its_line_ends(void **state)
{
    expect_exactly(
        "git init -q origin && cp -r \"$SOURCE\"/{.gitattributes,scripts} origin && git -C origin "
        "add . && git -C origin -c user.name=test -c user.email=test@localhost -c "
        "commit.gpgsign=false commit -qm copy && git clone -q -c core.autocrlf=true origin clone "
        "&& diff -r \"$SOURCE/scripts\" clone/scripts",
        "");
}

static void a_temporary_folder_that_runs_no_programs_gets_a_hint(void **state)
{
#define IN_NOEXEC \
    "unshare --mount --map-root-user sh -c 'mount -t tmpfs -o noexec none tmp && exec \"$@\"' sh "
    if (shell("mkdir tmp; " IN_NOEXEC "true") != 0)
        skip();
    expect(
        IN_NOEXEC
        "env TMPDIR=tmp walkbench check mower --files x --program 'cp /bin/true built && ./built'",
        2, "Set TMPDIR");
    expect(IN_NOEXEC "env TMPDIR=tmp walkbench check --add "
                     "\"$SOURCE/algorithms/examples/shifts.c\" --strategy shifts --size 9",
           0, "right on");
}

static void the_record_says_what_really_ran(void **state)
{
    expect("OMP_NUM_THREADS=3 " RUN "--no-simd --out a", 0, "AVX2 was not used");
    expect_exactly("grep -oE '(threads, for.*|vector code.*)' a/README.md",
                   "threads, for strategies that use them | 3 |\nvector code | portable |\n");
    expect("OMP_NUM_THREADS=3 " RUN "--threads 5 --out b && grep 'use them | 5 ' b/README.md", 0,
           "");
    expect("cores=$(nproc); OMP_PROC_BIND=true " RUN
           "--out c && grep \"| cores | $cores |\" c/README.md",
           0, "");
}

static void frequency_scaling_gets_a_warning(void **state)
{
#define SET_GOVERNOR(name) \
    "sed -i 's/\"governor\": \"[^\"]*/\"governor\": \"" name "/' a/run.json; "
    expect(RUN "--out a >log; " SET_GOVERNOR("powersave") "walkbench compare a", 0, "cpupower");
    expect(SET_GOVERNOR("performance") "walkbench compare a", 0, "snail");
    expect_printed("cpupower", false);
}

static void a_locale_with_a_decimal_comma_changes_nothing(void **state)
{
    expect_exactly("localedef -i de_DE -f UTF-8 ./de && LOCPATH=. LC_ALL=de locale decimal_point",
                   ",\n");
    /* glibc leaks a few bytes when LOCPATH is set. */
    expect("export ASAN_OPTIONS=detect_leaks=0; show() { walkbench compare \"$V1\" --min-effect "
           "2.5 --format csv; walkbench compare "
           "\"$V1\"; }; LC_ALL=C show >plain && LOCPATH=. LC_ALL=de show >german && cmp plain "
           "german && grep -E ',ok,[0-9]+\\.[0-9]' german",
           0, "mower,turns");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_window_system_in_gnuterm_does_not_stop_the_charts),
        SHELL_TEST(a_clone_with_autocrlf_keeps_its_line_ends),
        SHELL_TEST(a_temporary_folder_that_runs_no_programs_gets_a_hint),
        SHELL_TEST(the_record_says_what_really_ran),
        SHELL_TEST(frequency_scaling_gets_a_warning),
        SHELL_TEST(a_locale_with_a_decimal_comma_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
