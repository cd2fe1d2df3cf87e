#include "support/files.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_FILE = 1 << 28 };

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

bool read_file(const char *path, struct text *content, struct error *error)
{
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    char chunk[1 << 16];
    ssize_t got = -1;
    while (file >= 0 && content->length <= LARGEST_FILE &&
           (got = read(file, chunk, sizeof chunk)) > 0)
        text_add_bytes(content, chunk, (size_t)got);
    const int cause = got > 0 ? EFBIG : errno;
    if (file >= 0)
        (void)close(file); /* nothing was written, so nothing can be lost */
    return got == 0 || FAIL(error, EXIT_USAGE, "cannot read %s: %s", path, strerror(cause));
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

bool replace_file(const char *path, const char *bytes, size_t count, struct error *error)
{
    struct pool pool = {0};
    const char *const temporary = pool_format(&pool, "%s.%d.tmp", path, getpid());
    const int file = open(temporary, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0666);
    bool done = (file >= 0 && write_all(file, bytes, count)) || fail_on_file(error, "write", path);
    if (file >= 0 && close(file) != 0 && done)
        done = fail_on_file(error, "write", path);
    if (done && rename(temporary, path) != 0)
        done = fail_on_file(error, "replace", path);
    if (!done)
        (void)unlink(temporary);
    pool_free(&pool);
    return done;
}

bool make_folders(const char *path, struct error *error)
{
    char *const partial = must(strdup(path));
    bool done = true;
    for (size_t end = 1; done && end <= strlen(path); end++) {
        if (path[end] != '/' && path[end] != '\0')
            continue;
        partial[end] = '\0';
        done = mkdir(partial, 0777) == 0 || errno == EEXIST ||
               fail_on_file(error, "make the folder", partial);
        partial[end] = path[end];
    }
    free(partial);
    return done;
}

bool make_scratch_folder(struct pool *pool, const char **path, struct error *error)
{
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
    char *const absolute = realpath(parent, NULL);
    *path = absolute ? mkdtemp(pool_format(pool, "%s/walkbench-XXXXXX", absolute)) : NULL;
    const bool done = *path || fail_on_file(error, "make a scratch folder in", parent);
    free(absolute);
    return done;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void remove_scratch_folder(const char *path)
{
    if (nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT) != 0)
        note("cannot remove %s: %s", path, strerror(errno));
}

bool flush_output(struct error *error)
{
    return (!ferror(stdout) && fflush(stdout) == 0) ||
           fail_on_file(error, "write", "standard output");
}

bool print_text(const struct text *text, struct error *error)
{
    (void)fwrite(text_string(text), 1, text->length, stdout); /* a short write sets ferror */
    return flush_output(error);
}
