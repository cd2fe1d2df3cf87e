/* What is said of whole programs alone: their limits, and a row for each test. */
#ifndef REPORT_PROGRAMS_H
#define REPORT_PROGRAMS_H

#include "analysis/model.h"
#include "report/document.h"

/* A sentence for each limit that there is. */
void add_limit_verdicts(struct document *document, const char *name,
                        const struct limit_finding *found, struct limits limits);

/* The same for each program of a run. */
void add_limits(struct document *document, const struct findings *findings);

/* Adds nothing if the operation has no tests. */
void add_tests_table(struct document *document, const struct operation_finding *operation);

#endif
