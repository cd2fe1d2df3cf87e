#include "plan/steps.h"
#include "problem/load.h"
#include "support/process.h"

/* Each range doubles. The list ascends, and ends in 0. */
static const uint64_t *sizes_in(struct pool *pool, struct size_ranges ranges)
{
    uint64_t *list = NULL;
    size_t count = 0;
    for (size_t i = 0; i < ranges.count; i++) {
        for (uint64_t size = ranges.at[i].first; size < ranges.at[i].last; size *= 2)
            APPEND(pool, list, count, size);
        APPEND(pool, list, count, ranges.at[i].last);
    }
    APPEND(pool, list, count, 0);
    qsort(list, count - 1, sizeof *list, sizes_ascending);
    return list;
}

/* Those of --size that a worst input has. It cannot be made at another size. */
static const uint64_t *sizes_kept(const struct plan *plan, const struct workload *workload)
{
    uint64_t *kept = NULL;
    size_t count = 0;
    struct names known = {0};
    bool has_all = true;
    for (const uint64_t *size = sizes_in(plan->pool, plan->options->sizes); *size; size++) {
        if (worst_draws(workload->worst, *size | workload->axis->odd).at)
            APPEND(plan->pool, kept, count, *size);
        else
            has_all = false;
    }
    for (const uint64_t *size = workload->worst->sizes; *size; size++)
        names_add(plan->pool, &known, pool_format(plan->pool, "%" PRIu64, *size));
    if (!has_all && !plan->options->find_worst)
        note("%s has only the sizes %s", workload->name, names_joined(plan->pool, known, ", "));
    APPEND(plan->pool, kept, count, 0);
    return kept;
}

/* A run of everything spends its time on what its summary tells. */
static bool is_brief(const struct plan *plan, const struct problem *problem,
                     const struct workload *workload)
{
    const struct options *const options = plan->options;
    const bool is_chosen =
        options->full ||
        options->sizes.count + options->workloads.count + options->strategies.count > 0;
    return workload->axis->brief_sizes && !is_chosen && !same(workload->name, problem->headline[0]);
}

static const uint64_t *sizes_for(const struct plan *plan, const struct problem *problem,
                                 const struct workload *workload)
{
    const struct axis *const axis = workload->axis;
    static const uint64_t checked[] = {1, 2, 3, 4, 5, 7, 9, 12, 17, 33, 64, 101, 317, 999, 0};
    const struct options *const options = plan->options;
    if (workload->worst && options->sizes.count > 0)
        return sizes_kept(plan, workload);
    if (!axis->full_sizes || workload->source->has_one_input)
        return axis->default_sizes;
    if (options->sizes.count > 0)
        return sizes_in(plan->pool, options->sizes);
    if (plan->purpose == FOR_GBENCH || options->no_limits)
        return axis->wide_sizes;
    if (options->programs.count > 0 && problem->judge)
        return plan->purpose == FOR_RUN ? problem->judge->race_sizes : problem->judge->sizes;
    if (plan->purpose == FOR_CHECK && axis->check_sizes)
        return axis->check_sizes;
    if (plan->purpose == FOR_CHECK && !axis->has_fixed_sizes)
        return checked;
    if (is_brief(plan, problem, workload))
        return axis->brief_sizes;
    return options->full ? axis->full_sizes : axis->default_sizes;
}

/* Programs race within the judge's limits, unless the user has asked for more. */
static bool may_race(const struct plan *plan, const struct problem *problem,
                     const struct workload *workload, uint64_t size)
{
    const struct options *const options = plan->options;
    if (plan->purpose != FOR_RUN || options->programs.count == 0 || !problem->judge ||
        options->no_limits || options->sizes.count > 0)
        return true;
    char *const text =
        must(input_text(workload, size, options->seed, &(size_t){0}, &(struct written){0}));
    const bool is_allowed = judge_allows(problem, text);
    free(text);
    return is_allowed;
}

static void add_workload(const struct plan *plan, const struct workload *workload,
                         struct problem_plan *planned)
{
    const struct axis *const axis = workload->axis;
    struct workload_plan added = {.workload = workload,
                                  .has_fixed_sizes = axis->has_fixed_sizes ||
                                                     is_brief(plan, planned->problem, workload)};
    const uint64_t *size = sizes_for(plan, planned->problem, workload);
    for (; *size && *size <= axis->largest; size++) {
        const uint64_t made = *size | axis->odd;
        if ((!added.size_count || added.sizes[added.size_count - 1] != made) &&
            may_race(plan, planned->problem, workload, made))
            APPEND(plan->pool, added.sizes, added.size_count, made);
    }
    if (*size)
        note("%s, %s: sizes over the limit of %s are left out", planned->problem->name,
             workload->name, show_count(plan->pool, axis->largest));
    if (added.size_count)
        APPEND(plan->pool, planned->workloads, planned->workload_count, added);
}

static const char *unused_name(struct pool *pool, const struct problem_plan *planned,
                               const char *plain)
{
    struct names taken = {0};
    FOR_EACH (const struct workload_plan, at, planned->workloads, planned->workload_count)
        names_add(pool, &taken, plain_name_of(at->workload));
    return names_unused(pool, taken, plain);
}

static bool size_by_format(const struct plan *plan, const struct problem *problem, const char *path,
                           const struct workload *file, uint64_t *size, struct error *error)
{
    struct wb_reading reading;
    void *input = NULL;
    if (plan->options->programs.count > 0 && strlen(file->text) != file->length)
        return FAIL(error, EXIT_USAGE, "%s is UTF-16; a program expects plain text", path);
    const enum wb_status status =
        input_parse(problem, file->text, file->length, false, NULL, &input, &reading);
    if (!input_report(path, status, &reading, error))
        return false;
    *size = (uint64_t)fmax(1, input_variable(problem, input, file->axis->name));
    free(input);
    return true;
}

