/* The lists and ranges of --size. */
#ifndef CLI_SIZES_H
#define CLI_SIZES_H

#include "analysis/question.h"
#include "cli/command.h"

/* A single size is a range with equal ends. */
bool select_size_ranges(const struct arguments *arguments, struct size_ranges *ranges,
                        struct error *error);

/* Sets `*sizes` to an ascending list that ends in 0, in which each range doubles; or to NULL if the
 * option is absent. */
bool select_sizes(const struct arguments *arguments, const uint64_t **sizes, struct error *error);

#endif
