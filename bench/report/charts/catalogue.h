/* The charts, as the rest of the program sees them. */
#pragma once

#include "analysis/findings.h"

/* A chart is a gnuplot script that holds its own data. */

struct chart {
    const char *name; /* of its files */
    const char *title;
    const char *script;   /* NULL if there is nothing to draw */
    bool is_dull;         /* it shows nothing that is worth a place in the report */
    double width, height; /* in pixels */
};

/* One input and its answer. */
struct chart chart_drawing(struct pool *pool, const struct drawing *drawing);

/* catalogue.c: every chart of a run. */

enum chart_kind {
    /* Of an operation: */
    CHART_HEADLINE,
    CHART_FIRST_TRADEOFF,
    CHART_BUILDS,
    CHART_WINNERS,
    CHART_SPEEDUPS,
    CHART_MEMORY,
    CHART_EXAMPLE,
    /* Of a workload: */
    CHART_TIME,
    CHART_TRADEOFF,
    CHART_COST,
    CHART_PATH,
    CHART_KINDS
};

/* A chart of an operation takes any of its workloads. */
struct subject {
    enum chart_kind kind;
    const struct workload_finding *workload;
};

struct chart chart_of(struct pool *pool, struct subject subject);

/* Changes to a chart's look. What is 0 or NULL follows from the rest. */
struct canvas {
    const char *title;
    uint32_t width, height; /* in pixels */
    double font_points;
};

/* Laid out anew. Text that is too large for the dimensions is made smaller, with a note. */
struct chart chart_on_canvas(struct pool *pool, struct subject subject, struct canvas canvas);

/* Fails unless the run has a chart of that name with something to draw. */
bool find_chart(struct pool *pool, const struct findings *findings, const char *name,
                struct subject *subject, struct error *error);

/* fonts.c: where no font has a character, gnuplot's PNG and PDF paint a black shape over the whole
 * chart. */

/* The characters asked about so far. Starts as all zeros. */
struct fonts {
    struct glyph *glyphs;
    size_t count;
};

/* `script` with "?" for each quoted character that no font of this machine has. */
const char *fonts_make_drawable(struct pool *pool, struct fonts *fonts, const char *script);

/* chart_folder.c: has gnuplot draw charts into a results folder. */

extern const char *const picture_formats[3];

struct chart_folder {
    struct pool *pool;
    const char *folder;
    const char *format; /* png or pdf, as well as the SVG that a report shows */
    const char *scratch;
    struct fonts fonts;
    const char **names; /* of the charts so far */
    size_t count;
};

struct picture {
    const char *file; /* within the chart folder */
    struct text content;
};

bool chart_folder_open(struct chart_folder *charts, struct pool *pool, const char *folder,
                       const char *format, struct error *error);

/* Saves the picture and its script. A failure leaves the old ones as they were. */
bool chart_folder_draw(struct chart_folder *charts, const struct chart *chart,
                       struct picture *picture, struct error *error);

/* Fails unless the name ends in .svg, .png or .pdf. */
bool expect_picture_name(const char *path, struct error *error);

/* Draws one chart into one file, in the format that its name gives. */
bool chart_save(struct pool *pool, const struct chart *chart, const char *path,
                struct error *error);
