/* A race between builds, by what has changed most. */
#ifndef REPORT_CHANGES_H
#define REPORT_CHANGES_H

#include "analysis/findings.h"
#include "report/document.h"

void add_changes(struct document *document, const struct findings *findings);

/* "CUTOFF=8 or 16 is fastest". */
const char *best_in_words(struct pool *pool, const struct series *series);

#endif
