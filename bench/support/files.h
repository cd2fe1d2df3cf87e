#ifndef SUPPORT_FILES_H
#define SUPPORT_FILES_H

#include "support/text.h"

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

/* The path if it lies below the current folder, and otherwise just the file's name. */
const char *without_private_folders(const char *path);

/* Sets errno on failure. */
bool write_all(int descriptor, const char *bytes, size_t count);

/* Writes under a temporary name and renames, so that a failure leaves the old file whole. */
bool replace_file(const char *path, const char *bytes, size_t count, struct error *error);

/* Makes the folder and any missing parents. */
bool make_folders(const char *path, struct error *error);

/* Makes an empty private folder under $TMPDIR and gives its absolute path. */
bool make_scratch_folder(struct pool *pool, const char **path, struct error *error);

/* Never follows a link. */
void remove_scratch_folder(const char *path);

/* Fails if this or any earlier write to standard output did. */
bool flush_output(struct error *error);

/* Writes to standard output and flushes it. */
bool print_text(const struct text *text, struct error *error);

#endif
