/* Who is fastest at which sizes, in words. */
#ifndef REPORT_LEADS_H
#define REPORT_LEADS_H

#include "analysis/findings.h"

/* "tiles" or "rows or threads". */
const char *show_holders(struct pool *pool, const struct workload_finding *workload,
                         const struct lead *lead);

/* "from about 1,000 steps" or "at every size". */
const char *show_span(struct pool *pool, const struct workload_finding *workload,
                      const struct lead *lead);

/* "tiles is fastest from about 1,000 steps". */
const char *show_lead(struct pool *pool, const struct workload_finding *workload,
                      const struct lead *lead);

/* Leads that end at small sizes are left out of sentences and tables, unless there is no other.
 * So are all, where there was no race. */
size_t count_told_leads(const struct workload_finding *workload);

/* A sentence with those, from the smallest sizes up; empty if there are none. */
const char *leads_in_words(struct pool *pool, const struct workload_finding *workload);

#endif
