/* An axis of a chart. */
#ifndef REPORT_CHARTS_RULER_H
#define REPORT_CHARTS_RULER_H

#include "report/charts/sheet.h"

enum scale { SCALE_COUNT, SCALE_TIME, SCALE_RATE, SCALE_SCORE };

/* Starts with only its scale. */
struct ruler {
    enum scale scale;
    double least, most;
    bool is_linear;
};

void ruler_include(struct ruler *ruler, double value);

/* Leaves room at the ends. A narrow range becomes linear, and a linear time starts from 0. */
struct ruler ruler_finished(struct ruler ruler);

/* How far along it the value lies, from 0 to 1. */
double ruler_share(struct ruler ruler, double value);

enum { SIZE_TICS_PIXELS = 24, TIME_TICS_PIXELS = 64 }; /* the room that their labels take */

/* The tics under an area. */
void add_size_tics(struct sheet *sheet, struct ruler ruler, struct rectangle area);

/* The lines across an area, and their labels to its left if they are wanted. */
void add_time_tics(struct sheet *sheet, struct ruler ruler, struct rectangle area, bool has_labels);

#endif
