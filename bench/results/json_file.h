/* A JSON file of a results folder, as a whole. */
#ifndef RESULTS_JSON_FILE_H
#define RESULTS_JSON_FILE_H

#include "results/results.h"

/* The caller gives `*value` to json_decref. */
bool json_file_read(struct pool *pool, const char *path, json_t **value, struct error *error);

/* `flags` are Jansson's. */
bool json_file_write(const char *path, const json_t *value, size_t flags, struct error *error);

#endif
