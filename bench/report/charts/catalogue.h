/* Every chart of a run. */
#ifndef REPORT_CHARTS_CATALOGUE_H
#define REPORT_CHARTS_CATALOGUE_H

#include "report/charts/chart.h"

/* A chart with no name is one that this run does not have. */
struct workload_charts {
    struct chart sketch, time, cost;
};

struct operation_charts {
    struct chart example, headline, winners, speedups, memory, builds;
    struct workload_charts *workloads;
};

struct operation_charts charts_of(struct pool *pool, const struct findings *findings,
                                  size_t operation);

/* Fails unless the run has a chart of that name with something to draw. */
bool find_chart(struct pool *pool, const struct findings *findings, const char *name,
                struct chart *chart, struct error *error);

#endif
