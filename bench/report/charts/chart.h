/* A chart is a gnuplot script that holds its own data. */
#ifndef REPORT_CHARTS_CHART_H
#define REPORT_CHARTS_CHART_H

#include "report/words.h"

struct chart {
    const char *name; /* of its files */
    const char *title;
    const char *script;  /* NULL if there is nothing to draw */
    const char *absence; /* and then, why */
};

/* Time against size; with `per_unit`, the cost of one step or cell. */
struct chart chart_lines(struct pool *pool, const struct series_finding *series, bool per_unit);

#endif
