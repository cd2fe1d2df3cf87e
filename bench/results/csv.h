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

#endif
