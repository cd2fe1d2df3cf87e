#include "history/narrow.h"
#include "results/folder.h"

static const char *path_in(struct pool *pool, const char *folder)
{
    return pool_format(pool, "%s/history.json", folder);
}

bool progress_exists(struct pool *pool, const char *folder)
{
    return path_exists(path_in(pool, folder));
}

bool progress_save(struct pool *pool, const struct progress *progress, struct error *error)
{
    json_t *const kept =
        must(json_pack("{so so}", "arguments", json_words_write(progress->arguments), "builds",
                       builds_write(progress->commits)));
    const bool done = json_file_write(path_in(pool, progress->folder), kept, JSON_COMPACT, error);
    json_decref(kept);
    return done;
}

bool progress_load(struct pool *pool, const char *folder, struct progress *progress,
                   struct error *error)
{
    json_t *kept = NULL;
    if (!json_file_read(pool, path_in(pool, folder), &kept, error))
        return false;
    *progress = (struct progress){folder, recorded_words(pool, kept),
                                  builds_read(pool, json_object_get(kept, "builds"))};
    json_decref(kept);
    return progress->commits.count > 1 ||
           FAIL(error, EXIT_USAGE, "%s is damaged, or from another release; start a new run",
                path_in(pool, folder));
}
