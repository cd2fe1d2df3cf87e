#include <inttypes.h>

#include "cli/selection.h"
#include "measure/referee.h"
#include "measure/shim/shim.h"
#include "measure/worker.h"
#include "support/files.h"

static const double SLOWEST_CLAIM_SECONDS = 0.3;

/* The runner's cases are in this process, and share one worker. */
struct stage {
    struct worker worker;
    struct reply survey;
    struct reply *checks;
};

struct bench_case {
    struct stage *stage;
    struct site site;
    size_t entrant;
};

static void ask(void *stage, const struct site *site, const struct request *request,
                struct reply *reply)
{
    (void)site;
    worker_serve(&((struct stage *)stage)->worker, request, reply);
}

static void stay(void *stage)
{
    (void)stage;
}

static void move_to(struct stage *stage, const struct site *site)
{
    const struct site *const here = &stage->worker.site;
    if (here->contest == site->contest && here->workload == site->workload &&
        here->size == site->size)
        return;
    if (here->contest)
        worker_close(&stage->worker);
    worker_open(&stage->worker, site, &stage->survey);
    for (size_t i = 0; i < site->contest->strategy_count; i++)
        stage->checks[i].status = STATUS_UNPLANNED;
}

static const char *prepare(void *state)
{
    const struct bench_case *const one = state;
    struct stage *const stage = one->stage;
    struct reply *const check = &stage->checks[one->entrant];
    move_to(stage, &one->site);
    if (stage->survey.status != STATUS_OK)
        return stage->survey.detail;
    if (check->status == STATUS_UNPLANNED) {
        ask(stage, &one->site, &(struct request){.task = TASK_CHECK, .entrant = one->entrant},
            check);
        referee_judge(&(struct sampler){.ask = ask, .leave = stay, .state = stage}, &one->site,
                      &stage->survey, stage->checks);
    }
    stage->worker.current = one->site.contest->strategies[one->entrant].info;
    return check->status == STATUS_OK ? NULL : check->detail;
}

static const char *loop(void *state, uint64_t iterations)
{
    return worker_loop(&((struct bench_case *)state)->stage->worker, iterations);
}

struct cases {
    struct shim_case *at;
    size_t count;
};

static void add_cases(struct pool *pool, struct stage *stage, const struct site *site,
                      struct cases *cases)
{
    const struct operation_plan *const contest = site->contest;
    move_to(stage, site);
    for (size_t i = 0; i < contest->chosen; i++) {
        const double calls = contest->operation->batched ? stage->survey.inputs : 1;
        if (entrant_declines(site, &stage->survey, i) ||
            claimed_seconds(site, &stage->survey, i) * calls > SLOWEST_CLAIM_SECONDS)
            continue;
        struct bench_case *const one = pool_array(pool, 1, sizeof *one);
        *one = (struct bench_case){stage, *site, i};
        const struct shim_case added = {pool_format(pool, "%s/%s/%s/%" PRIu64,
                                                    contest->operation->name, site->workload->name,
                                                    contest->strategies[i].name, site->size),
                                        prepare, loop, one};
        APPEND(pool, cases->at, cases->count, added);
    }
}

static struct cases list_cases(struct pool *pool, const struct plan *plan, struct stage *stage)
{
    struct cases cases = {0};
    size_t entrants = 0;
    for (size_t c = 0; c < plan->operation_count; c++)
        entrants += plan->operations[c].strategy_count;
    stage->checks = pool_array(pool, entrants, sizeof *stage->checks);
    for (const struct operation_plan *contest = plan->operations;
         contest < plan->operations + plan->operation_count; contest++) {
        for (const struct workload_plan *course = contest->workloads;
             course < contest->workloads + contest->workload_count; course++) {
            for (size_t i = 0; i < course->size_count; i++)
                add_cases(
                    pool, stage,
                    &(struct site){plan, contest, course->workload, course->sizes[i], plan->seed},
                    &cases);
        }
    }
    return cases;
}

static bool gbench(const struct arguments *arguments, struct error *error)
{
    struct pool *const pool = arguments->pool;
    struct plan plan;
    struct stage stage = {0};
    if (!select_plan(&(struct arguments){.pool = pool}, default_sizes, &plan, error))
        return false;
    worker_pin_allocator();
    const struct cases cases = list_cases(pool, &plan, &stage);
    char **const argv = pool_array(pool, arguments->words.count + 2, sizeof *argv);
    for (size_t i = 0; i <= arguments->words.count; i++)
        argv[i] = pool_format(pool, "%s", i ? arguments->words.at[i - 1] : "walkbench gbench");
    const enum shim_outcome outcome =
        shim_run_cases((int)arguments->words.count + 1, argv, cases.at, cases.count);
    worker_close(&stage.worker);
    static const char *const causes[] = {
        [SHIM_UNKNOWN_FLAG] = "gbench takes only Google Benchmark's --benchmark_... flags",
        [SHIM_NOTHING_MATCHED] = "no case matches the filter; --benchmark_list_tests lists them",
        [SHIM_CASE_FAILED] = "a case failed",
        [SHIM_WRITE_FAILED] = "cannot write the file of --benchmark_out; is the disk full?"};
    if (outcome != SHIM_DONE)
        return FAIL(error, outcome <= SHIM_NOTHING_MATCHED ? EXIT_USAGE : EXIT_FAILED, "%s",
                    causes[outcome]);
    return flush_output(error);
}

const struct command gbench_command = {
    .name = "gbench",
    .usage = "[--benchmark_...]",
    .summary = "Hand the default run's cases to Google Benchmark's own runner.",
    .example = "--benchmark_filter='mower/turns/.*/1000/' --benchmark_format=json",
    .options =
        (const struct option_spec[]){
            {"benchmark_filter=RE", NULL,
             "cases are named OPERATION/WORKLOAD/STRATEGY/SIZE/real_time"},
            {"benchmark_...", NULL, "any other flag of Google Benchmark"},
            {0},
        },
    .max_words = SIZE_MAX,
    .passes_on = true,
    .run = gbench,
};
