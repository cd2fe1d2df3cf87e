/* A picture of one input on its grid, as a problem describes it and a chart draws it. */
#ifndef SUPPORT_DRAWING_H
#define SUPPORT_DRAWING_H

#include <stdbool.h>
#include <stddef.h>

#include "support/pool.h"

struct point {
    double x, y;
};

LIST_TYPE(polyline, struct point);

enum label_kind {
    LABEL_CELL,        /* text in a cell */
    LABEL_MARKED_CELL, /* the same, on a coloured ground */
    LABEL_POINT,       /* a dot, with text beside it */
    LABEL_MARKED_POINT,
    LABEL_KINDS,
};

struct label {
    struct point at;
    const char *text;
    enum label_kind kind;
};

/* Whole coordinates are the middles of cells, and y points up. */
struct drawing {
    const char *caption; /* NULL: there is no drawing */
    struct polyline path, marked;
    struct label *labels;
    size_t label_count;
};

#endif
