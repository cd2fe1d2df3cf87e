#include "cli/history.h"

#include <stdlib.h>
#include <string.h>

#include "cli/resume.h"
#include "plan/builds.h"
#include "results/history_json.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/unicode.h"

static const char *path_in(struct pool *pool, const char *folder)
{
    return pool_format(pool, "%s/" HISTORY_FILE, folder);
}

static bool keep(void *state, struct commits commits, struct error *error)
{
    const struct history *const history = state;
    json_t *const kept =
        must(json_pack("{so sb so}", "arguments", run_json_words(history->arguments), "narrowed",
                       history->is_narrowed, "commits", commits_write(commits)));
    char *const text = must(json_dumps(kept, JSON_COMPACT));
    const bool done =
        make_folders(history->folder, error) &&
        replace_file(path_in(history->pool, history->folder), text, strlen(text), error);
    free(text);
    json_decref(kept);
    return done;
}

bool history_read(struct pool *pool, const char *folder, struct history *history,
                  struct error *error)
{
    struct text content = {.pool = pool};
    *history = (struct history){.pool = pool, .folder = folder};
    if (!path_exists(path_in(pool, folder)))
        return true;
    if (!read_file(path_in(pool, folder), &content, error))
        return false;
    content = file_as_utf8(pool, text_string(&content), content.length);
    json_t *const kept = json_loadb(content.at, content.length, 0, NULL);
    history->arguments = recorded_words(pool, kept);
    history->is_narrowed = json_is_true(json_object_get(kept, "narrowed"));
    history->commits = commits_read(pool, json_object_get(kept, "commits"));
    json_decref(kept);
    return history->commits.count > 1 ||
           FAIL(error, EXIT_USAGE, "%s is damaged", path_in(pool, folder));
}

bool history_list(struct history *history, struct options *options, struct error *error)
{
    struct pool *const pool = history->pool;
    const char *const range = range_of(options);
    if (!range || strstr(range, "..."))
        return true;
    if (history->commits.count == 0 && !checkout_commits(pool, range, &history->commits, error))
        return false;
    const struct commits commits = history->commits;
    options->revisions.at[names_find(options->revisions, range)] =
        pool_format(pool, "%s..%s", commits.at->hash, commits.at[commits.count - 1].hash);
    return true;
}

bool history_narrow(struct history *history, struct plan *plan, const struct runner *runner,
                    struct observer observer, struct error *error)
{
    struct range_of_commits range;
    if (!range_open(plan, history->commits, &range, error))
        return false;
    if (!history->is_narrowed &&
        !narrow(&range, runner, observer, (struct keeper){keep, history}, error)) {
        if (error->status != EXIT_INTERRUPTED)
            return false;
        return FAIL(error, EXIT_INTERRUPTED,
                    "interrupted\n\"walkbench run --resume %s\" goes on from here.",
                    shell_word(history->pool, history->folder));
    }
    history->is_narrowed = true;
    range_plan(&range, NULL);
    return keep(history, history->commits, error);
}
