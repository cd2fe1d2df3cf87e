#include "compile/checkout.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#include "support/files.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/unicode.h"

enum { GIT_SECONDS = 600, MAX_GIT_OUTPUT = 1 << 28, MAX_COMMITS = 100000 };

const char *const without_git_variables[] = {"GIT_DIR",    "GIT_WORK_TREE",  "GIT_INDEX_FILE",
                                             "GIT_PREFIX", "GIT_COMMON_DIR", NULL};

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Files that git does not track, less what an earlier build has left. */
#define UNTRACKED_FILES                                                                         \
    "--others", "--exclude-standard", "--exclude=*.[oa]", "--exclude=*.so", "--exclude=*.so.*", \
        "--exclude=CMakeCache.txt", "--exclude=CMakeFiles"

struct git {
    struct pool *pool;
    const char *folder;    /* to run in */
    const char *index;     /* optional: a file of ours, so that the user's stays as it is */
    const char *complaint; /* for when it fails */
    struct text output;    /* of the last command */
    struct error *error;
};

static bool run(struct git *git, const char *const *words)
{
    struct names environment = {0};
    for (const char *const *at = without_git_variables; *at; at++)
        names_add(git->pool, &environment, *at);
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

/* Of a command with -z. */
static struct names fields_of(const struct git *git)
{
    struct names fields = {0};
    for (size_t at = 0; at < git->output.length; at += strlen(git->output.at + at) + 1)
        names_add(git->pool, &fields, git->output.at + at);
    return fields;
}

bool checkout_find(struct pool *pool, const char *option, struct checkout *checkout,
                   struct error *error)
{
    struct git git = {.pool = pool,
                      .complaint = pool_format(
                          pool, "%s needs a git repository around the current folder", option),
                      .error = error};
    if (!run(&git, WORDS("git", "rev-parse", "--show-toplevel")))
        return false;
    *checkout = (struct checkout){.top = first_line(pool, &git.output)};
    return true;
}

/* `source` is the folder of the repository or submodule in the working tree. */
static bool copy_commit(struct git git, const char *store, const char *commit, const char *source,
                        const char *prefix)
{
    struct pool *const pool = git.pool;
    git.folder = pool_format(pool, "%s%s", prefix, source);
    git.complaint = pool_format(pool, "cannot copy commit %s of %s, which may need a git fetch",
                                commit, basename(source));
#define GIT_IN_COPY "git", "--git-dir", store, "--work-tree=.", "-c", "core.splitIndex=false"
    if (!make_folders(git.folder, git.error) ||
        !run(&git, WORDS(GIT_IN_COPY, "read-tree", commit)) ||
        !run(&git, WORDS(GIT_IN_COPY, "checkout-index", "--all")) ||
        !run(&git, WORDS(GIT_IN_COPY, "ls-files", "--stage", "-z")))
        return false;
    const struct names entries = fields_of(&git); /* each is "MODE HASH STAGE\tPATH" */
    for (size_t i = 0; i < entries.count; i++) {
        static const char submodule[] = "160000 ";
        if (strncmp(entries.at[i], submodule, strlen(submodule)) != 0)
            continue;
        const char *const hash = entries.at[i] + strlen(submodule);
        const char *const path = strchr(hash, '\t') + 1;
        const char *inner = pool_format(pool, "%s/%s/.git", source, path);
        if (!path_exists(inner)) /* git keeps the store of a submodule that was removed */
            inner = pool_format(pool, "%s/modules/%s", store, path);
        if (path_exists(inner) &&
            !copy_commit(git, inner, pool_format(pool, "%.*s", (int)strcspn(hash, " "), hash),
                         pool_format(pool, "%s/%s", source, path), prefix))
            return false;
    }
    return true;
}

/* git diff would refresh the user's index, so it gets a copy. */
static bool copy_index(struct git *git, const char *scratch)
{
    if (!run(git, WORDS("git", "rev-parse", "--git-path", "index")))
        return false;
    const char *const index = first_line(git->pool, &git->output);
    git->index = pool_format(git->pool, "%s/index", scratch);
    return run(git, WORDS("cp", "-p", "--", index, git->index));
}

static bool list_changes(struct git *git, struct checkout *checkout)
{
    struct pool *const pool = git->pool;
    if (!run(git, WORDS("git", "diff", "--name-status", "-z", "-M", "--ignore-submodules=untracked",
                        checkout->revision, "--")))
        return false;
    struct names fields = fields_of(git); /* a letter and a path, or an R and two paths */
    for (size_t i = 0; i + 1 < fields.count; i++) {
        const char kind = *fields.at[i++];
        const char *const before = pool_format(pool, "%s/%s", checkout->top, fields.at[i]);
        const char *const now =
            kind == 'R' ? pool_format(pool, "%s/%s", checkout->top, fields.at[++i]) : before;
        const struct changed_file change = {kind == 'A' ? NULL : before, kind == 'D' ? NULL : now};
        APPEND(pool, checkout->changes, checkout->change_count, change);
    }
    if (!run(git, WORDS("git", "ls-files", "-z", UNTRACKED_FILES)))
        return false;
    fields = fields_of(git);
    for (size_t i = 0; i < fields.count; i++)
        APPEND(
            pool, checkout->changes, checkout->change_count,
            (struct changed_file){.now = pool_format(pool, "%s/%s", checkout->top, fields.at[i])});
    return true;
}

bool checkout_revision(struct pool *pool, const char *revision, const char *scratch,
                       struct checkout *checkout, struct error *error)
{
    struct git git = {.pool = pool, .folder = checkout->top, .error = error};
    git.complaint = pool_format(
        pool, "this repository has no revision \"%s\"; a shallow clone may need to fetch it",
        printable(pool, revision));
    if (!run(&git, WORDS("git", "rev-parse", "--verify", "--quiet", "--end-of-options",
                         pool_format(pool, "%s^{commit}", revision))))
        return false;
    checkout->revision = first_line(pool, &git.output);
    checkout->prefix = pool_format(pool, "%s/tree", scratch);
    git.complaint = "cannot tell which files have changed";
    if (!run(&git, WORDS("git", "rev-parse", "--absolute-git-dir")))
        return false;
    const char *const store = first_line(pool, &git.output);
    if (!copy_index(&git, scratch) || !list_changes(&git, checkout))
        return false;
    return copy_commit(git, store, checkout->revision, checkout->top, checkout->prefix);
}

/* Adds each file's path from the top, ended by a zero. `inside` is empty or ends in a slash. */
static bool list_files(struct git git, const char *top, const char *inside, struct text *list)
{
    git.folder = pool_format(git.pool, "%s/%s", top, inside);
    if (!run(&git, WORDS("git", "ls-files", "-z", "--cached", UNTRACKED_FILES)))
        return false;
    const struct names files = fields_of(&git);
    for (size_t i = 0; i < files.count; i++) {
        const char *const path = pool_format(git.pool, "%s%s", inside, files.at[i]);
        const char *const whole = pool_format(git.pool, "%s/%s", top, path);
        struct stat status;
        if (lstat(whole, &status) != 0)
            continue;
        if (!S_ISDIR(status.st_mode))
            text_add_bytes(list, path, strlen(path) + 1);
        else if (path_exists(pool_format(git.pool, "%s/.git", whole)) &&
                 !list_files(git, top, pool_format(git.pool, "%s/", path), list))
            return false;
    }
    return true;
}

bool checkout_working_tree(struct pool *pool, const char *scratch, struct checkout *checkout,
                           struct error *error)
{
    struct git git = {.pool = pool,
                      .folder = checkout->top,
                      .complaint = "cannot copy the working tree",
                      .error = error};
    checkout->prefix = pool_format(pool, "%s/tree", scratch);
    const char *const root = checkout_path(pool, checkout, checkout->top);
    const char *const list_file = pool_format(pool, "%s/files", scratch);
    struct text list = {.pool = pool};
    if (!list_files(git, checkout->top, "", &list) || !make_folders(root, error) ||
        !replace_file(list_file, text_string(&list), list.length, error))
        return false;
    return run(&git,
               WORDS("xargs", "-0r", "-a", list_file, "cp", "-pP", "--parents", "-t", root, "--"));
}

bool checkout_commits(struct pool *pool, const char *range, struct commits *commits,
                      struct error *error)
{
    struct git git = {
        .pool = pool,
        .error = error,
        .complaint = pool_format(
            pool, "this repository has no range \"%s\"; a shallow clone may need to fetch it",
            printable(pool, range))};
    if (!run(&git, WORDS("git", "rev-list", "--first-parent", "--count", "--end-of-options", range,
                         "--")))
        return false;
    uint64_t count = 0;
    if (!parse_whole(first_line(pool, &git.output), &count) || count == 0 || count > MAX_COMMITS)
        return FAIL(error, EXIT_USAGE,
                    "the range \"%s\" must have 1 to %d commits, with its older end first",
                    printable(pool, range), MAX_COMMITS);
    if (!run(&git, WORDS("git", "log", "--first-parent", "--reverse", "-z", "--no-show-signature",
                         "--encoding=UTF-8", "--format=%H%x00%h%x00%s",
                         pool_format(pool, "-n%" PRIu64, count + 1), "--end-of-options",
                         range_end(range), "--")))
        return false;
    const struct names fields = fields_of(&git);
    for (size_t i = 0; i + 2 < fields.count; i += 3)
        APPEND(pool, commits->at, commits->count,
               ((struct commit_record){fields.at[i], fields.at[i + 1],
                                       printable(pool, fields.at[i + 2]), COMMIT_UNTRIED, ""}));
    return commits->count > 1 ||
           FAIL(error, EXIT_USAGE, "the range \"%s\" has no commit before its first",
                printable(pool, range));
}

const char *range_end(const char *revision)
{
    const char *const dots = strstr(revision, "..");
    if (!dots)
        return NULL;
    return dots[2] ? dots + 2 : "HEAD";
}

bool checkout_state(struct pool *pool, const struct checkout *checkout, struct text *state,
                    struct error *error)
{
    struct git git = {.pool = pool,
                      .folder = checkout->top,
                      .complaint = "--build needs a commit",
                      .error = error};
    *state = (struct text){.pool = pool};
    if (checkout->revision)
        return true;
    if (!run(&git, WORDS("git", "diff-index", "--patch", "--submodule=diff", "HEAD", "--")))
        return false;
    *state = git.output;
    if (!run(&git, WORDS("git", "rev-parse", "HEAD")))
        return false;
    text_add(state, "%s", text_string(&git.output));
    return true;
}

const char *checkout_path(struct pool *pool, const struct checkout *checkout, const char *path)
{
    if (!checkout->prefix || !is_within(path, checkout->top))
        return path;
    FOR_EACH (const struct changed_file, at, checkout->changes, checkout->change_count) {
        if (at->before && at->now && same(at->now, path))
            return pool_format(pool, "%s%s", checkout->prefix, at->before);
    }
    return pool_format(pool, "%s%s", checkout->prefix, path);
}

const char *checkout_lend(struct pool *pool, const struct checkout *checkout, const char *path,
                          struct error *error)
{
    const char *const lent = pool_format(pool, "%s%s", checkout->prefix, path);
    struct text content = {.pool = pool};
    if (!read_file(path, &content, error) || !make_folders(folder_of(pool, lent), error) ||
        !replace_file(lent, text_string(&content), content.length, error))
        return NULL;
    return lent;
}
