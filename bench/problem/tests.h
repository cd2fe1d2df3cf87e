/* Official tests: files of inputs, with their answers beside them. */
#ifndef PROBLEM_TESTS_H
#define PROBLEM_TESTS_H

#include "problem/problem.h"
#include "support/error.h"
#include "support/text.h"

/* Adds NAME.in, with NAME.ans or NAME.out if there is one. */
bool add_test(struct pool *pool, const char *path, const char *name, struct workloads *workloads,
              struct error *error);

/* Adds every test in the folder and below it, in the order of their numbers. */
bool add_tests(struct pool *pool, const char *folder, struct workloads *workloads,
               struct error *error);

/* As a judge would give it to a program: in UTF-8 with no byte-order mark, and with plain line
 * ends. What is not text stays as it is. */
void make_plain(struct text *content);

/* Reads it and makes it plain, unless its name ends in this. */
#define RAW_EXTENSION ".bin"
bool read_test(const char *path, struct text *content, struct error *error);

#endif
