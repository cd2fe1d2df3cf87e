#include "compile/job.h"

enum { GIT_SECONDS = 600, MAX_GIT_OUTPUT = 1 << 28 };

struct names without_git_variables(struct pool *pool)
{
    struct names unset = {0};
    names_add_words(pool, &unset, "GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE GIT_PREFIX GIT_COMMON_DIR");
    return unset;
}

bool git_run(struct git *git, const char *const *words)
{
    struct names environment = without_git_variables(git->pool);
    if (git->index)
        names_add(git->pool, &environment, pool_format(git->pool, "GIT_INDEX_FILE=%s", git->index));
    const struct process process = {.arguments = words,
                                    .environment = names_ended(git->pool, environment),
                                    .folder = git->folder,
                                    .timeout = GIT_SECONDS,
                                    .max_output = MAX_GIT_OUTPUT};
    struct process_result result;
    if (!process_run(&process, git->pool, &result, git->error))
        return false;
    git->output = result.output;
    if (process_succeeded(&result))
        return true;
    const char *const said = first_line(git->pool, &result.errors);
    return FAIL(git->error, EXIT_USAGE, "%s%s%s", git->complaint, *said ? ":\n" : "", said);
}

struct names git_fields(const struct git *git)
{
    struct names fields = {0};
    for (size_t at = 0; at < git->output.length; at += strlen(git->output.at + at) + 1)
        names_add(git->pool, &fields, git->output.at + at);
    return fields;
}
