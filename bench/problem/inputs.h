/* The inputs and answers of the built-in problems, which are text. */
#ifndef PROBLEM_INPUTS_H
#define PROBLEM_INPUTS_H

#include "problem/problem.h"

/* Reads one input into new memory. On WB_OK the caller gives `*input` to input_free. */
enum wb_status input_read(const struct operation *operation, FILE *stream, bool variant,
                          void **input, struct wb_reading *reading);

/* The same, from memory. */
enum wb_status input_parse(const struct operation *operation, const char *text, size_t length,
                           bool variant, void **input, struct wb_reading *reading);

/* Draws the input in `text`. False if the operation has no drawing, or it could not be made. */
bool input_draw(struct pool *pool, const struct operation *operation, const char *text,
                struct drawing *drawing);

void input_free(const struct operation *operation, void *input);

/* Passes on what a reader had to say about the file `name`. Returns whether it was read. */
bool input_report(const char *name, enum wb_status status, const struct wb_reading *reading,
                  struct error *error);

/* The seed with which `gen` gives input `index` of a run. */
uint64_t input_seed(uint64_t run_seed, uint32_t index);

/* Writes the workload's input for this size and seed. The caller checks the stream. */
struct generated input_write(const struct workload *workload, uint64_t size, uint64_t seed,
                             FILE *out);

/* The same, into new memory that the caller frees. NULL: out of memory. */
char *input_text(const struct workload *workload, uint64_t size, uint64_t seed, size_t *length,
                 struct generated *generated);

/* Generates an input and reads it back, as `gen | solve` would. */
enum wb_status input_generate(const struct operation *operation, const struct workload *workload,
                              uint64_t size, uint64_t seed, bool variant, void **input,
                              struct generated *generated);

/* Whether that input lies within the limits of the operation's judge. */
bool judge_allows(const struct operation *operation, const struct workload *workload, uint64_t size,
                  uint64_t seed);

/* The place of a variable among the operation's, or MAX_VARIABLES if it has no such variable. */
size_t variable_index(const struct operation *operation, const char *variable);

/* The value that one of the operation's variables has for this input. */
double input_variable(const struct operation *operation, const void *input, const char *variable);

/* The preferred strategy's answer in the judge's format, in new memory that the caller frees.
 * NULL: out of memory. */
char *answer_text(const struct operation *operation, const void *input);

/* The memory that the caller must supply for the answer, such as the snail's table. */
uint64_t answer_bytes_for(const struct operation *operation, const void *input);

/* NULL if the operation has no such strategy. Yardsticks are not among them. */
const struct wb_info *strategy_named(const struct operation *operation, const char *name);

#endif
