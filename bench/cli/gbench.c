#include "check/case_check.h"
#include "cli/command.h"
#include "execute/shim/shim.h"
#include "execute/worker/caller.h"
#include "execute/worker/heap.h"

static const double SLOWEST_CLAIM_SECONDS = 0.3;

/* Google Benchmark's runner works in this process, so this is a runner that does too. */
struct local_sampler {
    struct runner runner;
    struct case_inputs inputs;
    struct caller caller;
    struct case_check check; /* of the case that is open */
    bool has_space;
};

struct gbench_cell {
    struct local_sampler *local;
    struct case_spec spec;
    size_t strategy;
};

LIST_TYPE(gbench_cells, struct shim_case);

static void close_case(struct local_sampler *local)
{
    if (local->has_space)
        answer_space_close(&local->caller.space);
    local->has_space = false;
    case_inputs_free(&local->inputs);
    pool_free(&local->check.pool);
}

static void open_case(void *state, const struct case_spec *spec, struct reply *inputs)
{
    struct local_sampler *const local = state;
    const struct case_recipe recipe = {
        .size = spec->size, .seed = spec->seed, .count = spec->inputs};
    case_inputs_make(&local->inputs, spec->planned->problem, spec->workload, &recipe, inputs);
    local->has_space = inputs->status == STATUS_OK;
    if (local->has_space)
        (void)caller_open(&local->caller, &local->inputs, (struct wb_context){0}, inputs);
}

static void ask(void *state, const struct strategy *strategy, const struct request *request,
                struct reply *reply)
{
    struct local_sampler *const local = state;
    memset(reply, 0, reply_bytes(0));
    local->caller.calls.callee = strategy->callee;
    caller_serve(&local->caller, request, reply);
}

static struct case_check *move_to(struct local_sampler *local, const struct case_spec *spec)
{
    const struct case_spec *const here = &local->check.spec;
    if (here->planned != spec->planned || here->workload != spec->workload ||
        here->size != spec->size || here->inputs != spec->inputs) {
        close_case(local);
        local->check = case_check_open(&local->runner, spec);
    }
    return &local->check;
}

static const char *prepare(void *state)
{
    const struct gbench_cell *const cell = state;
    struct case_check *const check = move_to(cell->local, &cell->spec);
    const struct reply *const reply = &check->replies[cell->strategy];
    if (reply->status == STATUS_UNPLANNED && case_check_admits(check, cell->strategy)) {
        case_check_ask(check, cell->strategy);
        case_check_confirm(check);
    }
    cell->local->caller.calls.callee = cell->spec.planned->strategies.at[cell->strategy].callee;
    return reply->status == STATUS_OK ? NULL : reply->detail;
}

static const char *loop(void *state, uint64_t iterations)
{
    const struct gbench_cell *const cell = state;
    return caller_loop(&cell->local->caller, iterations);
}

static void add_cells(struct pool *pool, struct local_sampler *local, const struct case_spec *spec,
                      struct gbench_cells *cells)
{
    const struct problem_plan *const planned = spec->planned;
    struct case_spec sample = *spec;
    sample.inputs = 1; /* enough to tell who takes it */
    struct case_check *const check = move_to(local, &sample);
    for (size_t i = 0; i < planned->chosen; i++) {
        if (!case_check_admits(check, i) || claimed_seconds(check, i) > SLOWEST_CLAIM_SECONDS)
            continue;
        struct gbench_cell *const cell = pool_array(pool, 1, sizeof *cell);
        *cell = (struct gbench_cell){.local = local, .spec = *spec, .strategy = i};
        const struct shim_case added = {
            .name = pool_format(pool, "%s/%s/%s/%" PRIu64, planned->problem->name,
                                spec->workload->name, planned->strategies.at[i].name, spec->size),
            .prepare = prepare,
            .loop = loop,
            .state = cell};
        APPEND(pool, cells->at, cells->count, added);
    }
}

static struct gbench_cells list_cells(struct pool *pool, const struct plan *plan,
                                      struct local_sampler *local)
{
    struct gbench_cells cells = {0};
    for (size_t o = 0; o < plan->problem_count; o++) {
        struct case_spec spec = {
            .plan = plan, .planned = &plan->problems[o], .seed = plan->options->seed};
        for (size_t w = 0; w < spec.planned->workload_count; w++) {
            const struct workload_plan *const workload = &spec.planned->workloads[w];
            spec.workload = workload->workload;
            for (size_t i = 0; i < workload->size_count; i++) {
                spec.size = workload->sizes[i];
                add_cells(pool, local, &spec, &cells);
            }
        }
    }
    return cells;
}

