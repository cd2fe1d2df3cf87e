/* A run on disk. README.md has the formats. */
#pragma once

#include <jansson.h>

#include "problem/source.h"
#include "results/results.h"

/* folder.c: a results folder on disk: run.json and samples.csv. */

/* A folder that is open for appending. It is locked against a second writer. */
struct samples_file {
    const char *path, *description_path; /* of samples.csv and run.json */
    int descriptor;
};

/* The caller gives `results` to results_free whatever this returns. */
bool folder_read(const char *folder, struct results *results, struct error *error);

/* The run under results/ that started last. */
bool folder_newest(struct pool *pool, const char **folder, struct error *error);

/* Makes a new folder under results/, named by the date. */
bool folder_make_dated(struct pool *pool, const char **folder, struct error *error);

/* Fails if a run would write over anything there. */
bool folder_is_free(struct pool *pool, const char *folder, struct error *error);

/* Makes it if need be, and keeps any other new run out until this program ends. */
bool folder_claim(const char *folder, struct error *error);

/* Starts a run in `folder`, which must be claimed and free. */
bool samples_file_create(struct samples_file *samples, const char *folder, struct results *results,
                         struct error *error);

/* Comes before the folder is read, or another run could add rows in between. */
bool samples_file_lock(struct samples_file *samples, struct pool *pool, const char *folder,
                       struct error *error);

/* Makes the locked file that `results` was read from ready for more, less a torn last row. */
bool samples_file_continue(const struct samples_file *samples, struct results *results,
                           struct error *error);

/* The row is with the kernel when this returns, so not even `kill -9` loses it. */
bool samples_file_append(const struct samples_file *samples, const struct results *results,
                         const struct row *row, struct error *error);

/* Notes in run.json whether the run has finished, which its samples alone cannot show. Fails if the
 * two files are no longer where they were. */
bool samples_file_close(const struct samples_file *samples, struct results *results,
                        struct error *error);

/* json_file.c: a JSON file of a results folder, as a whole. */

/* The caller gives `*value` to json_decref. */
bool json_file_read(struct pool *pool, const char *path, json_t **value, struct error *error);

/* `flags` are Jansson's. */
bool json_file_write(const char *path, const json_t *value, size_t flags, struct error *error);

/* builds_json.c: a run's list of builds, as run.json and history.json hold it. */

extern const char *build_state_names[BUILD_STATES];

/* NULL unless there are several. */
json_t *builds_write(struct build_records builds);

/* There are none if the list is missing or damaged. */
struct build_records builds_read(struct pool *pool, json_t *list);

/* For a folder with no such list. Its operation, whose JSON that is, may have builds in the form of
 * the formats up to 4. */
void builds_read_old(struct pool *pool, json_t *value, struct operation_record *operation);

/* drawing_json.c: an operation's example, as run.json holds it. */

/* A list of x, y pairs. */
json_t *polyline_write(struct polyline line);
struct polyline polyline_read(struct pool *pool, const json_t *numbers);

/* NULL if there is no drawing. */
json_t *drawing_write(const struct drawing *drawing);

/* What is missing or of the wrong type is left out, since only a picture depends on it. */
struct drawing drawing_read(struct pool *pool, const json_t *value);

/* worst_json.c: the worst inputs that a results folder keeps, and what run.json says of each. */

/* NULL if it has no strategy. */
json_t *worst_record_write(const struct worst_record *record);

/* It has no strategy if the value is missing or damaged. */
struct worst_record worst_record_read(struct pool *pool, json_t *value);

bool worsts_save(struct pool *pool, struct worsts worsts, const char *folder, struct error *error);
bool worsts_load(struct pool *pool, const char *folder, struct worsts *worsts, struct error *error);

/* csv.c: CSV that survives a spreadsheet. */

enum { MAX_CSV_FIELDS = 64 };

/* Adds one field of text, in quotes if it needs them. Text that a spreadsheet would run as a
 * formula gets an apostrophe first. */
void csv_add_text(struct text *out, const char *field);

/* Undoes that apostrophe. */
const char *csv_plain_text(const char *field);

struct csv_record {
    const char *fields[MAX_CSV_FIELDS];
    size_t count;       /* 0 if its quotes do not pair up, or it has too many fields */
    size_t line_breaks; /* within its quoted fields */
};

/* The length of the line break at `at`: LF, CRLF or CR. 0 if there is none. */
size_t csv_line_break(const char *at);

/* Cuts the record that starts at `text` into fields, in place. Returns where the next one starts.
 */
char *csv_cut_record(char *text, char delimiter, struct csv_record *record);

/* samples_csv.c: the content of samples.csv. */

/* Each adds one line. */
void samples_csv_add_header(struct text *out, const struct results *results);
void samples_csv_add_row(struct text *out, const struct results *results, const struct row *row);

/* Adds every row of `content` to `results`. Messages call the file `name`. */
bool samples_csv_parse(struct results *results, const char *content, size_t length,
                       const char *name, struct error *error);
