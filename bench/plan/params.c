#include "plan/steps.h"
#include "problem/load.h"
#include "support/process.h"

static const double LARGEST_WHOLE = 0x1p53; /* that a double is sure to hold */

/* NaN if it is none. */
static double number_of(const char *value)
{
    char *end = NULL;
    const double number = strtod(value, &end);
    return *end || !isfinite(number) ? NAN : number;
}

static struct params params_in(struct dimensions dimensions, size_t combination)
{
    struct params params = {0};
    for (size_t i = 0; i < dimensions.count; i++) {
        (void)snprintf(params.at[i].name, PARAM_NAME_BYTES, "%s", dimensions.at[i].name);
        params.at[i].value = number_of(value_in(dimensions, combination, i));
    }
    return params;
}

static const char *placeholder_of(struct pool *pool, const struct dimension *dimension)
{
    return pool_format(pool, "{%s}", dimension->name);
}

/* Only a call shows which of them a function reads. It may read some only for other values or a
 * larger n, so the last of both get a call too. A crash is left for the run to report. */
static struct params find_used(const struct plan *plan, const struct problem *problem,
                               struct workload workload)
{
    struct params found = {0};
    const uint64_t *size = workload.axis->default_sizes;
    const size_t combinations[] = {0, count_combinations(plan->params) - 1};
    bool has_all = false;
    for (size_t c = 0; c < COUNT_OF(combinations) && !has_all; c++) {
        struct trial_call call = {.size = *size,
                                  .params = params_in(plan->params, combinations[c])};
        if (problem->file)
            (void)description_try(plan->pool, problem, &workload, plan->options->timeout, &call,
                                  &(struct error){0});
        has_all = true;
        for (size_t i = 0; i < plan->params.count; i++) {
            found.at[i].is_read |= call.params.at[i].is_read;
            found.at[i].must_be_whole |= call.params.at[i].must_be_whole;
            has_all &= found.at[i].is_read;
        }
        while (size[1])
            size++;
    }
    return found;
}

/* NULL if the reader can take it. A command's values go to a shell. */
static const char *find_fault(struct pool *pool, const char *value, bool is_for_command,
                              bool must_be_whole)
{
    const double number = number_of(value);
    if (is_for_command)
        return same(shell_word(pool, value), value) ? NULL
                                                    : "a --gen takes only numbers and plain words";
    if (isnan(number))
        return "wb_param takes only numbers";
    if (must_be_whole && (number != floor(number) || fabs(number) > LARGEST_WHOLE))
        return "wb_param takes a whole number up to 2^53, since its default is one; for a "
               "fraction, write that as in 1.0";
    return NULL;
}

static bool list_used(const struct plan *plan, const struct problem *problem,
                      const struct workload *workload, struct dimensions *used, struct error *error)
{
    const struct params found = find_used(plan, problem, *workload);
    for (size_t i = 0; i < plan->params.count; i++) {
        const struct dimension *const dimension = &plan->params.at[i];
        const char *const placeholder = placeholder_of(plan->pool, dimension);
        if (workload->command ? !strstr(workload->summary, placeholder) : !found.at[i].is_read)
            continue;
        if (workload->command && (same(placeholder, "{n}") || same(placeholder, "{seed}")))
            return FAIL(error, EXIT_USAGE, "--size and --seed fill in {n} and {seed}, not --param");
        for (size_t v = 0; v < dimension->values.count; v++) {
            const char *const value = dimension->values.at[v];
            const char *const fault =
                find_fault(plan->pool, value, workload->command, found.at[i].must_be_whole);
            if (fault)
                return FAIL(error, EXIT_USAGE, "--param %s=%s: %s", dimension->name, value, fault);
        }
        APPEND(plan->pool, used->at, used->count, *dimension);
    }
    return not_interrupted(error);
}

static struct workload with_values(struct pool *pool, struct workload workload,
                                   struct dimensions used, size_t combination)
{
    const char *const values = names_joined(pool, settings_in(pool, used, combination), "/");
    struct params *const params = pool_array(pool, 1, sizeof *params);
    *params = params_in(used, combination);
    workload.params = params;
    workload.plain_name = workload.name;
    workload.name = same(workload.name, DEFAULT_WORKLOAD)
                        ? values
                        : pool_format(pool, "%s/%s", workload.name, values);
    for (size_t i = 0; workload.command && i < used.count; i++) {
        const char *const placeholder = placeholder_of(pool, &used.at[i]);
        const char *const value = value_in(used, combination, i);
        workload.command = replaced(pool, workload.command, placeholder, value);
        workload.summary = replaced(pool, workload.summary, placeholder, value);
    }
    return workload;
}

bool cross_workload(const struct plan *plan, const struct problem *problem,
                    const struct workload *workload, struct workloads *crossed, struct error *error)
{
    struct dimensions used = {0};
    if (plan->params.count > 0 && !list_used(plan, problem, workload, &used, error))
        return false;
    for (size_t i = 0; i < count_combinations(used); i++)
        APPEND(plan->pool, crossed->at, crossed->count,
               used.count > 0 ? with_values(plan->pool, *workload, used, i) : *workload);
    return true;
}

bool cross_problem(const struct plan *plan, struct problem *problem, struct error *error)
{
    struct workloads crossed = {0};
    const struct workload *at = problem->workloads;
    for (; at->name; at++) {
        if (!cross_workload(plan, problem, at, &crossed, error))
            return false;
    }
    APPEND(plan->pool, crossed.at, crossed.count, *at);
    problem->workloads = crossed.at;
    return true;
}

bool expect_params_read(const struct plan *plan, struct error *error)
{
    struct names read = {0};
    FOR_EACH (const struct problem_plan, planned, plan->problems, plan->problem_count) {
        FOR_EACH (const struct workload_plan, at, planned->workloads, planned->workload_count) {
            for (size_t i = 0; at->workload->params && i < MAX_PARAMS; i++)
                names_add_once(plan->pool, &read, at->workload->params->at[i].name);
        }
    }
    FOR_EACH (const struct dimension, at, plan->params.at, plan->params.count) {
        if (!names_have(read, at->name))
            return FAIL(error, EXIT_USAGE,
                        "no workload of this run reads --param %s, with either the first or the "
                        "last values and size; a generator does that with "
                        "wb_param(\"%s\", 1), and a --gen with {%s}",
                        at->name, at->name, at->name);
    }
    return true;
}
