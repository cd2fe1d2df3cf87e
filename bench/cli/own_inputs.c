#include "cli/own_inputs.h"

#include <math.h>
#include <string.h>

#include "support/files.h"
#include "support/names.h"
#include "support/unicode.h"

static const char *unused_name(struct pool *pool, const struct operation_plan *planned,
                               const char *plain)
{
    struct names taken = {0};
    for (size_t i = 0; i < planned->workload_count; i++)
        APPEND(pool, taken.at, taken.count, planned->workloads[i].workload->name);
    const char *name = plain;
    for (size_t copy = 2; names_find(taken, name) != SIZE_MAX; copy++)
        name = pool_format(pool, "%s#%zu", plain, copy);
    return name;
}

bool add_own_input(struct pool *pool, struct operation_plan *planned, const char *path,
                   struct error *error)
{
    const struct operation *const operation = planned->operation;
    struct text content = {.pool = pool};
    struct wb_reading reading;
    void *input = NULL;
    if (!read_file(path, &content, error))
        return false;
    const enum wb_status status =
        input_parse(operation, text_string(&content), content.length, false, &input, &reading);
    if (!input_report(path, status, &reading, error))
        return false;
    struct axis *const axis = pool_array(pool, 1, sizeof *axis);
    *axis = *operation->workloads->axis;
    axis->judge_limit = 0;
    struct workload *const workload = pool_array(pool, 1, sizeof *workload);
    *workload =
        (struct workload){.name = unused_name(pool, planned, printable(pool, basename(path))),
                          .summary = "a file of your own",
                          .axis = axis,
                          .text = content.at,
                          .length = content.length};
    const struct workload_plan added = {workload, pool_array(pool, 1, sizeof *added.sizes), 1};
    added.sizes[0] = (uint64_t)fmax(1, input_variable(operation, input, axis->name));
    input_free(operation, input);
    APPEND(pool, planned->workloads, planned->workload_count, added);
    return true;
}
