#include "cli/command.h"
#include "execute/shim/shim.h"
#include "support/files.h"
#include "support/machine.h"
#include "support/process.h"

static const struct command *const commands[] = {
    &run_command,   &compare_command, &plot_command, &list_command,
    &solve_command, &draw_command,    &gen_command,  &check_command,
    &new_command,   &gbench_command,  NULL};

static void add_overview(struct text *out)
{
    text_add(out, "usage: walkbench COMMAND [ARGUMENT...]\n\nWhich algorithm is fastest, at which "
                  "size, on which input, and how sure can we be?\n\n");
    for (size_t i = 0; commands[i]; i++)
        text_add(out, "  %-8s %s\n", commands[i]->name, commands[i]->summary);
    text_add(out,
             "\n\"walkbench COMMAND --help\" says more; \"walkbench --version\" names the "
             "build.\n\nexample: walkbench run %s\n",
             run_command.example);
}

static bool find_command(const char *name, struct arguments *arguments, struct error *error)
{
    struct names names = {0};
    for (size_t i = 0; commands[i]; i++) {
        arguments->command = commands[i];
        if (same(commands[i]->name, name))
            return true;
        APPEND(arguments->pool, names.at, names.count, commands[i]->name);
    }
    return fail_unknown(error, "command", name, names);
}

static bool dispatch(struct arguments *arguments, size_t argc, const char *const *argv,
                     struct error *error)
{
    struct text out = {.pool = arguments->pool};
    if (argc < 2) {
        add_overview(&out);
        return FAIL(error, EXIT_USAGE, "name a command\n%.*s", (int)out.length - 1, out.at);
    }
    const bool helps = same(argv[1], "help") || same(argv[1], "--help") || same(argv[1], "-h");
    const char *const name = helps ? argv[2] : argv[1];
    if (!name) {
        add_overview(&out);
        return print_text(&out, error);
    }
    if (same(name, "--version")) {
        text_add(&out, "walkbench %s (commit %s, %s, Google Benchmark %s)\n", about.version,
                 about.commit, about.compiler, about.benchmark);
        return print_text(&out, error);
    }
    if (helps && add_manual(&out, name, commands))
        return print_text(&out, error);
    if (!find_command(name, arguments, error))
        return false;
    if (!helps && !arguments_parse(arguments, argc - 1, argv + 1, error))
        return false;
    if (!helps && !arguments->options.help)
        return arguments->command->run(arguments, error);
    command_help(&out, arguments);
    return print_text(&out, error);
}

static bool start(struct arguments *arguments, int argc, char **argv, struct error *error)
{
    const char *const first = argc > 1 ? argv[1] : "";
    /* Google Benchmark's variables are for its own runner alone. */
    if (!same(first, gbench_command.name) && !shim_leave_environment(argv))
        return fail_on_file(error, "restart", "walkbench");

    return dispatch(arguments, (size_t)argc, (const char *const *)argv, error);
}

/* The loader calls what this section lists before it sets up any shared library. */
__attribute__((section(".preinit_array"),
               used)) static void (*const before_openmp)(void) = cores_remember;

int main(int argc, char **argv)
{
    struct pool pool = {0};
    struct arguments arguments = {.pool = &pool};
    struct error error = {0};
    cores_restore();
    interrupt_exits();
    const bool done = start(&arguments, argc, argv, &error);
    remove_scratch_folders();
    end_if_pipe_was_closed();
    if (!done)
        note("%s", error.message);
    pool_free(&pool);
    return done ? EXIT_DONE : (int)error.status;
}
