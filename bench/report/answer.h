/* What a reader wants first: which strategy to use, and why one beats another. */
#ifndef REPORT_ANSWER_H
#define REPORT_ANSWER_H

#include "analysis/findings.h"
#include "report/document.h"

/* Each of these sentences is empty if there is nothing to say. */
const char *problem_in_words(struct pool *pool, const struct operation_finding *operation);
const char *advice_in_words(struct pool *pool, const struct operation_finding *operation);
const char *pair_in_words(struct pool *pool, const struct operation_finding *operation,
                          bool with_ideas);

/* The comparison and the advice. Where the problem names a naive way, it starts from that. */
void add_story(struct document *document, const struct operation_finding *operation,
               bool with_ideas);

/* "auto" or "rows or threads"; empty if there is no advice. */
const char *choice_in_words(struct pool *pool, const struct operation_finding *operation);

/* Defines the words that those sentences and the first chart use. */
const char *terms_in_words(struct pool *pool, const struct operation_finding *operation);

/* "hash is 70x faster than pairwise at 1,000 steps", or NULL if neither is clearly faster. */
const char *pair_in_short(struct pool *pool, const struct operation_finding *operation);

/* Who wins at which sizes of one workload: its row of the map of winners. */
const char *leads_in_words(struct pool *pool, const struct workload_finding *workload);

#endif
