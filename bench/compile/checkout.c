#include "compile/checkout.h"

#include <stdlib.h>
#include <string.h>

#include "support/files.h"
#include "support/process.h"
#include "support/unicode.h"

enum { GIT_SECONDS = 600, MAX_GIT_OUTPUT = 1 << 20 };

/* Sets `*line` to the first line that it prints. If git refuses, the message is `complaint`. */
static bool run_git(struct pool *pool, const char *const *arguments, const char *folder,
                    const char *complaint, const char **line, struct error *error)
{
    const struct process git = {.arguments = arguments,
                                .folder = folder,
                                .timeout = GIT_SECONDS,
                                .max_output = MAX_GIT_OUTPUT};
    struct process_result result;
    if (!process_run(&git, pool, &result, error))
        return false;
    const char *const output = text_string(&result.output), *const errors =
                                                                text_string(&result.errors);
    *line = pool_format(pool, "%.*s", (int)strcspn(output, "\n"), output);
    if (!process_succeeded(&result))
        return FAIL(error, EXIT_USAGE, "%s%s%.*s", complaint, *errors ? "\ngit said: " : "",
                    (int)strcspn(errors, "\n"), errors);
    return true;
}

bool checkout_find(struct pool *pool, struct checkout *working_tree, struct error *error)
{
    *working_tree = (struct checkout){0};
    if (!run_git(pool, (const char *const[]){"git", "rev-parse", "--show-toplevel", NULL}, NULL,
                 "--against needs a git repository, and the current folder is not in one",
                 &working_tree->top, error))
        return false;
    working_tree->root = working_tree->top;
    return true;
}

bool checkout_revision(struct pool *pool, const struct checkout *working_tree, const char *revision,
                       struct checkout *copy, struct error *error)
{
    const char *const top = working_tree->top;
    *copy = (struct checkout){.top = top};
    const char *const resolve[] = {
        "git",     "rev-parse",        "--verify",
        "--quiet", "--end-of-options", pool_format(pool, "%s^{commit}", revision),
        NULL};
    const char *const unknown = pool_format(
        pool, "this repository has no revision \"%s\"; a shallow clone may need to fetch it",
        printable(pool, revision));
    if (!run_git(pool, resolve, top, unknown, &copy->revision, error))
        return false;
    if (!make_scratch_folder(pool, &copy->scratch, error))
        return false;
    copy->root = pool_format(pool, "%s/tree", copy->scratch);
    /* An index of our own, so that the user's stays as it is. */
    const char *const index = pool_format(pool, "GIT_INDEX_FILE=%s/index", copy->scratch);
    const char *const fill[] = {"env",       index,          "git", "-c", "core.splitIndex=false",
                                "read-tree", copy->revision, NULL};
    const char *const write[] = {"env",   index,
                                 "git",   "checkout-index",
                                 "--all", pool_format(pool, "--prefix=%s/", copy->root),
                                 NULL};
    const char *const failed = pool_format(pool, "cannot copy the files of %s", copy->revision);
    const char *unused = NULL;
    if (!run_git(pool, fill, top, failed, &unused, error))
        return false;
    return run_git(pool, write, top, failed, &unused, error);
}

const char *checkout_path(struct pool *pool, const struct checkout *checkout, const char *path)
{
    char *const real = realpath(path, NULL);
    const size_t length = strlen(checkout->top);
    const char *inside = NULL;
    if (real && strncmp(real, checkout->top, length) == 0 && (!real[length] || real[length] == '/'))
        inside = pool_format(pool, "%s%s", checkout->root, real + length);
    free(real);
    return inside;
}

void checkout_close(const struct checkout *checkout)
{
    if (checkout->scratch)
        remove_scratch_folder(checkout->scratch);
}
