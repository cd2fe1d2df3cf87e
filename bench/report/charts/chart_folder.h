/* Has gnuplot draw charts into a results folder. */
#ifndef REPORT_CHARTS_CHART_FOLDER_H
#define REPORT_CHARTS_CHART_FOLDER_H

#include "report/charts/chart.h"
#include "report/charts/fonts.h"

struct gallery {
    struct pool *pool;
    const char *folder;
    const char *format; /* png or pdf, as well as the SVG that a report shows */
    const char *scratch;
    struct fonts fonts;
    const char **names; /* of the charts so far */
    size_t count;
};

struct picture {
    const char *file; /* within the gallery's folder */
    struct text content;
};

/* Safe as a file name and in a link. */
const char *plain_file_name(struct pool *pool, const char *wanted);

/* gallery_close follows, whatever this returns. */
bool gallery_open(struct gallery *gallery, struct pool *pool, const char *folder,
                  const char *format, struct error *error);

/* Saves the picture and its script. A failure leaves the old ones as they were. */
bool gallery_draw(struct gallery *gallery, const struct chart *chart, struct picture *picture,
                  struct error *error);

void gallery_close(struct gallery *gallery);

#endif
