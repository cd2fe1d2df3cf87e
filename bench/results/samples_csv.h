/* The content of samples.csv. */
#ifndef RESULTS_SAMPLES_CSV_H
#define RESULTS_SAMPLES_CSV_H

#include "results/results.h"

/* Each adds one line. */
void samples_csv_add_header(struct text *out, const struct results *results);
void samples_csv_add_row(struct text *out, const struct results *results, const struct row *row);

/* Adds every row of `content` to `results`. Messages call the file `name`. */
bool samples_csv_parse(struct results *results, const char *content, size_t length,
                       const char *name, struct error *error);

#endif
