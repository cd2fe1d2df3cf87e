#include <fts.h>
#include <strings.h>
#include <sys/stat.h>

#include "problem/load.h"

static bool is_input_name(const char *path)
{
    return strlen(path) > 3 && strcasecmp(path + strlen(path) - 3, ".in") == 0;
}

/* .ans comes first, since an .out beside it is more likely a program's own output. */
static const char *find_answer(struct pool *pool, const char *path)
{
    static const char *const extensions[] = {"ans", "ANS", "Ans", "out", "OUT", "Out"};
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

/* `others` gets the files that are no inputs. */
static bool add_entries(struct pool *pool, FTS *walk, size_t folder_length,
                        struct workloads *workloads, struct names *others, struct error *error)
{
    for (FTSENT *entry = fts_read(walk); entry; entry = fts_read(walk)) {
        const char *const path = pool_format(pool, "%s", entry->fts_path);
        if (entry->fts_level > 0 && *entry->fts_name == '.')
            (void)fts_set(walk, entry, FTS_SKIP); /* such as the ._1.in of macOS */
        else if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR ||
                 entry->fts_info == FTS_NS)
            return FAIL(error, EXIT_USAGE, "cannot read %s: %s", path, strerror(entry->fts_errno));
        else if (entry->fts_level == 0 || S_ISDIR(entry->fts_statp->st_mode))
            continue;
        else if (!is_input_name(path))
            names_add(pool, others, path);
        else if (!add_test(pool, path, path + folder_length + strspn(path + folder_length, "/"),
                           workloads, error))
            return false;
    }
    return true;
}

static const char *stem_of(struct pool *pool, const char *path)
{
    const char *const dot = strrchr(basename(path), '.');
    return dot ? pool_format(pool, "%.*s", (int)(dot - path), path) : path;
}

/* A test with no answer is fine, unless a file that belongs to no other test may be its answer. */
static bool expect_paired(struct pool *pool, struct workloads tests, struct names others,
                          struct error *error)
{
    struct names answered = {0}, bare = {0}, bare_stems = {0};
    FOR_EACH (const struct workload, test, tests.at, tests.count) {
        if (test->answer_path) {
            names_add(pool, &answered, stem_of(pool, test->path));
        } else {
            names_add(pool, &bare, test->path);
            names_add(pool, &bare_stems, basename(stem_of(pool, test->path)));
        }
    }
    for (size_t i = 0; bare.count > 0 && i < others.count; i++) {
        const char *const path = others.at[i], *const stem = stem_of(pool, path);
        const size_t namesake = names_find(bare_stems, basename(stem));
        const bool is_program =
            is_source_file(path) ||
            (access(path, X_OK) == 0 && (same(path, stem) || same(basename(path), "a.out")));
        if (!is_program && !names_have(answered, stem) &&
            (namesake != SIZE_MAX || has_extension(path, ".ans .ANS .out .OUT")))
            return FAIL(error, EXIT_USAGE,
                        "%s has no answer, and %s has no test; an answer lies beside its NAME.in, "
                        "as NAME.ans or NAME.out",
                        bare.at[namesake == SIZE_MAX ? 0 : namesake], path);
    }
    return true;
}

bool add_tests(struct pool *pool, const char *folder, struct workloads *workloads,
               struct error *error)
{
    const size_t before = workloads->count;
    struct names others = {0};
    FTS *const walk = fts_open((char *const[]){(char *)folder, NULL}, FTS_LOGICAL, by_number);
    if (!walk)
        return FAIL(error, EXIT_USAGE, "--tests needs a folder");
    const bool done = add_entries(pool, walk, strlen(folder), workloads, &others, error);
    (void)fts_close(walk);
    if (done && workloads->count == before)
        return FAIL(error, EXIT_USAGE,
                    "%s is not a folder of tests, which are named as 1.in with 1.out or 1.ans",
                    folder);
    return done && expect_paired(
                       pool, (struct workloads){workloads->at + before, workloads->count - before},
                       others, error);
}

/* DOS ended a file with Ctrl-Z. */
static bool is_text(const struct text *content)
{
    for (size_t i = 0; i < content->length; i++) {
        const uint8_t byte = (uint8_t)content->at[i];
        if (byte < ' ' && (byte < '\t' || byte > '\r') &&
            !(byte == 0x1A && i + 1 == content->length))
            return false;
    }
    return true;
}

void make_plain(struct text *content)
{
    const char *const start = text_string(content);
    struct text plain = *content;
    if (starts_with(start, "\xEF\xBB\xBF") || starts_with(start, "\xFF\xFE") ||
        starts_with(start, "\xFE\xFF"))
        plain = file_as_utf8(content->pool, start, content->length);
    if (!is_text(&plain) || (plain.at != content->at && strstr(text_string(&plain), "\uFFFD")))
        return;
    size_t kept = 0;
    for (size_t i = 0; i < plain.length; i++) {
        if (plain.at[i] == '\r' && plain.at[i + 1] != '\n')
            plain.at[kept++] = '\n';
        else if (plain.at[i] != '\r' && plain.at[i] != '\x1A')
            plain.at[kept++] = plain.at[i];
    }
    plain.length = kept;
    text_add_bytes(&plain, "", 0);
    *content = plain;
}

bool read_test(const char *path, struct text *content, struct error *error)
{
    if (!read_file(path, content, error))
        return false;
    if (!has_extension(path, RAW_EXTENSION))
        make_plain(content);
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
