/* For the commands that read a results folder. */
#ifndef CLI_READING_H
#define CLI_READING_H

#include "cli/command.h"
#include "results/results.h"

/* Opens the folder that the first word names, or else the newest. The caller gives `results` to
 * results_free whatever this returns. */
bool open_results(const struct arguments *arguments, const char **folder, struct results *results,
                  struct error *error);

/* Fails unless each name is that of a strategy in the run. */
bool expect_strategies(struct pool *pool, const struct results *results, struct names names,
                       struct error *error);

#endif
