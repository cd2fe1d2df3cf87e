/* new, the man page and completion. */
#include "tests/shell.h"

static void a_new_problem_runs_as_it_is_and_replaces_nothing(void **state)
{
    expect("walkbench new 'my one.c' && walkbench check --problem 'my one.c' --size 9", 0,
           "my_one, tally: right on");
    expect("walkbench new two.cc && walkbench check --problem two.cc --size 9 --cflags -O0", 0,
           "two, table: right on");
    expect("echo mine >two.cc; walkbench new two.cc", 2, "exists already");
    expect_exactly("cat two.cc", "mine\n");
    expect("walkbench new notes.txt", 2, "a C or C++ file");
}

static void the_man_page_and_completion_have_every_option(void **state)
{
    expect_exactly(
        "for form in man bash zsh; do walkbench help $form | sed 's/\\\\&//g; s/\\\\-/-/g' >$form; "
        "for command in run compare plot list solve draw gen check; do walkbench $command --help | "
        "grep -o '^  --[a-z-]*' | "
        "while read -r option; do grep -q -e $option $form && echo found || echo $form lacks "
        "$option; done; done; done | sort -u",
        "found\n");
}

static void the_options_of_the_built_in_problems_stand_apart(void **state)
{
    expect_exactly("walkbench run --help | sed -n '/^For the mower and the snail only/,$p' | "
                   "grep -o '^  --[a-z-]*' | xargs",
                   "--add --no-limits --no-simd --skip-origin --trailing-space\n");
}

static void bash_completes_commands_options_and_choices(void **state)
{
    expect_exactly(
        "source <(walkbench help bash); try() { COMP_WORDS=(walkbench \"$@\"); COMP_CWORD=$#; "
        "_walkbench walkbench \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"; echo "
        "\"${COMPREPLY[*]}\"; }; "
        "try co; try run --find; try run mo; try compare --show h",
        "compare\n--find-worst\nmower\nhistory\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_new_problem_runs_as_it_is_and_replaces_nothing),
        SHELL_TEST(the_man_page_and_completion_have_every_option),
        SHELL_TEST(the_options_of_the_built_in_problems_stand_apart),
        SHELL_TEST(bash_completes_commands_options_and_choices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
