/* Lines against the size: in one plot, each named at its end, or else in a panel for each. */
#ifndef REPORT_CHARTS_LINES_H
#define REPORT_CHARTS_LINES_H

#include "report/charts/ruler.h"

struct mark {
    double size;
    struct estimate figure;
};

struct curve {
    const char *name, *colour, *tip;
    struct mark *marks; /* by ascending size */
    size_t count;
};

/* The distance between two lines at one size. */
struct gap {
    const char *words; /* NULL: none is drawn */
    double size, upper, lower;
    const char *upper_words, *lower_words;
};

struct plot {
    struct curve *curves;
    size_t count;
    struct curve fastest; /* goes behind each panel */
    struct ruler x, y;
    const char *x_label;
    struct gap gap;
};

void add_lines(struct sheet *sheet, const struct plot *plot);

/* For curves of one mark each. The plot's `fastest` joins some of them. */
void add_points(struct sheet *sheet, const struct plot *plot);

#endif
