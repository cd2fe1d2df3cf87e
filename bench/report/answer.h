/* What a reader wants first: how two strategies compare, and which one to use. */
#ifndef REPORT_ANSWER_H
#define REPORT_ANSWER_H

#include "analysis/findings.h"
#include "report/document.h"

const char *statement_of(const struct operation_record *operation);

/* These sentences are empty if there is nothing to say. */
const char *pair_in_words(struct pool *pool, const struct pair_finding *pair);
const char *advice_in_words(struct pool *pool, const struct operation_finding *operation);

/* The pair. Where the problem names a naive way, it starts from that. */
void add_comparison(struct document *document, const struct operation_finding *operation);

/* What is faster still, and what to use. */
void add_advice(struct document *document, const struct operation_finding *operation);

#endif
