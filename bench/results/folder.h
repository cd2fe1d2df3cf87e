/* A results folder on disk: run.json and samples.csv. */
#ifndef RESULTS_FOLDER_H
#define RESULTS_FOLDER_H

#include "results/results.h"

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

#endif
