/* Writes down all that a reader of the samples will need, so that the code is not among it. */
#include "measure/plan.h"

#include <gnu/libc-version.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/utsname.h>
#include <time.h>

#include "measure/worker.h"
#include "results/results.h"
#include "support/build.h"
#include "support/digest.h"
#include "support/files.h"
#include "support/system.h"

static void append(json_t *array, json_t *item)
{
    (void)must(json_array_append_new(array, item) == 0 ? array : NULL);
}

static json_t *describe_machine(struct pool *pool)
{
    json_t *const caches = must(json_array());
    for (uint32_t i = 0;; i++) {
        const char *const at = pool_format(pool, "/sys/devices/system/cpu/cpu0/cache/index%u", i);
        const char *const size = system_field(pool, pool_format(pool, "%s/size", at), "");
        if (!*size)
            break;
        append(caches,
               json_sprintf("L%s %s %s", system_field(pool, pool_format(pool, "%s/level", at), ""),
                            system_field(pool, pool_format(pool, "%s/type", at), ""), size));
    }
    struct utsname system = {0};
    (void)uname(&system);
    const char *const cpu = printable(pool, system_field(pool, "/proc/cpuinfo", "model name"));
    return json_pack("{ss si so ss ss ss}", "cpu", *cpu ? cpu : system.machine, "cores",
                     (int)system_cores(), "caches", caches, "architecture", system.machine,
                     "system", system.sysname, "huge_pages",
                     system_field(pool, "/sys/kernel/mm/transparent_hugepage/enabled", ""));
}

static json_t *describe_build(struct pool *pool)
{
    struct text program = {.pool = pool};
    struct error ignored;
    (void)read_file("/proc/self/exe", &program, &ignored);
    return json_pack(
        "{ss ss ss ss ss ss s{ss ss ss ss ss}}", "version", build.version, "commit", build.commit,
        "fingerprint",
        pool_format(pool, "%016" PRIx64, digest_of(text_string(&program), program.length)),
        "compiler", build.compiler, "flags", build.flags, "allocator", worker_allocator,
        "libraries", "Google Benchmark", build.benchmark, "glibc", gnu_get_libc_version(),
        "Jansson", jansson_version_str(), "Boost", build.boost, "fmt", build.fmt);
}

static size_t place_of(const char *const *names, size_t count, const char *name)
{
    size_t place = 0;
    while (place < count && !same(names[place], name))
        place++;
    return place;
}

/* A name's place among all the names of its kind, so that it looks the same in every operation
 * and every run. The user's strategies and second copies follow those of their operation. */
static size_t style_of(struct pool *pool, const struct operation_plan *contest,
                       const struct strategy *entrant)
{
    const char **names = NULL;
    size_t count = 0;
    for (size_t o = 0; operations[o] && (o == 0 || operations[o - 1] != contest->operation); o++) {
        size_t listed = 0;
        const struct strategy *const all = strategies_of(pool, operations[o], &listed);
        for (size_t i = 0; i < listed; i++) {
            if (is_yardstick(&all[i]) == is_yardstick(entrant) &&
                place_of(names, count, all[i].name) == count)
                APPEND(pool, names, count, all[i].name);
        }
    }
    for (const struct strategy *earlier = contest->strategies; earlier < entrant; earlier++) {
        if (place_of(names, count, earlier->name) == count)
            APPEND(pool, names, count, earlier->name);
    }
    return place_of(names, count, entrant->name);
}

/* Of a user's file, so that a resumed run can tell that it is the same. */
static json_t *describe_digest(uint64_t digest)
{
    return digest ? must(json_sprintf("%016" PRIx64, digest)) : NULL;
}

static json_t *describe_claim(struct wb_claim claim)
{
    return json_pack("{ss ss}", "growth", growth_names[claim.growth], "variable", claim.variable);
}

