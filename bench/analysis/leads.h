/* Who leads at which sizes, and where the lead changes hands. */
#ifndef ANALYSIS_LEADS_H
#define ANALYSIS_LEADS_H

#include "analysis/model.h"

void find_leads(struct pool *pool, struct workload_finding *workload, double min_effect);

#endif
