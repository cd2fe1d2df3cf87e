/* Puts each line's name in the margin, clear of the other names. */
#ifndef REPORT_CHARTS_LINE_LABELS_H
#define REPORT_CHARTS_LINE_LABELS_H

#include "report/charts/script.h"

struct line_end {
    struct point at;
    size_t label_width; /* in characters */
};

/* `ends` are in the order of the script's strategies, and `x` and `y` are the ranges of its axes.
 */
void place_line_labels(struct script *script, const struct line_end *ends, size_t count,
                       struct range x, struct range y);

#endif
