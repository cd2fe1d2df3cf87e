#include <fcntl.h>
#include <glob.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>

#include "results/folder.h"
#include "support/files.h"

static bool read_results(struct pool *pool, const char *folder, struct results *results,
                         struct error *error)
{
    const char *const run = pool_format(pool, "%s/run.json", folder);
    json_t *description = NULL;
    if (!json_file_read(pool, run, &description, error))
        return false;
    if (!results_describe(results, description, error))
        return FAIL(error, EXIT_USAGE, "%s: %s", run, error->message);

    const char *const samples = pool_format(pool, "%s/samples.csv", folder);
    struct text content = {.pool = pool};
    if (!read_file(samples, &content, error))
        return false;
    if (!samples_csv_parse(results, text_string(&content), content.length, samples, error))
        return false;
    if (results->torn)
        note("%s: the last row is cut short, and is left out", samples);
    return true;
}

bool folder_read(const char *folder, struct results *results, struct error *error)
{
    struct pool pool = {0};
    *results = (struct results){0};
    const bool done = read_results(&pool, folder, results, error);
    pool_free(&pool);
    return done;
}

/* By the time in run.json, because a copy or a checkout changes the time of every file. A
 * damaged one has only its file's time, and must not give way to an older run unnoticed. */
static double start_time(struct pool *pool, const char *path)
{
    struct stat file = {0};
    (void)stat(path, &file);
    time_t seconds = file.st_mtim.tv_sec;
    json_t *description = NULL;
    struct error ignored;
    if (json_file_read(pool, path, &description, &ignored)) {
        struct tm time = {0};
        if (strptime(json_text(description, "started"), "%Y-%m-%dT%H:%M:%S", &time))
            seconds = timegm(&time);
        json_decref(description);
    }
    const double within_second = (double)file.st_mtim.tv_nsec / 1e9;
    return (double)seconds + within_second;
}

bool folder_newest(struct pool *pool, const char **folder, struct error *error)
{
    glob_t found;
    if (glob("results/*/run.json", 0, NULL, &found) != 0)
        return FAIL(error, EXIT_USAGE,
                    "there is no run under results/ here; name a results folder, or make one with "
                    "\"walkbench run\"");
    double latest = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *const path = found.gl_pathv[i];
        const double started = start_time(pool, path);
        if (i == 0 || started >= latest) {
            latest = started;
            *folder = pool_format(pool, "%.*s", (int)(strrchr(path, '/') - path), path);
        }
    }
    globfree(&found);
    return true;
}

bool folder_make_dated(struct pool *pool, const char **folder, struct error *error)
{
    const time_t now = time(NULL);
    struct tm local;
    char date[32];
    if (!localtime_r(&now, &local) || !strftime(date, sizeof date, "%Y-%m-%d-%H%M%S", &local))
        return FAIL(error, EXIT_FAILED, "cannot read the date; name a folder with --out");
    if (!make_folders("results", error))
        return false;
    for (uint32_t attempt = 1;; attempt++) {
        *folder = pool_format(pool, attempt == 1 ? "results/%s" : "results/%s-%u", date, attempt);
        if (mkdir(*folder, 0777) == 0)
            return true;
        if (errno != EEXIST)
            return fail_on_file(error, "make the folder", *folder);
    }
}

static struct samples_file samples_in(struct pool *pool, const char *folder)
{
    return (struct samples_file){.path = pool_format(pool, "%s/samples.csv", folder),
                                 .description_path = pool_format(pool, "%s/run.json", folder),
                                 .descriptor = -1};
}

