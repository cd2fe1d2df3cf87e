/* Checks descriptions as they are loaded, so that no later code has to doubt them. */
#ifndef LOAD_VALIDATE_H
#define LOAD_VALIDATE_H

#include "problems/operation.h"

/* The message names the field, but not the strategy. */
bool validate_strategy(const struct operation *operation, const struct wb_info *info,
                       struct error *error);

/* `operations` ends in NULL. */
bool validate_operations(const struct operation *const *operations, struct error *error);

#endif
