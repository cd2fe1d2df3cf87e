/* A problem's inputs and answers as text. An input that is read here is for the caller to free. */
#pragma once

#include "problem/problem.h"

/* The seed with which `gen` gives input `index` of a run. */
uint64_t input_seed(uint64_t run_seed, uint32_t index);

struct wb_random input_random(const struct workload *workload, uint64_t size, uint64_t seed);

/* What its source writes for this size and seed, in new memory that the caller frees. NULL: out of
 * memory. */
char *input_text(const struct workload *workload, uint64_t size, uint64_t seed, size_t *length,
                 struct written *written);

/* `context` may be NULL. */
enum wb_status input_parse(const struct problem *problem, const char *text, size_t length,
                           bool variant, const struct wb_context *context, void **input,
                           struct wb_reading *reading);

/* Gives the problem's `read` a copy of the bytes, from malloc. */
void *input_read(wb_reader *read, const char *bytes, size_t length, size_t *n);

/* NULL if the text is no input. */
void *input_from(const struct problem *problem, const char *text, bool variant);

/* Passes on what a reader had to say about the file `name`. Returns whether it was read. */
bool input_report(const char *name, enum wb_status status, const struct wb_reading *reading,
                  struct error *error);

/* False if the problem has no drawing, or it could not be made. */
bool input_draw(struct pool *pool, const struct problem *problem, const char *text,
                struct drawing *drawing);

/* Whether the text is an input within the limits of the problem's judge. */
bool judge_allows(const struct problem *problem, const char *text);

/* The place of a variable among the problem's, or MAX_VARIABLES if it has no such variable. */
size_t variable_index(const struct problem *problem, const char *variable);

/* The value that one of the problem's variables has for this input. */
double input_variable(const struct problem *problem, const void *input, const char *variable);

/* The memory that the caller must supply for the answer, such as the snail's table. `size` is the
 * case's. */
uint64_t answer_bytes_for(const struct problem *problem, const void *input, uint64_t size);

/* Solves the input with a strategy of this process, and writes the answer. The caller checks `out`.
 */
enum wb_status answer_write(const struct problem *problem, const void *callee, void *input,
                            struct wb_context context, FILE *out);

/* The right answer, in new memory that the caller frees. NULL: out of memory. */
char *answer_text(const struct problem *problem, void *input);
