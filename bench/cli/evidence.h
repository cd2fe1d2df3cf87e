/* Shows what a program was given and what it made of it, and saves the input. */
#ifndef CLI_EVIDENCE_H
#define CLI_EVIDENCE_H

#include "check/shrink.h"
#include "cli/command.h"

/* The checker is as for shrink. */
bool show_evidence(const struct arguments *arguments, const struct checker *checker, size_t program,
                   const struct check_result *result, enum shrinking shrinking,
                   struct error *error);

/* For a generator, a reference or a checker. It fails, with the complaint. */
bool report_setup_failure(struct pool *pool, const struct check_result *result, const char *program,
                          struct error *error);

#endif
