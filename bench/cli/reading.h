/* For the commands that read a results folder. */
#ifndef CLI_READING_H
#define CLI_READING_H

#include "analysis/question.h"
#include "cli/command.h"

/* Opens the folder that the first word names, or else the newest. The caller gives `results` to
 * results_free whatever this returns. */
bool open_results(const struct arguments *arguments, const char **folder, struct results *results,
                  struct error *error);

/* Fills in what --baseline, --strategy, --workload and --size say, as far as the command has them.
 * Fails for a name that is not in the run, and if they leave nothing of it. */
bool select_question(const struct arguments *arguments, const struct results *results,
                     struct question *question, struct error *error);

#endif
