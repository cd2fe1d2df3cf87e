#include <limits.h>
#include <sys/stat.h>

#include "support/files.h"

bool path_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool is_executable(struct pool *pool, const char *name)
{
    if (strchr(name, '/'))
        return access(name, X_OK) == 0;
    const char *const path = getenv("PATH");
    for (char *rest = pool_format(pool, "%s", path ? path : ""); rest && *name;) {
        if (access(pool_format(pool, "%s/%s", strsep(&rest, ":"), name), X_OK) == 0)
            return true;
    }
    return false;
}

const char *folder_of(struct pool *pool, const char *path)
{
    const char *const slash = strrchr(path, '/');
    if (!slash)
        return ".";
    return slash == path ? "/" : pool_format(pool, "%.*s", (int)(slash - path), path);
}

bool has_extension(const char *path, const char *extensions)
{
    const char *const extension = strrchr(basename(path), '.');
    for (const char *at = extensions; extension && (at = strstr(at, extension)); at++) {
        if (strchr(" ", at[strlen(extension)]))
            return true;
    }
    return false;
}

/* A link to a file keeps its name and its place, which a compiler goes by. */
const char *physical_path(struct pool *pool, const char *path)
{
    char real[PATH_MAX];
    struct stat status;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode) && realpath(path, real))
        return pool_format(pool, "%s", real);
    const char *const folder = folder_of(pool, path);
    if (same(folder, path))
        return path;
    const char *const above = physical_path(pool, folder);
    return pool_format(pool, "%s/%s", same(above, "/") ? "" : above, basename(path));
}

bool is_within(const char *path, const char *folder)
{
    const size_t length = same(folder, "/") ? 0 : strlen(folder);
    return strncmp(path, folder, length) == 0 && strchr("/", path[length]);
}

const char *without_private_folders(struct pool *pool, const char *path)
{
    if (*path != '/' && !strstr(path, "../"))
        return path;
    const char *const here = physical_path(pool, "."), *const whole = physical_path(pool, path);
    if (same(here, "/") || same(here, whole) || !is_within(whole, here))
        return basename(path);
    return whole + strlen(here) + 1;
}

enum { LONGEST_NAME = 100 };

const char *plain_file_name(struct pool *pool, const char *wanted)
{
    static const char allowed[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
    char *const plain = pool_format(pool, "%.*s", LONGEST_NAME, wanted);
    for (char *at = plain; *at; at++) {
        if (!strchr(allowed, *at))
            *at = '_';
    }
    return plain;
}
