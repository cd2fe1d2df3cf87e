/* Writes a shape as moves in the judge's format. */
#pragma once

#include "builtin/mower/mower.h"

struct pen {
    FILE *out; /* NULL while the moves are only counted */
    struct wb_random random;
    uint32_t rotation, handedness;
    uint64_t moves, steps;
    int64_t gap; /* a shape that knows its answer sets it; 0: unknown */
};

typedef void shape(struct pen *pen, uint64_t size);

/* `direction` is taken modulo 4. */
void pen_move(struct pen *pen, uint64_t direction, uint64_t distance);

/* From 1 to `most`. */
uint64_t pen_roll(struct pen *pen, uint64_t most);

/* Draws `draw` in one of the square's eight symmetries, so that even a fixed shape varies. */
struct pen pen_draw(shape *draw, uint64_t size, struct wb_random *random, FILE *out);
