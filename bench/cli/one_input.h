/* For the commands that work on one input of one operation. */
#ifndef CLI_ONE_INPUT_H
#define CLI_ONE_INPUT_H

#include "cli/command.h"
#include "problem/inputs.h"

/* The one that the first word names. NULL on failure. */
const struct problem *named_problem(const struct arguments *arguments, struct error *error);

/* From the file that the second word names, or else standard input. NULL on failure. */
void *named_input(const struct arguments *arguments, const struct problem *problem,
                  struct error *error);

#endif
