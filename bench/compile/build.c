#include "compile/job.h"

enum { COMMAND_SECONDS = 3600, MAX_COMMAND_OUTPUT = 1 << 26 };

extern const struct embedded_file bench_headers[];

static bool unpack(const struct build *build, const struct embedded_file *files,
                   struct error *error)
{
    for (; files->name; files++) {
        const char *const path = pool_format(build->pool, "%s/%s", build->scratch, files->name);
        if (!make_folders(folder_of(build->pool, path), error) ||
            !replace_file(path, files->content, strlen(files->content), error))
            return false;
    }
    return true;
}

static bool copy_sources(struct build *build, struct error *error)
{
    struct pool *const pool = build->pool;
    struct checkout *const checkout = &build->checkout;
    if (!build->needs_repository && !build->command)
        return true;
    if (!checkout_find(pool, build->needs_repository ? "--against" : "--build", checkout, error))
        return false;
    if (build->revision)
        return checkout_revision(pool, build->revision, build->scratch, checkout, error);
    return !build->command || checkout_working_tree(pool, build->scratch, checkout, error);
}

static void find_library(struct build *build)
{
    const struct checkout *const checkout = &build->checkout;
    build->library = build->scratch;
    if (!checkout->top)
        return;
    const char *const folder = pool_format(build->pool, "%s/algorithms",
                                           checkout_path(build->pool, checkout, checkout->top));
    build->has_own_library =
        path_exists(pool_format(build->pool, "%s/include/walkbench/core.h", folder));
    if (build->has_own_library)
        build->library = folder;
}

/* The C or C++ compiler of the same family, as "ccache g++-12" is for "ccache gcc-12". */
static const char *sibling_of(struct pool *pool, const char *program, bool is_cpp)
{
    static const char *const families[][2] = {{"clang", "clang++"}, {"gcc", "g++"}, {"cc", "c++"}};
    const char *name = program + strlen(program);
    while (name > program && !strchr("/ ", name[-1]))
        name--;
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        const char *const own = families[i][strstr(name, "++") != NULL];
        if (strstr(name, own))
            return pool_format(pool, "%.*s%s", (int)(name - program), program,
                               replaced(pool, name, own, families[i][is_cpp]));
    }
    return program;
}

/* Our flags go into CC and CXX, since CFLAGS would replace a Makefile's "CFLAGS ?= -O2".
 * -ffunction-sections lets relink.c move functions apart. */
static const char *compiler_variable(const struct build *build, bool is_cpp)
{
    const char *const variable = is_cpp ? "CXX" : "CC";
    const char *command = build->compiler_command ? build->compiler_command : getenv(variable);
    if (!command || !command[strspn(command, " ")])
        command = is_cpp ? "c++" : "cc";
    const char *const flags = strstr(command, " -") ? strstr(command, " -") : "";
    const char *program =
        pool_format(build->pool, "%.*s", (int)(strlen(command) - strlen(flags)), command);
    if (build->compiler_command)
        program = sibling_of(build->pool, program, is_cpp);
    return pool_format(build->pool, "%s=%s " ALIGNMENT_FLAGS " -ffunction-sections%s", variable,
                       program, flags);
}

bool build_run_command(struct build *build, const char *variable, struct error *error)
{
    struct pool *const pool = build->pool;
    struct names environment = without_git_variables(pool);
    names_add(pool, &environment, pool_format(pool, "TMPDIR=%s", build->scratch));
    names_add(pool, &environment, pool_format(pool, "PWD=%s", build->folder));
    names_add(pool, &environment, compiler_variable(build, false));
    names_add(pool, &environment, compiler_variable(build, true));
    if (variable)
        names_add(pool, &environment, variable);
    const char *const line = pool_format(pool, "exec >&2; %s", build->command);
    const struct process process = {.arguments = SHELL_LINE(line),
                                    .environment = names_ended(pool, environment),
                                    .folder = build->folder,
                                    .timeout = COMMAND_SECONDS,
                                    .max_output = MAX_COMMAND_OUTPUT};
    struct process_result result;
    const int watch = watch_start(pool, &build->checkout);
    const bool has_run = process_run(&process, pool, &result, error);
    build->opened = watch_end(pool, watch);
    if (!has_run)
        return false;
    if (process_succeeded(&result))
        return checkout_state(pool, &build->checkout, &build->state, error);
    if (!build->is_quiet)
        (void)fputs(text_string(&result.errors), stderr);
    return FAIL(error, EXIT_USAGE,
                "--build %s %s. It runs in a copy that has no .git, and no file that git ignores",
                shell_word(pool, printable(pool, build->command)),
                result.end == PROCESS_TIMED_OUT ? "took over an hour" : "failed");
}

bool build_open(struct build *build, struct error *error)
{
    struct pool *const pool = build->pool;
    if (build->scratch)
        return true;
    if (!make_scratch_folder(pool, &build->scratch, error) || !copy_sources(build, error))
        return false;
    build->folder = checkout_path(pool, &build->checkout, physical_path(pool, "."));
    find_library(build);
    return make_folders(build->folder, error) &&
           (!build->command || build_run_command(build, NULL, error));
}

bool build_open_compiler(struct build *build, struct error *error)
{
    if (build->compiler.pool)
        return true;
    for (size_t i = 0; i < build->cflags.count; i++) {
        if (!split_words(build->pool, "--cflags", build->cflags.at[i], &build->words, error))
            return false;
    }
    const char *command = build->compiler_command ? build->compiler_command : getenv("CC");
    if (!build->compiler_command && (!command || !command[strspn(command, " ")]))
        command = about.compiler_command;
    return carried_unpack(error) && build_open(build, error) &&
           unpack(build, library_files, error) && unpack(build, bench_headers, error) &&
           compiler_open(build->pool, build->compiler_command ? "--against-cc" : "CC", command,
                         build->scratch, &build->compiler, error);
}

const char *build_name(const struct build *build)
{
    return build->record->kind == BUILD_PLAIN ? "the present code" : build->record->label;
}

struct made_with build_describe(const struct build *build, const char *defaults)
{
    struct pool *const pool = build->pool;
    struct names flags = {0};
    names_add_words(pool, &flags, pool_format(pool, "%s %s", defaults, build->compiler.openmp));
    names_add_all(pool, &flags, build->compiler_command ? build->cflags : build->compiler.flags);
    names_add_all(pool, &flags, build->compiler_command ? build->compiler.flags : build->cflags);
    for (size_t i = 0; i < build->settings.count; i++)
        names_add(pool, &flags, pool_format(pool, "-D%s", build->settings.at[i]));
    char *const line = names_joined(pool, flags, " ");
    for (char *at = strchr(line, '\n'); at; at = strchr(at, '\n'))
        *at = ' ';
    return (struct made_with){.compiler = build->compiler.version,
                              .flags = printable(pool, line),
                              .revision = build->checkout.revision};
}

bool fail_in_build(const struct build *build, struct error *error)
{
    return FAIL(error, error->status == EXIT_INTERRUPTED ? EXIT_INTERRUPTED : EXIT_USAGE, "%s: %s",
                build_name(build), error->message);
}
