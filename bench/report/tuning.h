/* The best value of a macro, in a sentence for each strategy. */
#ifndef REPORT_TUNING_H
#define REPORT_TUNING_H

#include "analysis/model.h"
#include "report/document.h"

void add_tunings(struct document *document, const struct findings *findings);

#endif
