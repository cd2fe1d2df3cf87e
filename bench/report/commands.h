/* Commands for a reader to type. */
#ifndef REPORT_COMMANDS_H
#define REPORT_COMMANDS_H

#include "results/results.h"

const char *command_for_run(struct pool *pool, const struct results *results);

/* Checks one strategy in the case where it failed, built as the run built it. */
const char *command_for_fault(struct pool *pool, const struct results *results,
                              const struct operation_record *operation,
                              const struct workload_record *workload,
                              const struct case_record *this_case, size_t strategy);

#endif
