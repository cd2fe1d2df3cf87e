#include <stdio.h>

#include "cli/command.h"
#include "measure/shim/shim.h"
#include "support/build.h"
#include "support/files.h"
#include "support/interrupt.h"

static const struct command *const commands[] = {&run_command,   &compare_command, &plot_command,
                                                 &list_command,  &solve_command,   &gen_command,
                                                 &check_command, &gbench_command};

static void add_overview(struct text *out)
{
    text_add(out, "usage: walkbench COMMAND [ARGUMENT...]\n\nWhich algorithm is fastest, at which "
                  "size, on which input, and how sure can we be?\n\n");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        text_add(out, "  %-8s %s\n", commands[i]->name, commands[i]->summary);
    text_add(out,
             "\n\"walkbench COMMAND --help\" says more; \"walkbench --version\" names the "
             "build.\n\nexample: walkbench run %s\n",
             run_command.example);
}

static bool dispatch(struct pool *pool, size_t argc, const char *const *argv, struct error *error)
{
    struct text out = {.pool = pool};
    struct names names = {0};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        APPEND(pool, names.at, names.count, commands[i]->name);
    if (argc < 2) {
        add_overview(&out);
        return FAIL(error, EXIT_USAGE, "name a command\n%.*s", (int)out.length - 1, out.at);
    }
    const bool helps = same(argv[1], "help") || same(argv[1], "--help") || same(argv[1], "-h");
    const char *const name = helps ? argv[2] : argv[1];
    const size_t index = name ? names_find(names, name) : SIZE_MAX;
    struct arguments arguments = {.pool = pool,
                                  .command = index == SIZE_MAX ? NULL : commands[index]};
    if (!name)
        add_overview(&out);
    else if (same(name, "--version"))
        text_add(&out, "walkbench %s (commit %s, %s, Google Benchmark %s)\n", build.version,
                 build.commit, build.compiler, build.benchmark);
    else if (!arguments.command)
        return fail_unknown(error, "command", name, names);
    else if (!helps && !arguments_parse(&arguments, argc - 1, argv + 1, error))
        return false;
    else if (helps || option_value(&arguments, "help"))
        command_help(&out, arguments.command);
    else
        return arguments.command->run(&arguments, error);
    return print_text(&out, error);
}

int main(int argc, char **argv)
{
    struct pool pool = {0};
    struct error error = {0};
    interrupt_exits();
    /* The library's variables are for its own runner alone. */
    const bool keeps_environment = argc > 1 && same(argv[1], gbench_command.name);
    const bool done = (keeps_environment || shim_leave_environment(argv) ||
                       fail_on_file(&error, "restart", "walkbench")) &&
                      dispatch(&pool, (size_t)argc, (const char *const *)argv, &error);
    if (!done)
        note("%s", error.message);
    pool_free(&pool);
    return done ? EXIT_DONE : (int)error.status;
}
