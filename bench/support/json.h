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
