/* Text that knows the room it takes, so that a chart can be laid out with no collision. */
#ifndef REPORT_CHARTS_CAPTION_H
#define REPORT_CHARTS_CAPTION_H

#include "support/names.h"

/* In pixels. On a phone a chart is shown at about two thirds of its size. */
enum text_size { SMALL_TEXT = 14, USUAL_TEXT = 16, TITLE_TEXT = 19 };

struct caption {
    struct names lines;
    enum text_size size;
    double width, height;
};

/* Broken into lines that are no wider than `room`: at a space, at punctuation, or else anywhere. */
struct caption caption_of(struct pool *pool, const char *text, enum text_size size, double room);

#endif
