#include <gnu/libc-version.h>
#include <sys/utsname.h>

#include "core/simd.h"
#include "execute/worker/heap.h"
#include "schedule/rounds.h"
#include "support/machine.h"

/* OpenMP starts no more threads than its limit, whatever it is asked for. */
static int threads_started(const struct wb_context *context)
{
    const char *const text = getenv("OMP_THREAD_LIMIT");
    uint64_t limit = 0;
    if (!*about.openmp_flag)
        return 1;
    if (text && parse_whole(text, &limit) && limit > 0 && limit < context->threads)
        return (int)limit;
    return (int)context->threads;
}

static json_t *describe_machine(struct pool *pool, const struct wb_context *context)
{
    json_t *const caches = must(json_array());
    for (uint32_t i = 0;; i++) {
        const char *const at = pool_format(pool, "/sys/devices/system/cpu/cpu0/cache/index%u", i);
        const char *const size = system_field(pool, pool_format(pool, "%s/size", at), "");
        if (!*size)
            break;
        json_append(caches,
                    json_sprintf("L%s %s %s",
                                 system_field(pool, pool_format(pool, "%s/level", at), ""),
                                 system_field(pool, pool_format(pool, "%s/type", at), ""), size));
    }
    struct utsname system = {0};
    (void)uname(&system);
    const char *const cpu = printable(pool, system_field(pool, "/proc/cpuinfo", "model name"));
    return json_pack(
        "{ss si so ss ss ss ss si ss}", "cpu", *cpu ? cpu : system.machine, "cores",
        (int)cores_allowed(), "caches", caches, "architecture", system.machine, "system",
        system.sysname, "huge_pages",
        system_field(pool, "/sys/kernel/mm/transparent_hugepage/enabled", ""), "vector_code",
        WB_CHOOSE(context, "AVX2", PORTABLE_CODE), "threads", threads_started(context), "governor",
        system_field(pool, "/sys/devices/system/cpu/cpu0/cpufreq/scaling_governor", ""));
}

static json_t *describe_build(struct pool *pool)
{

    return json_pack(
        "{ss ss ss ss ss ss s{ss ss ss ss ss}}", "version", about.version, "commit", about.commit,
        "fingerprint", pool_format(pool, "%016" PRIx64, digest_of_file("/proc/self/exe")),
        "compiler", about.compiler, "flags",
        pool_format(pool, "%s%s", about.flags, about.openmp_flag), "allocator", pinned_allocator,
        "libraries", "Google Benchmark", about.benchmark, "glibc", gnu_get_libc_version(),
        "Jansson", jansson_version_str(), "Boost", about.boost, "fmt", about.fmt);
}

/* A name's place among all the names of its kind, so that it looks the same in every operation and
 * every run. The user's strategies and second copies follow those of their operation. */
static uint32_t style_of(struct pool *pool, const struct plan *plan,
                         const struct problem_plan *planned, const struct strategy *strategy)
{
    struct names names = {0};
    for (const struct problem *const *at = plan->all_problems; *at; at++) {
        const struct strategies all = (*at)->strategies;
        for (size_t i = 0; i < all.count; i++) {
            if (!all.at[i].file && is_yardstick(&all.at[i]) == is_yardstick(strategy))
                names_add_once(pool, &names, all.at[i].name);
        }
        if (*at == planned->problem)
            break;
    }
    for (const struct strategy *earlier = planned->strategies.at; earlier <= strategy; earlier++)
        names_add_once(pool, &names, earlier->name);
    return (uint32_t)names_find(names, strategy->name);
}

static struct polyline describe_sketch(struct pool *pool, const struct problem *problem,
                                       const struct workload *workload, uint64_t seed)
{
    struct drawing drawing = {0};
    char *const text = workload->sketch_size
                           ? must(input_text(workload, workload->sketch_size, seed, &(size_t){0},
                                             &(struct written){0}))
                           : NULL;
    if (text && !input_draw(pool, problem, text, &drawing))
        (void)must(NULL); /* the input is valid, so only memory can be lacking */
    free(text);
    return drawing.path;
}

