/* The operations of walkbench-lab. */
#include "problems/operation.h"

extern const struct operation sum_operation;
extern struct operation faulty_operation, slowed_operation, growth_operation, known_operation;

const struct operation *const built_in_operations[] = {&sum_operation,    &faulty_operation,
                                                       &slowed_operation, &growth_operation,
                                                       &known_operation,  NULL};
