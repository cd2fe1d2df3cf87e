/* Builds a gnuplot script: variables, then data, then a template that draws them. */
#ifndef REPORT_CHARTS_SCRIPT_H
#define REPORT_CHARTS_SCRIPT_H

#include "report/charts/chart.h"

enum scale { SCALE_COUNT, SCALE_TIME, SCALE_BYTES, SCALE_RATIO };

/* Starts as all zeros. */
struct range {
    double least, most;
};

enum { CHART_PIXELS = 540 }; /* the usual width; on a phone, it is shown at about 70% */

/* The strategies that a chart's note gives one reason for. */
struct explanation {
    const char *opening;
    struct text names;
};

struct script {
    struct pool *pool;
    struct text settings, data;
    struct text labels, styles, yardsticks, faint; /* the items of one gnuplot array each */
    struct text note;                              /* under the chart, before the explanations */
    struct explanation *explanations;
    size_t explanation_count;
    size_t strategy_count, points_of_strategy, point_count;
    size_t widest_label, key_lines;
    struct range x, y;
};

/* Why a cell with that status has no point, in a word or two. */
const char *script_reason(const struct cell *cell);

struct script script_start(struct pool *pool);

/* A gnuplot string that shows `string` as it is, whatever it holds. */
const char *script_quote(struct pool *pool, const char *string);

void script_set_text(struct script *script, const char *variable, const char *string);

/* Starts the points of a strategy, whose label is its name and then `remark`. */
void script_add_strategy(struct script *script, const struct strategy_record *strategy,
                         const char *remark, bool is_faint);

/* Adds the name to "WHAT, as REASON: a, b." in the note, unless the reason is empty. */
void script_explain(struct script *script, const char *what, const char *reason, const char *name);

/* Lists the strategies under the chart. It follows the last script_add_strategy. */
void script_key(struct script *script);

/* Adds a point to the strategy that was started last. The last two columns are the template's to
 * interpret. */
void script_point(struct script *script, double x, double y, double low, double high);

/* The same for a box, which has its height in a fifth column. */
void script_box(struct script *script, struct range x, double y, double height);

void range_include(struct range *range, double value);

/* How far along a log axis the value lies, from 0 to 1. */
double range_share(struct range range, double value);

/* 1k, 1 µs, 1 MB or 10x. */
const char *scale_label(struct pool *pool, enum scale scale, double value);

/* Sets the range and tics of the log axis 'x' or 'y'. Returns that range. */
struct range script_log_axis(struct script *script, char axis, struct range range,
                             enum scale scale);

/* Names the places 1 and up of the x axis, and gives the y axis values from 0. */
void script_steps(struct script *script, struct names names, enum scale scale);

/* Names the rows 1 to `count` of the y axis, from the top. */
void script_rows(struct script *script, const char *const *names, size_t count);

/* Fills in the chart's script. Its height grows to make room for the title, the key and the note.
 */
void script_finish(struct script *script, const char *template, struct chart *chart);

#endif
