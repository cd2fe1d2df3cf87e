/* Laying a chart out. */
#pragma once

#include "report/charts/catalogue.h"

/* caption.c: text that knows the room it takes, so that a chart can be laid out with no collision.
 */

/* In pixels. On a phone a chart is shown at about two thirds of its size. */
enum text_size { SMALL_TEXT = 14, USUAL_TEXT = 16, TITLE_TEXT = 19 };

struct caption {
    struct names lines;
    enum text_size size;
    double width, height;
};

/* Broken into lines that are no wider than `room`: at a space, at punctuation, or else anywhere. */
struct caption caption_of(struct pool *pool, const char *text, enum text_size size, double room);

/* sheet.c: lays a chart out from the top down, and writes its gnuplot script. Places are in pixels
 * from the top left corner. A colour is an expression in the names of style.gp. */

enum { CHART_PIXELS = 600, MARGIN = 14, GAP = 8 };

enum align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };

struct rectangle {
    double left, top, width, height;
};

/* The room for a chart. What is 0 or NULL is the chart's choice, and one that needs more height
 * takes it. */
struct frame {
    double width, height;
    const char *title;
};

struct sheet {
    struct pool *pool;
    struct frame frame;
    double top, width; /* of the room that is left within the margins */
    struct chart chart;
    struct caption note;  /* goes under the chart */
    const char *template; /* NULL until something is drawn */
    struct text commands, data;
    size_t parts;
};

struct sheet sheet_start(struct pool *pool, struct frame frame);

/* The title states the chart's point, and the legend how to read it. */
void sheet_head(struct sheet *sheet, const char *title, const char *legend, const char *note);

/* A small paragraph across the sheet. */
void sheet_paragraph(struct sheet *sheet, const char *text, const char *colour);

/* The height that is left above the note, in the frame or else in a chart of `usual` height. */
double sheet_room(const struct sheet *sheet, double usual);

/* `at` is half way up the caption. */
void sheet_text(struct sheet *sheet, struct caption caption, struct point at, enum align align,
                const char *colour);

/* `style` is gnuplot's, for an arrow. */
void sheet_stroke(struct sheet *sheet, struct point from, struct point to, const char *style);

/* Ends the block of data of a line or a box. A browser shows `tip` when it is pointed at. */
void sheet_part(struct sheet *sheet, const char *colour, const char *tip);

void sheet_box(struct sheet *sheet, struct rectangle box, const char *colour, const char *tip);

struct chart sheet_finish(struct sheet *sheet);

/* The same in every chart. */
const char *colour_of(struct pool *pool, const struct strategy_record *strategy);

/* A gnuplot string that shows `string` as it is, whatever it holds. */
const char *gnuplot_string(struct pool *pool, const char *string);

/* ruler.c: an axis of a chart. */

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

/* lines.c: lines against the size: in one plot, each named at its end, or else in a panel for each.
 */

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

/* tags.c: finds room for the words within a plot. */

enum { LEADER_PIXELS = 16, WIDEST_NAME = 150, WIDEST_POINT_NAME = 220 };

/* Names each line at its end, and draws the gap. Returns false, and adds nothing, if a line that
 * stops early has no room for its name. */
bool add_tags(struct sheet *sheet, const struct plot *plot, struct rectangle area);

/* Names each point: beside it, or at the end of a stroke. One with no room keeps only its tooltip.
 */
void add_point_tags(struct sheet *sheet, const struct plot *plot, struct rectangle area);

/* boxes.c: figures as bars, or as a shaded table. */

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

/* Each of these draws one kind of chart, or nothing. One of a whole operation takes any of its
 * workloads. */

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
