/* What `run` and `compare` print for people. */
#ifndef REPORT_VIEWS_H
#define REPORT_VIEWS_H

#include "analysis/findings.h"
#include "report/document.h"

/* The answer for each operation. Times follow for a small run, or with `all`. */
void add_times_view(struct document *document, const struct findings *findings, bool all);

void add_causes_view(struct document *document, const struct findings *findings);
void add_crossovers_view(struct document *document, const struct findings *findings);
void add_growth_view(struct document *document, const struct findings *findings);
void add_history_view(struct document *document, const struct findings *findings);
void add_reach_view(struct document *document, const struct findings *findings);

#endif
