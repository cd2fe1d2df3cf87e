#include "problem/tests.h"

#include <errno.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/files.h"
#include "support/names.h"
#include "support/paths.h"
#include "support/unicode.h"

static bool is_input_name(const char *path)
{
    return strlen(path) > 3 && strcasecmp(path + strlen(path) - 3, ".in") == 0;
}

/* .ans comes first, since an .out beside it is more likely a program's own output. */
static const char *find_answer(struct pool *pool, const char *path)
{
    static const char *const extensions[] = {"ans", "ANS", "out", "OUT"};
    const char *found = NULL;
    for (size_t i = 0; is_input_name(path) && i < COUNT_OF(extensions); i++) {
        const char *const answer =
            pool_format(pool, "%.*s%s", (int)strlen(path) - 2, path, extensions[i]);
        if (!found && path_exists(answer))
            found = answer;
        else if (path_exists(answer) && !files_are_equal(found, answer))
            note("%s is taken as the answer, and not %s", printable(pool, found),
                 printable(pool, answer));
    }
    return found;
}

static bool measure_file(const char *path, uint64_t *bytes, struct error *error)
{
    struct stat status;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0)
        return FAIL(error, EXIT_USAGE, "cannot read %s: %s", path, strerror(errno));
    if (!S_ISREG(status.st_mode))
        return FAIL(error, EXIT_USAGE, "%s is not a plain file", path);
    if (status.st_size > MAX_FILE_BYTES)
        return FAIL(error, EXIT_USAGE, "%s is over the limit of %d MiB", path, MAX_FILE_MEBIBYTES);
    *bytes = (uint64_t)status.st_size;
    return true;
}

bool add_test(struct pool *pool, const char *path, const char *name, struct workloads *workloads,
              struct error *error)
{
    const char *const answer = find_answer(pool, path);
    uint64_t *const sizes = pool_array(pool, 2, sizeof *sizes);
    if (!measure_file(path, sizes, error) ||
        (answer && !measure_file(answer, &(uint64_t){0}, error)))
        return false;
    *sizes += *sizes == 0; /* no size is 0 */
    struct axis *const axis = pool_array(pool, 1, sizeof *axis);
    *axis = (struct axis){.name = "bytes",
                          .unit = "byte",
                          .largest = *sizes,
                          .has_fixed_sizes = true,
                          .default_sizes = sizes};
    const struct workload test = {printable(pool, name), "",           axis,
                                  &test_source,          .path = path, .answer_path = answer};
    APPEND(pool, workloads->at, workloads->count, test);
    return true;
}

static int by_number(const FTSENT **left, const FTSENT **right)
{
    return strverscmp((*left)->fts_name, (*right)->fts_name);
}

static bool add_entries(struct pool *pool, FTS *walk, size_t folder_length,
                        struct workloads *workloads, struct error *error)
{
    for (FTSENT *entry = fts_read(walk); entry; entry = fts_read(walk)) {
        const char *const path = pool_format(pool, "%s", entry->fts_path);
        if (entry->fts_level > 0 && *entry->fts_name == '.')
            (void)fts_set(walk, entry, FTS_SKIP); /* such as the ._1.in of macOS */
        else if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR ||
                 entry->fts_info == FTS_NS)
            return FAIL(error, EXIT_USAGE, "cannot read %s: %s", path, strerror(entry->fts_errno));
        else if (entry->fts_level > 0 && !S_ISDIR(entry->fts_statp->st_mode) &&
                 is_input_name(path) &&
                 !add_test(pool, path, path + folder_length + strspn(path + folder_length, "/"),
                           workloads, error))
            return false;
    }
    return true;
}

bool add_tests(struct pool *pool, const char *folder, struct workloads *workloads,
               struct error *error)
{
    const size_t before = workloads->count;
    FTS *const walk = fts_open((char *const[]){(char *)folder, NULL}, FTS_LOGICAL, by_number);
    if (!walk)
        return FAIL(error, EXIT_USAGE, "--tests needs a folder");
    const bool done = add_entries(pool, walk, strlen(folder), workloads, error);
    (void)fts_close(walk);
    if (done && workloads->count == before)
        return FAIL(error, EXIT_USAGE,
                    "%s is not a folder of tests, which are named as 1.in with 1.out or 1.ans",
                    folder);
    return done;
}

bool read_test(const char *path, struct text *content, struct error *error)
{
    if (!read_file(path, content, error))
        return false;
    const char *const start = text_string(content);
    if (strncmp(start, "\xEF\xBB\xBF", 3) == 0 || strncmp(start, "\xFF\xFE", 2) == 0 ||
        strncmp(start, "\xFE\xFF", 2) == 0)
        *content = file_as_utf8(content->pool, start, content->length);
    size_t kept = 0;
    for (size_t i = 0; i < content->length; i++) {
        const bool is_last = i + 1 == content->length;
        if (content->at[i] == '\r' && content->at[i + 1] != '\n')
            content->at[kept++] = '\n';
        else if (content->at[i] != '\r' && !(is_last && content->at[i] == '\x1A'))
            content->at[kept++] = content->at[i];
    }
    content->length = kept;
    text_add_bytes(content, "", 0);
    return true;
}

static void fetch_test(struct input_id input, double timeout, struct fetched *fetched)
{
    (void)timeout;
    struct error error;
    if (!read_test(input.workload->path, &fetched->text, &error))
        fetched->failure = pool_format(fetched->text.pool, "%s", error.message);
}

static const char *show_test(struct pool *pool, const struct problem *problem,
                             struct input_id input)
{
    (void)problem;
    return pool_format(pool, "the test %s", input.workload->name);
}

static uint64_t digest_of_test(const struct workload *test)
{
    return 1 + digest_of_file(test->path) +
           (test->answer_path ? 3 * digest_of_file(test->answer_path) : 0);
}

const struct source test_source = {
    .has_one_input = true, .fetch = fetch_test, .show = show_test, .digest = digest_of_test};
