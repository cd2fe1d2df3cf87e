/* A race between builds, in one sentence for each pair. */
#ifndef REPORT_CHANGES_H
#define REPORT_CHANGES_H

#include "analysis/findings.h"
#include "report/document.h"

void add_changes(struct document *document, const struct findings *findings);

#endif
