/* Has gnuplot draw charts into a results folder. */
#ifndef REPORT_CHARTS_CHART_FOLDER_H
#define REPORT_CHARTS_CHART_FOLDER_H

#include "report/charts/chart.h"
#include "report/charts/fonts.h"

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

#endif
