/* The count only guides a search. The clock has the last word. */
#ifndef SEARCH_CONFIRM_H
#define SEARCH_CONFIRM_H

#include "search/searcher.h"

/* Gives `worst` its ratios and its outcome. An automatic strategy is set against the quickest other
 * on that input, and any other against itself on the `usual` workload. */
void confirm_worst(const struct searcher *searcher, const struct workload *usual,
                   struct worst *worst);

#endif
