/* check --program. */
#ifndef CLI_CHECK_PROGRAM_H
#define CLI_CHECK_PROGRAM_H

#include "cli/command.h"
#include "plan/plan.h"

bool check_programs(const struct arguments *arguments, const struct plan *plan,
                    struct error *error);

#endif
