/* The content of samples.csv. */
#ifndef RESULTS_SAMPLES_CSV_H
#define RESULTS_SAMPLES_CSV_H

#include "results/results.h"

/* Each adds one line. */
void rows_add_header(struct text *out);
void rows_add(struct text *out, const struct results *results, const struct row *row);

/* Adds every row of `content` to `results`. Messages call the file `name`. */
bool rows_parse(struct results *results, const char *content, size_t length, const char *name,
                struct error *error);

#endif
