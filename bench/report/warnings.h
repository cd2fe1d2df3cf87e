/* Findings as sentences. */
#ifndef REPORT_WORDS_H
#define REPORT_WORDS_H

#include "analysis/findings.h"
#include "report/document.h"

/* "1,000 steps" or "N = 999". */
const char *show_size(struct pool *pool, const struct workload_record *workload, uint64_t size);

/* "mower, turns". */
const char *show_workload(struct pool *pool, const struct workload_finding *workload);

#define GLOBALS_WARNING                                                                            \
    "Warning: the generator changes a global or static variable from one input to the next. Many " \
    "inputs are made before any is solved, so if the strategies read that variable, they all get " \
    "the last input, and neither the times nor the check can be trusted."

/* "name: summary", or just the name if the summary is empty. */
const char *with_summary(struct pool *pool, const char *name, const char *summary);

#define YARDSTICK_NOTE " Yardsticks are in brackets; they are timed for scale, and never win."

/* YARDSTICK_NOTE if the run has one, and otherwise nothing. */
const char *yardstick_note(const struct results *results);

/* "29x to 33x", or nothing without an interval. */
const char *show_interval(struct pool *pool, struct estimate ratio);

/* Who wins where on one workload, and by how much at the judge's limit. */
const char *workload_in_words(struct pool *pool, const struct workload_finding *workload);

/* Each strategy that was wrong, crashed or hung, with its first failure. */
void add_failures(struct document *document, const struct findings *findings);

/* The failures, then one item for each workload. */
void add_verdicts(struct document *document, const struct findings *findings);

/* How far to trust the run: its noise, and what it lacks. */
void add_caveats(struct document *document, const struct findings *findings);

#endif
