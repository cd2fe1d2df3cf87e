#include "compile/job.h"

enum { MAX_COMMITS = 100000 };

#define FETCH "git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'"
#define LOG "git", "log", "-z", "--no-show-signature", "--encoding=UTF-8", "--format=%H%x00%h%x00%s"

/* A shallow clone shows its boundary as a first commit, and may hide the true merge base. */
static bool find_base(struct git *git, const char *range, const char *start, const char *end,
                      const char **base)
{
    struct pool *const pool = git->pool;
    git->complaint = "--against needs a git repository around the current folder";
    if (!git_run(git, WORDS("git", "rev-parse", "--is-shallow-repository")))
        return false;
    const bool is_shallow = same(first_line(pool, &git->output), "true");
    if (!git_run(git, WORDS("git", "rev-list", "--max-parents=0", "--end-of-options",
                            pool_format(pool, "%s...%s", start, end), "--")))
        return FAIL(git->error, git->error->status, "this repository has no range \"%s\"%s", range,
                    is_shallow ? "; it is a shallow clone, so fetch the rest with: " FETCH : "");
    if (is_shallow && git->output.length > 0)
        return FAIL(git->error, EXIT_USAGE,
                    "this shallow clone cuts the range \"%s\" short; fetch the rest with: " FETCH,
                    range);
    git->complaint = pool_format(pool, "the ends of the range \"%s\" share no commit", range);
    if (!git_run(git, WORDS("git", "merge-base", "--end-of-options", start, end)))
        return false;
    *base = first_line(pool, &git->output);
    return true;
}

static void add_logged(const struct git *git, enum side side, struct build_records *commits)
{
    const struct names fields = git_fields(git);
    for (size_t i = 0; i + 2 < fields.count; i += 3)
        add_build_record(git->pool, commits,
                         (struct build_record){BUILD_COMMIT, side, .label = fields.at[i + 1],
                                               .value = fields.at[i],
                                               .subject = printable(git->pool, fields.at[i + 2])});
}

bool list_commits(struct pool *pool, const char *range, struct build_records *commits,
                  struct error *error)
{
    const char *const dots = strstr(range, ".."), *const shown = printable(pool, range);
    const char *const start =
        dots > range ? pool_format(pool, "%.*s", (int)(dots - range), range) : "HEAD";
    const char *const end = dots[2] ? dots + 2 : "HEAD", *base = NULL;
    struct git git = {.pool = pool, .error = error};
    if (!find_base(&git, shown, start, end, &base))
        return false;
    const char *const since_base = pool_format(pool, "%s..%s", base, end);
    git.complaint = "cannot list the commits";
    if (!git_run(&git, WORDS(LOG, "-n1", base, "--")))
        return false;
    add_logged(&git, SIDE_BASE, commits);
    if (!git_run(&git, WORDS(LOG, "--first-parent", "--reverse",
                             pool_format(pool, "-n%d", MAX_COMMITS + 1), since_base, "--")))
        return false;
    add_logged(&git, SIDE_BETWEEN, commits);
    if (commits->count < 2)
        return FAIL(error, EXIT_USAGE,
                    "the range \"%s\" is empty; write it with its older end first", shown);
    if (commits->count - 1 > MAX_COMMITS)
        return FAIL(error, EXIT_USAGE, "the range \"%s\" has over %d commits", shown, MAX_COMMITS);
    commits->at[commits->count - 1].side = SIDE_PRESENT;

    /* One that lacks the base's changes would be blamed for undoing them. */
    if (!git_run(&git, WORDS("git", "rev-list", "--ancestry-path", since_base, "--")))
        return false;
    for (struct build_record *at = commits->at + 1;
         at->side == SIDE_BETWEEN && !strstr(text_string(&git.output), at->value); at++)
        at->state = BUILD_BEFORE_BASE;
    return true;
}
