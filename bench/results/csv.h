/* CSV that survives a spreadsheet. */
#ifndef RESULTS_CSV_H
#define RESULTS_CSV_H

#include "support/text.h"

enum { MAX_CSV_FIELDS = 64 };

/* Adds one field of text, in quotes if it needs them. Text that a spreadsheet would run as a
 * formula gets an apostrophe first. */
void csv_add_text(struct text *out, const char *field);

/* Undoes that apostrophe. */
const char *csv_plain_text(const char *field);

/* Cuts one line into fields, in place. Returns how many, or 0 if its quotes do not pair up or it
 * has too many fields. */
size_t csv_split(char *line, char delimiter, const char *fields[MAX_CSV_FIELDS]);

#endif
