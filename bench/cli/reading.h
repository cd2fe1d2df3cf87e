/* For the commands that read a results folder. */
#ifndef CLI_READING_H
#define CLI_READING_H

#include "analysis/question.h"
#include "cli/command.h"

/* Opens the folder that the first word names, or else the newest. The caller gives `results` to
 * results_free whatever this returns. */
bool open_results(const struct arguments *arguments, const char **folder, struct results *results,
                  struct error *error);

struct question question_of(const struct arguments *arguments, const struct results *results,
                            bool is_for_people);

/* Fails for a name that is not in the run, and if the question leaves nothing of it. */
bool expect_answerable(struct pool *pool, const struct results *results,
                       const struct question *question, struct error *error);

#endif