static bool size_by_reading(const struct plan *plan, const struct problem *problem,
                            const char *path, const struct workload *file, uint64_t *size,
                            struct error *error)
{
    struct trial_call call = {0};
    if (file->params)
        call.params = *file->params;
    if (file->length == 0)
        return FAIL(error, EXIT_USAGE, "%s is empty", path);
    if (!description_try(plan->pool, problem, file, plan->options->timeout, &call, error))
        return not_interrupted(error) &&
               FAIL(error, error->status, "%s: the .read of %s failed: %s", path, problem->name,
                    error->message);
    *size = call.size;
    return (call.size > 0 && call.size <= INT64_MAX) ||
           FAIL(error, EXIT_USAGE,
                "%s: the .read of %s set n to %zu; it must be from 1 to 2^63 - 1", path,
                problem->name, call.size);
}

/* As a workload of one input, named after the file. */
static bool add_file(const struct plan *plan, const char *path, struct problem_plan *planned,
                     struct error *error)
{
    struct pool *const pool = plan->pool;
    const struct problem *const problem = planned->problem;
    struct text content = {.pool = pool};
    if (!read_file(path, &content, error))
        return false;
    struct axis *const axis = pool_array(pool, 1, sizeof *axis);
    *axis = problem->file_axis ? *problem->file_axis : *problem->workloads->axis;
    axis->judge_limit = 0;
    const struct workload file = {unused_name(pool, planned, printable(pool, basename(path))),
                                  "a file of your own",
                                  axis,
                                  &text_source,
                                  .text = text_string(&content),
                                  .length = content.length};
    struct workloads crossed = {0};
    if (!cross_workload(plan, problem, &file, &crossed, error))
        return false;
    FOR_EACH (const struct workload, at, crossed.at, crossed.count) {
        const struct workload_plan added = {at, pool_array(pool, 1, sizeof *added.sizes),
                                            .size_count = 1};
        if (!(problem->text ? size_by_format : size_by_reading)(plan, problem, path, at,
                                                                added.sizes, error))
            return false;
        APPEND(pool, planned->workloads, planned->workload_count, added);
    }
    return true;
}

/* A program's start-up time is that on the smallest input, so a race always has one. */
static void add_smallest_input(struct pool *pool, struct problem_plan *planned)
{
    const uint64_t smallest = planned->problem->judge->race_sizes[0];
    const struct workload *const first = planned->problem->workloads;
    size_t w = 0;
    while (w < planned->workload_count && planned->workloads[w].workload->axis != first->axis)
        w++;
    if (w == planned->workload_count)
        APPEND(pool, planned->workloads, planned->workload_count,
               (struct workload_plan){.workload = first});
    struct workload_plan *const home = &planned->workloads[w];
    if (home->size_count > 0 && home->sizes[0] <= smallest)
        return;
    APPEND(pool, home->sizes, home->size_count, smallest);
    qsort(home->sizes, home->size_count, sizeof *home->sizes, sizes_ascending);
}

const struct workload *workload_of_worst(struct pool *pool, const struct problem *problem,
                                         const struct worst *worst)
{
    const struct workload *const generator =
        same(worst->problem, problem->name) ? generator_named(problem, worst->generator) : NULL;
    if (!generator)
        return NULL;
    struct workload *const workload = KEEP(pool, *generator);
    struct axis *const axis = KEEP(pool, *generator->axis);
    workload->worst = KEEP(pool, *worst);
    workload->name = pool_format(pool, "worst-for-%s", worst->record.strategy);
    workload->summary = worst->record.pattern;
    workload->axis = axis;
    axis->has_fixed_sizes = true;
    axis->judge_limit = 0;
    axis->default_sizes = workload->worst->sizes;
    axis->full_sizes = NULL;
    return workload;
}

void plan_worst_cases(const struct plan *plan, struct problem_plan *planned)
{
    const struct options *const options = plan->options;
    for (size_t i = 0; i < plan->worsts.count; i++) {
        const struct workload *const workload =
            workload_of_worst(plan->pool, planned->problem, &plan->worsts.at[i]);
        if (workload && (options->find_worst || options->workloads.count == 0 ||
                         names_have(options->workloads, workload->name)))
            add_workload(plan, workload, planned);
    }
}

bool plan_cases(const struct plan *plan, struct problem_plan *planned, struct error *error)
{
    const struct options *const options = plan->options;
    /* A problem for programs alone has its files among its workloads already. */
    const size_t files = planned->problem->call ? options->inputs.count : 0;
    const bool takes_all = options->workloads.count == 0 && files == 0;
    const bool is_for_programs = options->programs.count > 0;
    for (const struct workload *at = planned->problem->workloads; at->name; at++) {
        if (takes_all || names_have(options->workloads, at->name) ||
            names_have(options->workloads, plain_name_of(at)))
            add_workload(plan, at, planned);
    }
    /* A check of a program on the user's files is of those alone. */
    planned->has_edge_cases =
        planned->problem->judge &&
        (planned->workload_count > 0 || !is_for_programs || plan->purpose == FOR_RUN);
    for (size_t i = 0; i < files; i++) {
        if (!add_file(plan, options->inputs.at[i], planned, error))
            return false;
    }
    plan_worst_cases(plan, planned);
    if (!is_for_programs || !planned->has_edge_cases || plan->purpose != FOR_RUN)
        return true;
    if (planned->workload_count == 0)
        return FAIL(error, EXIT_USAGE,
                    "those workloads lie outside the judge's limits; add --no-limits or --size");
    add_smallest_input(plan->pool, planned);
    return true;
}
