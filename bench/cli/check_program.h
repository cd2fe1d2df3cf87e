/* check --program. */
#ifndef CLI_CHECK_PROGRAM_H
#define CLI_CHECK_PROGRAM_H

#include "cli/command.h"

bool check_program(const struct arguments *arguments, struct error *error);

#endif