static json_t *describe_sketch(const struct operation *operation, const struct workload *workload,
                               uint64_t seed)
{
    json_t *const points = must(json_array());
    void *input = NULL;
    struct generated generated;
    struct corner corners[MAX_CORNERS];
    const bool drawn = operation->sketch && workload->sketch_size &&
                       input_generate(operation, workload, workload->sketch_size, seed, false,
                                      &input, &generated) == WB_OK;
    const size_t count = drawn ? operation->sketch(input, corners) : 0;
    for (size_t i = 0; i < count; i++) {
        append(points, json_integer(corners[i].x));
        append(points, json_integer(corners[i].y));
    }
    input_free(operation, input);
    return points;
}

static json_t *describe_course(const struct plan *plan, const struct operation *operation,
                               const struct workload_plan *course)
{
    const struct workload *const workload = course->workload;
    const struct axis *const axis = workload->axis;
    json_t *const sizes = must(json_array());
    for (size_t i = 0; i < course->size_count; i++)
        append(sizes, json_integer((json_int_t)course->sizes[i]));
    return json_pack(
        "{ss ss ss sb ss si sI so so so*}", "name", workload->name, "summary", workload->summary,
        "axis", axis->name, "axis_is_symbol", axis->is_symbol, "unit", axis->unit, "unit_power",
        (int)axis->unit_power, "judge_limit", (json_int_t)axis->judge_limit, "sizes", sizes,
        "sketch", describe_sketch(operation, workload, plan->seed), "digest",
        describe_digest(workload->text ? digest_of(workload->text, workload->length) : 0));
}

static json_t *describe_contest(struct pool *pool, const struct plan *plan,
                                const struct operation_plan *contest)
{
    const struct operation *const operation = contest->operation;
    json_t *const strategies = must(json_array()), *const workloads = must(json_array());
    json_t *const headline = must(json_array());
    for (size_t i = 0; i < contest->chosen; i++) {
        const struct strategy *const entrant = &contest->strategies[i];
        append(strategies,
               json_pack("{ss ss sb si so so so*}", "name", entrant->name, "summary",
                         printable(pool, entrant->info->summary), "yardstick",
                         is_yardstick(entrant), "style", (int)style_of(pool, contest, entrant),
                         "time", describe_claim(entrant->info->time), "space",
                         describe_claim(entrant->info->space), "digest",
                         describe_digest(entrant->digest)));
    }
    for (size_t i = 0; i < contest->workload_count; i++)
        append(workloads, describe_course(plan, operation, &contest->workloads[i]));
    for (size_t i = 1; i < COUNT_OF(operation->headline) && operation->headline[i]; i++)
        append(headline, json_string(operation->headline[i]));
    return json_pack("{ss ss so so s{ss? so}}", "name", operation->name, "summary",
                     operation->summary, "strategies", strategies, "workloads", workloads,
                     "headline", "workload", operation->headline[0], "strategies", headline);
}

json_t *plan_describe(const struct plan *plan, const char *const *arguments, size_t count)
{
    struct pool pool = {0};
    json_t *const words = must(json_array()), *const contests = must(json_array());
    for (size_t i = 0; i < count; i++)
        append(words, json_string(printable(&pool, arguments[i])));
    for (size_t i = 0; i < plan->operation_count; i++)
        append(contests, describe_contest(&pool, plan, &plan->operations[i]));
    const time_t now = time(NULL);
    struct tm utc = {0};
    char started[32] = "";
    (void)strftime(started, sizeof started, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &utc));
    json_t *const description = must(
        json_pack("{si ss so sI s{si sf sf sf sb si sb} so so so}", "format", RESULTS_FORMAT,
                  "started", started, "arguments", words, "seed", (json_int_t)plan->seed, "options",
                  "rounds", (int)plan->rounds, "budget_seconds", plan->budget, "max_call_seconds",
                  plan->max_call, "timeout_seconds", plan->timeout, "refine", plan->refine,
                  "threads", (int)plan->context.threads, "simd", !plan->context.no_simd, "machine",
                  describe_machine(&pool), "build", describe_build(&pool), "operations", contests));
    pool_free(&pool);
    return description;
}
