/* The worst inputs that a results folder keeps, and what run.json says of each. */
#ifndef RESULTS_WORST_JSON_H
#define RESULTS_WORST_JSON_H

#include <jansson.h>

#include "problem/worst.h"

/* NULL if it has no strategy. */
json_t *worst_record_write(const struct worst_record *record);

/* It has no strategy if the value is missing or damaged. */
struct worst_record worst_record_read(struct pool *pool, json_t *value);

bool worsts_save(struct pool *pool, struct worsts worsts, const char *folder, struct error *error);
bool worsts_load(struct pool *pool, const char *folder, struct worsts *worsts, struct error *error);

#endif
