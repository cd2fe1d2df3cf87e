/* A new problem adds its adapter's operations here. */
#include "problems/operation.h"

extern const struct operation mower_operation, snail_operation, snail_locate_operation,
    snail_print_operation;

const struct operation *const built_in_operations[] = {
    &mower_operation, &snail_operation, &snail_locate_operation, &snail_print_operation, NULL};
