/* A chart is a gnuplot script that holds its own data. */
#ifndef REPORT_CHARTS_CHART_H
#define REPORT_CHARTS_CHART_H

#include "report/warnings.h"

struct chart {
    const char *name; /* of its files */
    const char *title;
    const char *script;  /* NULL if there is nothing to draw */
    const char *absence; /* and then, why */
};

/* Time against size; with `per_unit`, the cost of one step or cell. */
struct chart chart_lines(struct pool *pool, const struct workload_finding *workload, bool per_unit);

/* A drawing of one small input. */
struct chart chart_sketch(struct pool *pool, const struct workload_finding *workload);

/* Some workloads of one operation. */
struct chart_subject {
    const struct operation_finding *operation;
    const struct workload_finding **workloads;
    size_t count;
};

/* The winner by workload and size. */
struct chart chart_winners(struct pool *pool, struct chart_subject subject);

/* These two are at the judge's limit, or else at the largest size. */
struct chart chart_speedups(struct pool *pool, struct chart_subject subject);
struct chart chart_memory(struct pool *pool, struct chart_subject subject);

#endif