static bool open_locked(struct samples_file *samples, int flags, struct error *error)
{
    samples->descriptor = open(samples->path, O_WRONLY | O_APPEND | O_CLOEXEC | flags, 0666);
    if (samples->descriptor < 0)
        return fail_on_file(error, "write", samples->path);
    /* A file system with no locks is no reason to refuse. */
    if (flock(samples->descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return FAIL(error, EXIT_USAGE, "another run is still writing %s", samples->path);
    return true;
}

/* A write to a file that has been deleted succeeds, and is lost. */
static bool is_in_place(const struct samples_file *samples, struct error *error)
{
    struct stat ours, named;
    if (fstat(samples->descriptor, &ours) == 0 && stat(samples->path, &named) == 0 &&
        ours.st_dev == named.st_dev && ours.st_ino == named.st_ino)
        return true;
    return FAIL(error, EXIT_FAILED, "%s was deleted, moved or replaced during the run",
                samples->path);
}

static bool append(const struct samples_file *samples, const struct text *text, struct error *error)
{
    if (!is_in_place(samples, error))
        return false;
    if (!write_all(samples->descriptor, text->at, text->length))
        return fail_on_file(error, "write", samples->path);
    return true;
}

static bool write_description(const struct samples_file *samples, struct results *results,
                              struct error *error)
{
    return json_file_write(samples->description_path, results->description, JSON_INDENT(1), error);
}

/* run.json comes last: a folder that has it can always be opened. */
static bool write_first_files(const struct samples_file *samples, struct results *results,
                              struct error *error)
{
    struct text header = {.pool = &results->pool};
    samples_csv_add_header(&header, results);
    return append(samples, &header, error) && write_description(samples, results, error);
}

bool folder_is_free(struct pool *pool, const char *folder, struct error *error)
{
    const struct samples_file samples = samples_in(pool, folder);
    if (access(samples.description_path, F_OK) == 0 || access(samples.path, F_OK) == 0)
        return FAIL(error, EXIT_USAGE,
                    "%s holds an earlier run; choose another folder, or continue it with --resume",
                    folder);
    static const char *const outputs[] = {"README.md", "report.html", "charts", KEPT_INPUTS};
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        if (access(pool_format(pool, "%s/%s", folder, outputs[i]), F_OK) == 0)
            return FAIL(error, EXIT_USAGE, "a run would write over %s/%s; choose another folder",
                        folder, outputs[i]);
    }
    return true;
}

bool folder_claim(const char *folder, struct error *error)
{
    if (!make_folders(folder, error))
        return false;
    const int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return FAIL(error, EXIT_USAGE, "another run is still writing %s", folder);
    return true;
}

bool samples_file_create(struct samples_file *samples, const char *folder, struct results *results,
                         struct error *error)
{
    *samples = samples_in(&results->pool, folder);
    if (!open_locked(samples, O_CREAT | O_EXCL, error))
        return false;
    if (!write_first_files(samples, results, error)) {
        (void)unlink(samples->path);
        return false;
    }
    return true;
}

bool samples_file_lock(struct samples_file *samples, struct pool *pool, const char *folder,
                       struct error *error)
{
    *samples = samples_in(pool, folder);
    if (access(samples->description_path, R_OK) != 0 || access(samples->path, R_OK) != 0)
        return FAIL(error, EXIT_USAGE, "cannot read a run's run.json and samples.csv in %s: %s",
                    folder, strerror(errno));
    return open_locked(samples, 0, error);
}

bool samples_file_continue(const struct samples_file *samples, struct results *results,
                           struct error *error)
{
    struct pool *const pool = &results->pool;
    struct text content = {.pool = pool};
    if (!read_file(samples->path, &content, error))
        return false;
    struct text header = {.pool = pool};
    samples_csv_add_header(&header, results);
    const char *const text = text_string(&content);
    if (strncmp(text, header.at, header.length) != 0)
        return FAIL(error, EXIT_USAGE,
                    "%s was saved again by another program, so new rows would not match it",
                    samples->path);
    const size_t kept = results->torn ? (size_t)(strrchr(text, '\n') + 1 - text) : strlen(text);
    if (kept < content.length && ftruncate(samples->descriptor, (off_t)kept) != 0)
        return fail_on_file(error, "write", samples->path);
    results->torn = false;
    if (text[kept - 1] != '\n' && !write_all(samples->descriptor, "\n", 1))
        return fail_on_file(error, "write", samples->path);
    return true;
}

bool samples_file_append(const struct samples_file *samples, const struct results *results,
                         const struct row *row, struct error *error)
{
    struct pool pool = {0};
    struct text line = {.pool = &pool};
    samples_csv_add_row(&line, results, row);
    const bool done = append(samples, &line, error);
    pool_free(&pool);
    return done;
}

static bool mark_finished(const struct samples_file *samples, struct results *results,
                          struct error *error)
{
    if (access(samples->description_path, F_OK) != 0)
        return FAIL(error, EXIT_FAILED, "%s was deleted during the run", samples->description_path);
    json_set(results->description, "finished", json_boolean(results->is_finished));
    return write_description(samples, results, error);
}

bool samples_file_close(const struct samples_file *samples, struct results *results,
                        struct error *error)
{
    const bool done = is_in_place(samples, error) && mark_finished(samples, results, error);
    if (close(samples->descriptor) != 0)
        return fail_on_file(error, "write", samples->path);
    return done;
}
