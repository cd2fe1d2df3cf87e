/* Every chart of a run. */
#ifndef REPORT_CHARTS_CATALOGUE_H
#define REPORT_CHARTS_CATALOGUE_H

#include "report/charts/chart.h"

enum chart_kind {
    /* Of an operation: */
    CHART_HEADLINE,
    CHART_FIRST_TRADEOFF,
    CHART_BUILDS,
    CHART_WINNERS,
    CHART_SPEEDUPS,
    CHART_MEMORY,
    CHART_EXAMPLE,
    /* Of a workload: */
    CHART_TIME,
    CHART_TRADEOFF,
    CHART_COST,
    CHART_PATH,
    CHART_KINDS
};

/* A chart of an operation takes any of its workloads. */
struct subject {
    enum chart_kind kind;
    const struct workload_finding *workload;
};

struct chart chart_of(struct pool *pool, struct subject subject);

/* Changes to a chart's look. What is 0 or NULL follows from the rest. */
struct canvas {
    const char *title;
    uint32_t width, height; /* in pixels */
    double font_points;
};

/* Laid out anew. Text that is too large for the dimensions is made smaller, with a note. */
struct chart chart_on_canvas(struct pool *pool, struct subject subject, struct canvas canvas);

/* Fails unless the run has a chart of that name with something to draw. */
bool find_chart(struct pool *pool, const struct findings *findings, const char *name,
                struct subject *subject, struct error *error);

#endif
