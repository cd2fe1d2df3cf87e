/* An operation's example, as run.json holds it. */
#ifndef RESULTS_DRAWING_JSON_H
#define RESULTS_DRAWING_JSON_H

#include <jansson.h>

#include "support/drawing.h"
#include "support/pool.h"

/* A list of x, y pairs. */
json_t *polyline_write(struct polyline line);
struct polyline polyline_read(struct pool *pool, const json_t *numbers);

/* NULL if there is no drawing. */
json_t *drawing_write(const struct drawing *drawing);

/* What is missing or of the wrong type is left out, since only a picture depends on it. */
struct drawing drawing_read(struct pool *pool, const json_t *value);

#endif
