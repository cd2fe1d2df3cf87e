/* The names of files. */
#ifndef SUPPORT_PATHS_H
#define SUPPORT_PATHS_H

#include "support/text.h"

bool path_exists(const char *path);

/* Whether a shell would find a program of that name, in PATH if it has no slash. */
bool is_executable(struct pool *pool, const char *name);

/* All before the last slash, or "." if there is none. */
const char *folder_of(struct pool *pool, const char *path);

/* `extensions` is a list such as ".c .h". */
bool has_extension(const char *path, const char *extensions);

/* Absolute, and with no link among its folders. It need not exist. */
const char *physical_path(struct pool *pool, const char *path);

/* Safe as a file name and in a link. */
const char *plain_file_name(struct pool *pool, const char *wanted);

/* Whether the path is the folder or lies below it. Both are physical. */
bool is_within(const char *path, const char *folder);

/* The path from the current folder if it lies below that, and otherwise just the file's name. */
const char *without_private_folders(struct pool *pool, const char *path);

#endif
