/* Each of these draws one kind of chart, or nothing. One of a whole operation takes any of its
 * workloads. */
#ifndef REPORT_CHARTS_KINDS_H
#define REPORT_CHARTS_KINDS_H

#include "report/charts/boxes.h"

typedef void chart_drawer(struct sheet *sheet, const struct workload_finding *workload);

chart_drawer draw_headline, draw_times, draw_costs;
chart_drawer draw_speedups, draw_memory;
chart_drawer draw_winners;
chart_drawer draw_builds;
chart_drawer draw_first_tradeoff, draw_tradeoff;
chart_drawer draw_example, draw_path;

/* Sorted bars of the strategies that are `shown`, for times at only one size. */
void add_time_bars(struct sheet *sheet, const struct workload_finding *workload,
                   const struct case_finding *where, const bool *shown, enum per per);

/* What "fastest" leaves out; empty if nothing. */
const char *ranking_note(struct pool *pool, const struct operation_finding *operation);

/* "steps (T)". */
const char *axis_label(struct pool *pool, const struct workload_finding *workload);

#endif
