/* A chart is a gnuplot script that holds its own data. */
#ifndef REPORT_CHARTS_CHART_H
#define REPORT_CHARTS_CHART_H

#include "analysis/findings.h"

struct chart {
    const char *name; /* of its files */
    const char *title;
    const char *script;   /* NULL if there is nothing to draw */
    bool is_dull;         /* it shows nothing that is worth a place in the report */
    double width, height; /* in pixels */
};

/* One input and its answer. */
struct chart chart_drawing(struct pool *pool, const struct drawing *drawing);

#endif
