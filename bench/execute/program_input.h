/* The text of a program's input, from whatever source it has. */
#ifndef EXECUTE_PROGRAM_INPUT_H
#define EXECUTE_PROGRAM_INPUT_H

#include "execute/runner.h"
#include "support/text.h"

/* `kept` is the folder where a generator's inputs may be already. On failure, `reply` says why and
 * `errors` has what the generator said. Both texts have their pool. */
bool program_input_make(const struct case_spec *spec, const char *kept, struct text *input,
                        struct text *errors, struct reply *reply);

/* Where program_input_keep puts it. */
const char *program_input_path(struct pool *pool, const struct case_spec *spec, const char *kept);

/* A generator may ignore its seed, so only this makes sure of the same input again. */
bool program_input_keep(const struct case_spec *spec, const char *kept, const struct text *input,
                        struct error *error);

#endif
