/* Files and their names. */
#pragma once

#include "support/text.h"

enum { MAX_FILE_MEBIBYTES = 256, MAX_FILE_BYTES = MAX_FILE_MEBIBYTES << 20 };

/* A file that is built into the program. Lists of them end in one with no name. */
struct embedded_file {
    const char *name;
    const char *content;
};

/* The content of a file that the list is known to hold. */
const char *embedded_content(const struct embedded_file *files, const char *name);

/* Fails with "cannot ACTION PATH" and the cause in errno. */
bool fail_on_file(struct error *error, const char *action, const char *path);

/* Adds the whole file to `content`. A file that cannot be read is bad usage. */
bool read_file(const char *path, struct text *content, struct error *error);

/* Of its content; 0 if it cannot be read. */
uint64_t digest_of_file(const char *path);

bool files_are_equal(const char *one, const char *other);

/* Only `pattern` may have wildcards. */
struct names files_matching(struct pool *pool, const char *folder, const char *pattern);

/* Sets errno on failure. */
bool write_all(int descriptor, const char *bytes, size_t count);

/* Writes under a temporary name and renames, so that a failure leaves the old file whole. */
bool replace_file(const char *path, const char *bytes, size_t count, struct error *error);

/* The same for a file that need not survive. Replacing one makes some file systems wait for the
 * disk. */
bool write_scratch_file(const char *path, const struct text *content, struct error *error);

/* Makes the folder and any missing parents. */
bool make_folders(const char *path, struct error *error);

/* Makes an empty private folder under $TMPDIR and gives its absolute path. */
bool make_scratch_folder(struct pool *pool, const char **path, struct error *error);

/* All that were made, as the program ends. Never follows a link. */
void remove_scratch_folders(void);

/* Fails if this or any earlier write to standard output did. */
bool flush_output(struct error *error);

/* Writes to standard output and flushes it. */
bool print_text(const struct text *text, struct error *error);

/* paths.c: the names of files. */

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
