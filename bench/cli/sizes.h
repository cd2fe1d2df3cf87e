/* The lists and ranges of --size. */
#ifndef CLI_SIZES_H
#define CLI_SIZES_H

#include "cli/command.h"

/* Sets `*sizes` to an ascending list that ends in 0, or to NULL if the option is absent. */
bool select_sizes(const struct arguments *arguments, const uint64_t **sizes, struct error *error);

#endif
