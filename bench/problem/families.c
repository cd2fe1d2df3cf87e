#include "problem/suite.h"

static const double BUDGET_SECONDS = 25;

static const char *show_benchmark(struct pool *pool, const struct problem *problem,
                                  struct input_id input)
{
    (void)pool, (void)input;
    return problem->name;
}

/* Each benchmark makes its own input. */
static const struct source benchmark_source = {.has_one_input = true, .show = show_benchmark};

const struct benchmark *benchmark_for(const struct strategy *strategy,
                                      const struct workload *workload, uint64_t size)
{
    const struct benchmark like = {.family = strategy->info.name,
                                   .workload = workload->text,
                                   .size = *workload->axis->name ? size : 0};
    return benchmarks_find(strategy->suite->benchmarks, &like);
}

static bool share_workload(const struct benchmark *one, const struct benchmark *other)
{
    return same(one->workload, other->workload) && (one->size > 0) == (other->size > 0);
}

static const struct axis *axis_of(struct pool *pool, struct benchmarks members,
                                  const struct benchmark *first)
{
    uint64_t *const sizes = pool_array(pool, members.count + 1, sizeof *sizes);
    size_t count = 0;
    FOR_EACH (const struct benchmark, at, members.at, members.count) {
        if (share_workload(at, first))
            sizes[count++] = at->size > 0 ? at->size : 1;
    }
    qsort(sizes, count, sizeof *sizes, sizes_ascending);
    struct axis *const axis = pool_array(pool, 1, sizeof *axis);
    *axis = (struct axis){.name = first->axis,
                          .is_symbol = true,
                          .unit = first->size > 0 ? "item" : "arguments",
                          .largest = INT64_MAX,
                          .has_fixed_sizes = true,
                          .default_sizes = sizes,
                          .full_sizes = sizes};
    return axis;
}

static const struct workload *workloads_of(struct pool *pool, struct benchmarks members)
{
    struct workloads workloads = {0};
    struct names taken = {0};
    FOR_EACH (const struct benchmark, at, members.at, members.count) {
        const struct benchmark *first = members.at;
        while (!share_workload(first, at))
            first++;
        if (first != at)
            continue;
        const struct workload workload = {
            names_unused(pool, taken, *at->workload ? at->workload : DEFAULT_WORKLOAD), "",
            axis_of(pool, members, at), &benchmark_source, .text = at->workload};
        names_add(pool, &taken, workload.name);
        APPEND(pool, workloads.at, workloads.count, workload);
    }
    APPEND(pool, workloads.at, workloads.count, (struct workload){0});
    return workloads.at;
}

static void add_family(struct pool *pool, struct problem *problem, const char *name,
                       const struct suite *suite)
{
    const struct wb_claim none = {NO_CLAIM, problem->variables[0]};
    const struct strategy family = {
        .name = name, .info = {name, "", none, none, 0}, .suite = suite, .digest = suite->digest};
    APPEND(pool, problem->strategies.at, problem->strategies.count, family);
}

/* Every build has every family, so that a benchmark which one lacks is a gap in just that case. */
static const struct problem *in_build(struct build *build, const struct problem *problem,
                                      struct error *error)
{
    const struct suite *const suite = suite_open(build, error);
    if (!suite)
        return NULL;
    struct problem *const built = KEEP(build->pool, *problem);
    built->strategies = (struct strategies){0};
    FOR_EACH (const struct strategy, at, problem->strategies.at, problem->strategies.count)
        add_family(build->pool, built, at->name, suite);
    return built;
}

static const struct problem *problem_of(struct pool *pool, const char *name,
                                        const struct suite *present, struct benchmarks members)
{
    struct problem *const problem = pool_array(pool, 1, sizeof *problem);
    const struct workload *const workloads = workloads_of(pool, members);
    *problem = (struct problem){.name = name,
                                .summary = "",
                                .workloads = workloads,
                                .budget = BUDGET_SECONDS,
                                .variables = {*workloads->axis->name ? workloads->axis->name : "n"},
                                .answers_differ = true,
                                .times_itself = true,
                                .in_build = in_build};
    FOR_EACH (const struct benchmark, at, members.at, members.count) {
        if (!strategies_find(problem->strategies, at->family))
            add_family(pool, problem, at->family, present);
    }
    return problem;
}

const struct problem *const *problems_of_families(struct pool *pool, const struct suite *present,
                                                  struct benchmarks benchmarks, struct names rivals)
{
    struct names templates = {0}, names = {0};
    for (size_t i = 0; i < rivals.count; i++)
        names_add_once(pool, &templates, template_of(pool, rivals.at[i]));
    struct benchmarks *const members = pool_array(pool, benchmarks.count, sizeof *members);
    FOR_EACH (const struct benchmark, at, benchmarks.at, benchmarks.count) {
        const char *name = template_of(pool, at->family);
        if (templates.count > 1 && names_have(rivals, at->family))
            name = "suite";
        names_add_once(pool, &names, name);
        struct benchmarks *const home = &members[names_find(names, name)];
        APPEND(pool, home->at, home->count, *at);
    }
    const struct problem **const problems = pool_array(pool, names.count + 1, sizeof *problems);
    for (size_t i = 0; i < names.count; i++)
        problems[i] = problem_of(pool, names.at[i], present, members[i]);
    return problems;
}
