/* Figures as bars, or as a shaded table. */
#ifndef REPORT_CHARTS_BOXES_H
#define REPORT_CHARTS_BOXES_H

#include "report/charts/sheet.h"

struct bar {
    const char *name;
    const char *words; /* its figure, or why it has none; NULL: the name is a heading */
    const char *colour, *tip;
    struct estimate length; /* NaN if it has none */
    double cost;            /* the least is the best; NaN if it has none */
    bool sets_the_scale;    /* of the shades; a yardstick does not */
};

LIST_TYPE(bars, struct bar);

void add_bars(struct sheet *sheet, struct bars bars);

/* Each has the same rows. The best of a column is the darkest. */
struct column {
    const char *heading;
    struct bars cells;
};

void add_shaded_table(struct sheet *sheet, const struct column *columns, size_t count);

#endif
