/* The problems of walkbench-lab. */
#include "problem/extension.h"

extern struct wb_problem faulty_problem, slowed_problem, known_problem;

const struct wb_problem *const built_in_problems[] = {&faulty_problem, &slowed_problem,
                                                      &known_problem, NULL};
