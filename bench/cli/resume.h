/* What lets a run be repeated or continued. */
#ifndef CLI_RESUME_H
#define CLI_RESUME_H

#include "cli/command.h"
#include "results/results.h"

/* The words after "walkbench" that repeat the run, with no folder of this machine among them unless
 * they stay private. */
struct names repeating_words(const struct arguments *arguments, bool is_private);

/* The arguments that a run with those words was started with. */
bool resume_arguments(const struct arguments *given, struct names started,
                      struct arguments *recorded, struct error *error);

/* Fails unless `now` describes the same build, machine and plan as the run in `results`. */
bool resume_matches(const struct results *results, const json_t *now, const char *folder,
                    struct error *error);

#endif