static bool report_outcome(enum shim_outcome outcome, struct error *error)
{
    switch (outcome) {
    case SHIM_UNKNOWN_FLAG:
        return FAIL(error, EXIT_USAGE,
                    "gbench takes only Google Benchmark's --benchmark_... flags, with values that "
                    "this version of it can read");
    case SHIM_NOTHING_MATCHED:
        return FAIL(error, EXIT_USAGE,
                    "no case matches the filter; --benchmark_list_tests lists them");
    case SHIM_CASE_FAILED:
        return FAIL(error, EXIT_FAILED, "a case failed");
    case SHIM_WRITE_FAILED:
        return FAIL(error, EXIT_FAILED,
                    "cannot write the file of --benchmark_out; is the disk full?");
    default:
        return flush_output(error);
    }
}

/* Google Benchmark takes these numbers unchecked, and then runs nothing, runs once or aborts. */
static bool check_numbers(struct pool *pool, struct names words, struct error *error)
{
    static const struct {
        const char *flag, *units;
        double least;
    } numbers[] = {{"--benchmark_repetitions=", "", 1},
                   {"--benchmark_min_time=", "sx", 0},
                   {"--benchmark_min_warmup_time=", "", 0}};
    for (size_t w = 0; w < words.count; w++) {
        for (size_t i = 0; i < COUNT_OF(numbers); i++) {
            if (!starts_with(words.at[w], numbers[i].flag))
                continue;
            const char *const text = words.at[w] + strlen(numbers[i].flag);
            char *end = NULL;
            const double value = strtod(text, &end);
            const bool is_number =
                end > text && isfinite(value) && strlen(end) <= 1 && strchr(numbers[i].units, *end);
            if (!is_number || value < numbers[i].least)
                return FAIL(error, EXIT_USAGE, "%s has a bad value; it takes a number from %g up",
                            printable(pool, words.at[w]), numbers[i].least);
        }
    }
    return true;
}

static void refuse_value(void)
{
    (void)fflush(stdout);
    note("one of the --benchmark_... flags has a bad value; Google Benchmark's list above has the "
         "choices");
    _exit(EXIT_USAGE);
}

static bool gbench(const struct arguments *arguments, struct error *error)
{
    struct pool *const pool = arguments->pool;

    struct plan plan;
    if (!check_numbers(pool, arguments->options.words, error))
        return false;
    if (!plan_make(pool, &default_options, FOR_GBENCH, &plan, error))
        return false;
    pin_allocator();
    struct local_sampler local = {.runner = {.open = open_case, .ask = ask, .state = &local}};
    const struct gbench_cells cells = list_cells(pool, &plan, &local);
    char **const argv = pool_array(pool, arguments->options.words.count + 2, sizeof *argv);
    argv[0] = pool_format(pool, "walkbench gbench");
    for (size_t i = 0; i < arguments->options.words.count; i++)
        argv[i + 1] = pool_format(pool, "%s", arguments->options.words.at[i]);
    const enum shim_outcome outcome = shim_run_cases((int)arguments->options.words.count + 1, argv,
                                                     cells.at, cells.count, refuse_value);
    close_case(&local);
    return report_outcome(outcome, error);
}

const struct command gbench_command = {
    .name = "gbench",
    .usage = "[--benchmark_...]",
    .summary = "Hand the built-in strategies to Google Benchmark's own runner. For a suite of your "
               "own, see \"walkbench run --suite\".",
    .example = "--benchmark_filter='mower/turns/.*/1000/' --benchmark_format=json",
    .options =
        (const struct option_spec[]){
            {"benchmark_filter=RE", NULL,
             "cases are named OPERATION/WORKLOAD/STRATEGY/SIZE/real_time", .type = OPTION_FLAG},
            {"benchmark_...", NULL, "any other flag of Google Benchmark", .type = OPTION_FLAG},
            {0},
        },
    .max_words = SIZE_MAX,
    .passes_on = true,
    .run = gbench,
};
