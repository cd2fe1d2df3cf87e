/* What is said of whole programs alone: a time limit, and a row for each test. */
#ifndef REPORT_PROGRAMS_H
#define REPORT_PROGRAMS_H

#include "analysis/model.h"
#include "report/document.h"

/* "within the time limit of 2 s, with 84% to spare: 310 ms and 12 MB". */
const char *limit_in_words(struct pool *pool, double limit, double seconds, uint64_t peak_bytes);

void add_time_limits(struct document *document, const struct findings *findings);

/* Adds nothing if the operation has no tests. */
void add_tests_table(struct document *document, const struct operation_finding *operation);

#endif
