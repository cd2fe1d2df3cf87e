#include "cli/own_inputs.h"

#include <math.h>
#include <string.h>

#include "support/files.h"

static const char *unused_name(struct pool *pool, const struct operation_plan *contest,
                               const char *plain)
{
    const char *name = plain;
    for (size_t i = 0, copy = 2; i < contest->workload_count;) {
        const bool taken = same(contest->workloads[i].workload->name, name);
        name = taken ? pool_format(pool, "%s#%zu", plain, copy++) : name;
        i = taken ? 0 : i + 1;
    }
    return name;
}

bool add_own_input(struct pool *pool, struct operation_plan *contest, const char *path,
                   struct error *error)
{
    const struct operation *const operation = contest->operation;
    struct text content = {.pool = pool};
    struct wb_reading reading;
    void *input = NULL;
    if (!read_file(path, &content, error) ||
        !input_report(
            path,
            input_parse(operation, text_string(&content), content.length, false, &input, &reading),
            &reading, error))
        return false;
    struct axis *const axis = pool_array(pool, 1, sizeof *axis);
    *axis = *operation->workloads->axis;
    axis->judge_limit = 0;
    struct workload *const workload = pool_array(pool, 1, sizeof *workload);
    *workload =
        (struct workload){.name = unused_name(pool, contest, printable(pool, basename(path))),
                          .summary = "a file of your own",
                          .axis = axis,
                          .text = content.at,
                          .length = content.length};
    const struct workload_plan course = {workload, pool_array(pool, 1, sizeof *course.sizes), 1};
    course.sizes[0] = (uint64_t)fmax(1, input_variable(operation, input, axis->name));
    input_free(operation, input);
    APPEND(pool, contest->workloads, contest->workload_count, course);
    return true;
}
