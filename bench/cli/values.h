/* Turns the value of one option into its field of the options. */
#ifndef CLI_VALUES_H
#define CLI_VALUES_H

#include "cli/command.h"

/* `value` is NULL for a flag. */
bool set_option(struct pool *pool, const struct option_spec *spec, const char *value,
                struct options *options, struct error *error);

#endif
