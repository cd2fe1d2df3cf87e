#ifndef SUPPORT_FILES_H
#define SUPPORT_FILES_H

#include "support/names.h"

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

#endif
