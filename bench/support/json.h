/* Building JSON, where running out of memory ends the program as it does for a pool. */
#pragma once

#include <jansson.h>

#include "support/base.h"

/* Takes over `item`, which is NULL if it could not be made. */
static inline void json_append(json_t *array, json_t *item)
{
    if (json_array_append_new(array, item) != 0)
        (void)must(NULL);
}

/* The same for a field. Jansson keeps them in the order that they were set. */
static inline void json_set(json_t *object, const char *name, json_t *value)
{
    if (json_object_set_new(object, name, value) != 0)
        (void)must(NULL);
}

/* Empty if the field is absent. */
static inline const char *json_text(const json_t *object, const char *name)
{
    const char *const text = json_string_value(json_object_get(object, name));
    return text ? text : "";
}

/* 0 if the field is absent. */
static inline double json_number(const json_t *object, const char *name)
{
    return json_number_value(json_object_get(object, name));
}
