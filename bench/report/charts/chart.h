/* A chart is a gnuplot script that holds its own data. */
#ifndef REPORT_CHARTS_CHART_H
#define REPORT_CHARTS_CHART_H

#include "analysis/findings.h"

struct chart {
    const char *name; /* of its files */
    const char *title;
    const char *script;     /* NULL if there is nothing to draw */
    const char *absence;    /* and then, why */
    const char *note;       /* under it */
    uint32_t width, height; /* in pixels */
};

enum line_chart {
    LINES_TIME,    /* of one call */
    LINES_COST,    /* of one step or cell */
    LINES_HEADLINE /* the time again, with no crossovers marked */
};

/* Time against size. `title` may be NULL. */
struct chart chart_lines(struct pool *pool, const struct workload_finding *workload,
                         enum line_chart kind, const char *title);

/* Time along the list of builds. It has no name if the run has only one. */
struct chart chart_builds(struct pool *pool, const struct operation_finding *operation);

/* The shape of a workload, with no words. */
struct chart chart_sketch(struct pool *pool, const struct workload_finding *workload);

/* One input and its answer. */
struct chart chart_drawing(struct pool *pool, const char *name, const struct drawing *drawing);

/* The winner by workload and size. */
struct chart chart_winners(struct pool *pool, const struct operation_finding *operation);

/* These two are at the judge's limit, or else at the largest size. */
struct chart chart_speedups(struct pool *pool, const struct operation_finding *operation);
struct chart chart_memory(struct pool *pool, const struct operation_finding *operation);

/* Changes to a chart's look. What is 0 or NULL stays as it is. */
struct canvas {
    const char *title;
    uint32_t width, height; /* in pixels */
    double font_points;
};

/* The largest text, in points, that the chart has room for on a canvas with dimensions. */
double chart_largest_font(const struct chart *chart, struct canvas canvas);

struct chart chart_on_canvas(struct pool *pool, struct chart chart, struct canvas canvas);

#endif
