/* Shows how a program failed, on as small an input as can be found, and saves that input. */
#ifndef CLI_EVIDENCE_H
#define CLI_EVIDENCE_H

#include "check/screen.h"
#include "cli/command.h"

/* The screen is the one that found it. False only if it could not be shown or saved. */
bool report_failure(const struct arguments *arguments, struct screen screen,
                    const struct screening *screening, size_t program, struct error *error);

/* The same for a failure of the generator, the reference or the checker. It is always false. */
bool report_setup_failure(struct pool *pool, struct trial trial, const char *program,
                          const struct attempt *failure, struct error *error);

#endif
