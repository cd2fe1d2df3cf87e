/* What went wrong in a run, and how far to trust the rest. */
#ifndef REPORT_WARNINGS_H
#define REPORT_WARNINGS_H

#include "analysis/findings.h"
#include "report/document.h"

#define GLOBALS_WARNING                                                                            \
    "Warning: the generator changes a global or static variable from one input to the next. Many " \
    "inputs are made before any is solved, so if the strategies read that variable, they all get " \
    "the last input, and neither the times nor the check can be trusted."

#define YARDSTICK_NOTE "Yardsticks are in brackets; they are timed for scale, and never win."

/* YARDSTICK_NOTE if the question is about one, and otherwise nothing. */
const char *yardstick_note(const struct findings *findings);

/* Each strategy that was wrong, crashed, hung or broke its claim, with its first failure. */
void add_failures(struct document *document, const struct findings *findings);

/* Each strategy whose first call is far slower than those that it is ranked by. */
void add_first_calls(struct document *document, const struct operation_record *operation);

/* What the run lacks, and where noise may have decided a verdict. */
void add_caveats(struct document *document, const struct findings *findings);

#endif
