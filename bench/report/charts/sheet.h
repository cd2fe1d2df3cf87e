/* Lays a chart out from the top down, and writes its gnuplot script. Places are in pixels from the
 * top left corner. A colour is an expression in the names of style.gp. */
#ifndef REPORT_CHARTS_SHEET_H
#define REPORT_CHARTS_SHEET_H

#include "report/charts/caption.h"
#include "report/charts/chart.h"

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

#endif
