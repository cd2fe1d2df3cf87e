/* The names and options that several commands take. */
#ifndef CLI_CHOICES_H
#define CLI_CHOICES_H

#include "cli/command.h"
#include "plan/plan.h"

// clang-format off
#define CONTEXT_OPTIONS                                                                  \
    {"threads", "N", "threads for the strategies that use them (default: OMP_NUM_THREADS, or one a core)"}, \
    {"no-simd", NULL, "use the portable code even where the processor has AVX2"}
// clang-format on

bool select_operation(const struct arguments *arguments, const char *name,
                      const struct operation **operation, struct error *error);

/* The first word, which the command needs. */
bool select_first_operation(const struct arguments *arguments, const struct operation **operation,
                            struct error *error);

/* Fails for a name that is not among the operation's strategies and yardsticks. */
bool select_strategy(const struct arguments *arguments, const struct operation *operation,
                     const char *name, struct strategy *strategy, struct error *error);

bool select_seed(const struct arguments *arguments, uint64_t *seed, struct error *error);

bool select_context(const struct arguments *arguments, struct wb_context *context,
                    struct error *error);

/* Whether the operation's variant is asked for. Fails if only another operation's is. */
bool select_variant(const struct arguments *arguments, const struct operation *operation,
                    bool *variant, struct error *error);

/* Reads the file that the second word names, or else standard input. See input_read. */
bool select_input(const struct arguments *arguments, const struct operation *operation,
                  bool variant, void **input, struct error *error);

/* Says why `name` is no strategy. `kind` is empty, or an operation's name and a space. */
bool fail_on_strategy(const struct arguments *arguments, const char *kind, const char *name,
                      struct names known, struct error *error);

#endif
