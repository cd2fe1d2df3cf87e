#include <elf.h>
#include <fcntl.h>
#include <sys/stat.h>

#include "compile/job.h"

/* Files that git does not track, less what an earlier build has left. */
#define UNTRACKED_FILES                                                                         \
    "--others", "--exclude-standard", "--exclude=*.[oa]", "--exclude=*.so", "--exclude=*.so.*", \
        "--exclude=CMakeCache.txt", "--exclude=CMakeFiles"

bool checkout_find(struct pool *pool, const char *option, struct checkout *checkout,
                   struct error *error)
{
    struct git git = {.pool = pool,
                      .complaint = pool_format(
                          pool, "%s needs a git repository around the current folder", option),
                      .error = error};
    if (!git_run(&git, WORDS("git", "rev-parse", "--show-toplevel")))
        return false;
    *checkout = (struct checkout){.top = first_line(pool, &git.output)};
    return true;
}

/* Git LFS would download every large file of the revision, so it is turned off. */
#define GIT_IN_COPY                                                                  \
    "git", "--git-dir", store, "--work-tree=.", "-c", "core.splitIndex=false", "-c", \
        "filter.lfs.smudge=", "-c", "filter.lfs.process=", "-c", "filter.lfs.required=false"

static bool has_changed(const struct checkout *checkout, const char *path)
{
    FOR_EACH (const struct changed_file, at, checkout->changes, checkout->change_count) {
        if (at->before && is_within(path, at->before))
            return true;
    }
    return false;
}

/* The working tree has those that have not changed. The others stay pointers. */
static bool copy_large_files(struct git git, const char *store, const char *source,
                             const struct checkout *checkout)
{
    if (!git_run(&git, WORDS(GIT_IN_COPY, "ls-files", "-z", ":(attr:filter=lfs)")))
        return false;
    const struct names files = git_fields(&git);
    for (size_t i = 0; i < files.count; i++) {
        const char *const today = pool_format(git.pool, "%s/%s", source, files.at[i]);
        if (!has_changed(checkout, today) && path_exists(today) &&
            !git_run(&git, WORDS("cp", "-P", "--", today, files.at[i])))
            return false;
    }
    return true;
}

/* `source` is the folder of the repository or submodule in the working tree. */
static bool copy_commit(struct git git, const char *store, const char *commit, const char *source,
                        const struct checkout *checkout)
{
    struct pool *const pool = git.pool;
    git.folder = pool_format(pool, "%s%s", checkout->prefix, source);
    git.complaint = pool_format(pool, "cannot copy commit %s of %s, which may need a git fetch",
                                commit, basename(source));
    if (!make_folders(git.folder, git.error) ||
        !git_run(&git, WORDS(GIT_IN_COPY, "read-tree", commit)) ||
        !git_run(&git, WORDS(GIT_IN_COPY, "checkout-index", "--all")) ||
        !copy_large_files(git, store, source, checkout) ||
        !git_run(&git, WORDS(GIT_IN_COPY, "ls-files", "--stage", "-z")))
        return false;
    const struct names entries = git_fields(&git); /* each is "MODE HASH STAGE\tPATH" */
    for (size_t i = 0; i < entries.count; i++) {
        static const char submodule[] = "160000 ";
        if (!starts_with(entries.at[i], submodule))
            continue;
        const char *const hash = entries.at[i] + strlen(submodule);
        const char *const path = strchr(hash, '\t') + 1;
        const char *inner = pool_format(pool, "%s/%s/.git", source, path);
        if (!path_exists(inner)) /* git keeps the store of a submodule that was removed */
            inner = pool_format(pool, "%s/modules/%s", store, path);
        if (path_exists(inner) &&
            !copy_commit(git, inner, pool_format(pool, "%.*s", (int)strcspn(hash, " "), hash),
                         pool_format(pool, "%s/%s", source, path), checkout))
            return false;
    }
    return true;
}

/* git diff would refresh the user's index, so it gets a copy. */
static bool copy_index(struct git *git, const char *scratch)
{
    if (!git_run(git, WORDS("git", "rev-parse", "--git-path", "index")))
        return false;
    const char *const index = first_line(git->pool, &git->output);
    git->index = pool_format(git->pool, "%s/index", scratch);
    return git_run(git, WORDS("cp", "-p", "--", index, git->index));
}

static bool list_changes(struct git *git, struct checkout *checkout)
{
    struct pool *const pool = git->pool;
    if (!git_run(git, WORDS("git", "diff", "--name-status", "-z", "-M",
                            "--ignore-submodules=untracked", checkout->revision, "--")))
        return false;
    struct names fields = git_fields(git); /* a letter and a path, or an R and two paths */
    for (size_t i = 0; i + 1 < fields.count; i++) {
        const char kind = *fields.at[i++];
        const char *const before = pool_format(pool, "%s/%s", checkout->top, fields.at[i]);
        const char *const now =
            kind == 'R' ? pool_format(pool, "%s/%s", checkout->top, fields.at[++i]) : before;
        const struct changed_file change = {kind == 'A' ? NULL : before, kind == 'D' ? NULL : now};
        APPEND(pool, checkout->changes, checkout->change_count, change);
    }
    if (!git_run(git, WORDS("git", "ls-files", "-z", UNTRACKED_FILES)))
        return false;
    fields = git_fields(git);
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
    if (!git_run(&git, WORDS("git", "rev-parse", "--verify", "--quiet", "--end-of-options",
                             pool_format(pool, "%s^{commit}", revision))))
        return false;
    checkout->revision = first_line(pool, &git.output);
    checkout->prefix = pool_format(pool, "%s/tree", scratch);
    git.complaint = "cannot tell which files have changed";
    if (!git_run(&git, WORDS("git", "rev-parse", "--absolute-git-dir")))
        return false;
    const char *const store = first_line(pool, &git.output);
    if (!copy_index(&git, scratch) || !list_changes(&git, checkout))
        return false;
    return copy_commit(git, store, checkout->revision, checkout->top, checkout);
}

/* A program that an earlier build has left would look up to date to the next one. */
static bool is_machine_code(const char *path)
{
    char start[SELFMAG] = "";
    const int file = open(path, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
    const bool is_elf = read(file, start, SELFMAG) == SELFMAG && !memcmp(start, ELFMAG, SELFMAG);
    (void)close(file); /* only read from */
    return is_elf;
}

/* Adds each file's path from the top, ended by a zero. `inside` is empty or ends in a slash. */
static bool list_files(struct git git, const char *top, const char *inside, struct text *list)
{
    git.folder = pool_format(git.pool, "%s/%s", top, inside);
    if (!git_run(&git, WORDS("git", "ls-files", "-z", "-t", "--cached", UNTRACKED_FILES)))
        return false;
    const struct names files = git_fields(&git); /* each is "? PATH" if it is untracked */
    for (size_t i = 0; i < files.count; i++) {
        const char *const path = pool_format(git.pool, "%s%s", inside, files.at[i] + 2);
        const char *const whole = pool_format(git.pool, "%s/%s", top, path);
        struct stat status;
        if (lstat(whole, &status) != 0 || (*files.at[i] == '?' && is_machine_code(whole)))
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
    return git_run(
        &git, WORDS("xargs", "-0r", "-a", list_file, "cp", "-pP", "--parents", "-t", root, "--"));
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
    if (!git_run(&git, WORDS("git", "diff-index", "--patch", "--submodule=diff", "HEAD", "--")))
        return false;
    *state = git.output;
    if (!git_run(&git, WORDS("git", "rev-parse", "HEAD")))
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
