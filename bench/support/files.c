#include <fcntl.h>
#include <ftw.h>
#include <glob.h>
#include <limits.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include "support/files.h"

const char *embedded_content(const struct embedded_file *files, const char *name)
{
    while (files->name && !same(files->name, name))
        files++;
    return files->content;
}

bool fail_on_file(struct error *error, const char *action, const char *path)
{
    return FAIL(error, EXIT_FAILED, "cannot %s %s: %s", action, path, strerror(errno));
}

/* Returns an errno, or 0. */
static int read_all(int descriptor, struct text *content)
{
    char chunk[1 << 16];
    struct stat status = {0};
    if (fstat(descriptor, &status) == 0 && status.st_size > MAX_FILE_BYTES)
        return EFBIG;
    if (status.st_size > 0)
        text_reserve(content, (size_t)status.st_size);
    while (content->length <= MAX_FILE_BYTES) {
        const ssize_t got = read(descriptor, chunk, sizeof chunk);
        if (got < 0)
            return errno;
        if (got == 0)
            return 0;
        text_add_bytes(content, chunk, (size_t)got);
    }
    return EFBIG;
}

bool read_file(const char *path, struct text *content, struct error *error)
{
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    int cause = errno;
    if (file >= 0) {
        cause = read_all(file, content);
        (void)close(file); /* nothing was written, so nothing can be lost */
    }
    if (cause == EFBIG)
        return FAIL(error, EXIT_USAGE, "cannot read %s: it is over the limit of %d MiB", path,
                    MAX_FILE_MEBIBYTES);
    if (cause)
        return FAIL(error, EXIT_USAGE, "cannot read %s: %s", path, strerror(cause));
    return true;
}

uint64_t digest_of_file(const char *path)
{
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    const off_t bytes = lseek(file, 0, SEEK_END);
    void *const content = mmap(NULL, (size_t)bytes, PROT_READ, MAP_PRIVATE, file, 0);
    (void)close(file);
    if (content == MAP_FAILED)
        return 0;
    const uint64_t digest = digest_of(content, (size_t)bytes);
    (void)munmap(content, (size_t)bytes);
    return digest;
}

bool files_are_equal(const char *one, const char *other)
{
    return digest_of_file(one) == digest_of_file(other);
}

struct names files_matching(struct pool *pool, const char *folder, const char *pattern)
{
    struct text whole = {.pool = pool};
    text_add_escaped(&whole, folder, "\\*?[", (const char *const[]){"\\\\", "\\*", "\\?", "\\["});
    text_add(&whole, "/%s", pattern);
    struct names files = {0};
    glob_t found;
    if (glob(whole.at, 0, NULL, &found) != 0)
        return files;
    for (size_t i = 0; i < found.gl_pathc; i++)
        names_add(pool, &files, pool_format(pool, "%s", found.gl_pathv[i]));
    globfree(&found);
    return files;
}

bool write_all(int descriptor, const char *bytes, size_t count)
{
    while (count > 0) {
        const ssize_t written = write(descriptor, bytes, count);
        if (written < 0 && errno == EINTR)
            continue;
        if (written < 0)
            return false;
        bytes += written;
        count -= (size_t)written;
    }
    return true;
}

static bool write_and_rename(const char *temporary, const char *path, const char *bytes,
                             size_t count, struct error *error)
{
    const int file = open(temporary, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0666);
    if (file < 0)
        return fail_on_file(error, "write", path);
    if (!write_all(file, bytes, count)) {
        fail_on_file(error, "write", path); /* before close can change errno */
        (void)close(file);
        return false;
    }
    if (close(file) != 0)
        return fail_on_file(error, "write", path);
    if (rename(temporary, path) != 0)
        return fail_on_file(error, "replace", path);
    return true;
}

bool replace_file(const char *path, const char *bytes, size_t count, struct error *error)
{
    struct pool pool = {0};
    const char *const temporary = pool_format(&pool, "%s.%d.tmp", path, getpid());
    const bool done = write_and_rename(temporary, path, bytes, count, error);
    if (!done)
        (void)unlink(temporary);
    pool_free(&pool);
    return done;
}

bool write_scratch_file(const char *path, const struct text *content, struct error *error)
{
    (void)unlink(path);
    return replace_file(path, text_string(content), content->length, error);
}

bool make_folders(const char *path, struct error *error)
{
    char *const partial = must(strdup(path));
    bool done = true;
    for (size_t end = 1; done && end <= strlen(path); end++) {
        if (path[end] != '/' && path[end] != '\0')
            continue;
        partial[end] = '\0';
        if (mkdir(partial, 0777) != 0 && errno != EEXIST)
            done = fail_on_file(error, "make the folder", partial);
        partial[end] = path[end];
    }
    free(partial);
    return done;
}

static struct pool scratch_pool;
static struct names scratch_folders;

bool make_scratch_folder(struct pool *pool, const char **path, struct error *error)
{
    const char *parent = getenv("TMPDIR");
    if (!parent || !*parent)
        parent = "/tmp";
    char absolute[PATH_MAX];
    *path = NULL;
    if (realpath(parent, absolute))
        *path = mkdtemp(pool_format(pool, "%s/walkbench-XXXXXX", absolute));
    if (!*path)
        return fail_on_file(error, "make a scratch folder in", parent);
    names_add(&scratch_pool, &scratch_folders, pool_format(&scratch_pool, "%s", *path));
    return true;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void remove_scratch_folders(void)
{
    for (size_t i = 0; i < scratch_folders.count; i++) {
        if (nftw(scratch_folders.at[i], remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT) != 0)
            note("cannot remove %s: %s", scratch_folders.at[i], strerror(errno));
    }
    scratch_folders = (struct names){0};
    pool_free(&scratch_pool);
}

bool flush_output(struct error *error)
{
    if (ferror(stdout) || fflush(stdout) != 0)
        return fail_on_file(error, "write", "standard output");
    return true;
}

bool print_text(const struct text *text, struct error *error)
{
    (void)fwrite(text_string(text), 1, text->length, stdout); /* a short write sets ferror */
    return flush_output(error);
}