static struct workload_record describe_workload(struct pool *pool, const struct plan *plan,
                                                const struct problem *problem,
                                                const struct workload_plan *planned)
{
    const struct workload *const workload = planned->workload;
    const struct axis *const axis = workload->axis;
    struct workload_record record = {
        .name = workload->name,
        .summary = workload->summary,
        .axis = axis->name,
        .axis_is_symbol = axis->is_symbol,
        .unit = axis->unit,
        .unit_power = axis->unit_power,
        .judge_limit = axis->judge_limit,
        .largest = axis->largest,
        .is_test = !axis->full_sizes && !workload->worst,
        .worst = workload->worst ? workload->worst->record : (struct worst_record){0},
        .is_command = workload->source->is_kept,
        .digest = workload->source->digest ? workload->source->digest(workload) : 0};
    for (size_t i = 0; i < planned->size_count; i++)
        APPEND(pool, record.cases, record.case_count,
               (struct case_record){.size = planned->sizes[i]});
    record.sketch = describe_sketch(pool, problem, workload, plan->options->seed);
    return record;
}

static struct drawing describe_example(struct pool *pool, const struct problem *problem)
{
    const char *const text = problem->example;
    struct drawing drawing = {0};
    if (text && !input_draw(pool, problem, text, &drawing))
        (void)must(NULL); /* an example is valid, so only memory can be lacking */
    return drawing;
}

static struct strategy_record describe_strategy(struct pool *pool, const struct plan *plan,
                                                const struct problem_plan *planned,
                                                const struct strategy *strategy)
{
    const struct problem *const problem = planned->problem;
    const struct wb_info *const info = &strategy->info;
    return (struct strategy_record){
        .name = strategy->name,
        .summary = printable(pool, info->summary),
        .yardstick = is_yardstick(strategy),
        .automatic = strategy->is_automatic,
        .is_program = strategy->command != NULL,
        .is_hidden = strategy->is_hidden && plan->options->strategies.count == 0,
        .plain_name = strategy->plain_name,
        .build = strategy->build,
        .made_with = strategy->made_with,
        .time = info->time,
        .space = info->space,
        .symbol = problem->symbols[variable_index(problem, info->time.variable)],
        .largest = info->largest < INT64_MAX ? info->largest : 0,
        .style = style_of(pool, plan, planned, strategy),
        .digest = strategy->digest};
}

static struct operation_record describe_operation(struct pool *pool, const struct plan *plan,
                                                  const struct problem_plan *planned)
{
    const struct problem *const problem = planned->problem;
    struct operation_record record = {
        .name = problem->name,
        .summary = problem->summary,
        .statement = problem->statement,
        .answers_differ = problem->answers_differ,
        .times_itself = problem->times_itself,
        .score = {problem->score.name, problem->score.higher_is_better},
        .example = describe_example(pool, problem),
        .headline_name = problem->headline[0],
        .gone = planned->gone,
        .gone_count = planned->gone_count};
    for (size_t i = 0; i < planned->chosen; i++)
        APPEND(pool, record.strategies, record.strategy_count,
               describe_strategy(pool, plan, planned, &planned->strategies.at[i]));
    for (size_t i = 0; i < planned->workload_count; i++)
        APPEND(pool, record.workloads, record.workload_count,
               describe_workload(pool, plan, problem, &planned->workloads[i]));
    for (size_t i = 1; i < COUNT_OF(problem->headline) && problem->headline[i]; i++)
        names_add(pool, &record.headline, problem->headline[i]);
    return record;
}

static json_t *describe_options(struct pool *pool, const struct plan *plan)
{
    const char *const compiler = getenv("CC");
    return json_pack(
        "{si sf sf sf sf sf sb si sb ss*}", "rounds", (int)plan->options->rounds, "budget_seconds",
        plan->budget, "max_call_seconds", plan->options->max_call, "timeout_seconds",
        plan->options->timeout, "time_limit_seconds", plan->options->time_limit, "memory_limit_mib",
        plan->options->memory_limit, "refine", plan->refine, "threads", (int)plan->options->threads,
        "simd", !plan->context.no_simd, "cc",
        compiler && *compiler && plan->builder->present->scratch ? printable(pool, compiler)
                                                                 : NULL);
}

json_t *describe_run(const struct plan *plan, struct names arguments)
{
    struct pool pool = {0};

    struct operation_record *const operations =
        pool_array(&pool, plan->problem_count, sizeof *operations);
    for (size_t i = 0; i < plan->problem_count; i++)
        operations[i] = describe_operation(&pool, plan, &plan->problems[i]);
    const struct run_facts facts = {.arguments = arguments,
                                    .seed = plan->options->seed,
                                    .options = describe_options(&pool, plan),
                                    .machine = describe_machine(&pool, &plan->context),
                                    .build = describe_build(&pool),
                                    .builds = plan->builds,
                                    .operations = operations,
                                    .operation_count = plan->problem_count};
    json_t *const description = run_json_make(&facts);
    pool_free(&pool);
    return description;
}
