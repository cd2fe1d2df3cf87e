/* A small git repository with a library and a problem file, for the tests of builds and gates. */
#ifndef TESTS_PROJECT_H
#define TESTS_PROJECT_H

#include "tests/shell.h"

#define COMMIT "git add -A && git commit -qm step"
#define SLOW_DOWN "sed -i 's/PASSES = 1,/PASSES = 10,/' src/tally.c"

/* No time can fail a gate with this margin, so only what is not a time decides. */
#define GATE "rm -rf a; walkbench run --rounds 6 --fail-slower 1000000 --out a --against HEAD "
#define RACE "rm -rf a; walkbench run --rounds 1 --out a --against HEAD "
#define FROM_SOURCE "--problem perf/race.c --cflags src/tally.c "

static inline int enter_project(void **state)
{
    return enter_scratch(state) ||
           shell("cp -r \"$SOURCE/bench/tests/data/project\" . && cd project && "
                 "mv ignored .gitignore && git init -q . && " COMMIT) ||
           chdir("project");
}

#define PROJECT_TEST(test) cmocka_unit_test_setup_teardown(test, enter_project, leave_scratch)

/* Counted work has no noise, so it shows what each side ran. */
static inline void expect_work_ratio(const char *strategy, const char *other, double ratio)
{
    const double found = sample_number("a", strategy, "work") / sample_number("a", other, "work");
    if (!(found > 0.9 * ratio && found < 1.1 * ratio))
        fail_msg("%s does %g times the work of %s, not %g", strategy, found, other, ratio);
}

static inline void expect_the_slowdown(void)
{
    expect_work_ratio("library", "library@HEAD", 10);
}

#endif
