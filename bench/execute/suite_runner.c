#include <signal.h>

#include "execute/suite_runner.h"
#include "support/machine.h"

/* The first iteration of a loop is slow, so a sample takes several unless they are long. */
static const double SHORTEST_SAMPLE = 2e-3, SEVERAL_ITERATIONS = 8, LONGEST_SAMPLE = 0.05;
enum { PAGE_BYTES = 4096 };

/* One start of a suite. */
struct start {
    const struct suite *suite;
    const struct benchmark *benchmark;
    double sample_seconds, timeout;
    uint32_t round;
    bool takes_family; /* its other sizes run too */
};

static const char *filter_for(struct pool *pool, struct start start)
{
    struct text filter = {.pool = pool};
    FOR_EACH (const struct benchmark, at, start.suite->benchmarks.at,
              start.suite->benchmarks.count) {
        if (at != start.benchmark &&
            !(start.takes_family && same(at->family, start.benchmark->family)))
            continue;
        text_add(&filter, "%s^", filter.length ? "|" : "");
        for (const char *byte = at->name; *byte; byte++)
            text_add(&filter, "%s%c", strchr(".[\\()*+?{|^$", *byte) ? "\\" : "", *byte);
        text_add(&filter, "$");
    }
    return pool_format(pool, "--benchmark_filter=%s", shell_word(pool, filter.at));
}

/* As variables, the times give way to a flag in the user's command, and an old version ignores what
 * it does not know. The padding moves the stack, since from 1.9.3 its address is not randomised. */
static const char *const *environment_for(struct pool *pool, struct start start)
{
    struct names variables = {0};
    names_add(pool, &variables, pool_format(pool, "BENCHMARK_MIN_TIME=%.6f", start.sample_seconds));
    if (!start.benchmark->has_fixed_iterations)
        names_add(pool, &variables, "BENCHMARK_MIN_WARMUP_TIME=0.000000001");
    names_add(
        pool, &variables,
        pool_format(pool, "WALKBENCH_PADDING=%*s", (int)(scramble(start.round) % PAGE_BYTES), ""));
    return names_ended(pool, variables);
}

static bool run_start(struct pool *pool, struct start start, struct process_result *result,
                      struct suite_report *report, struct error *error)
{
    const char *const file = pool_format(pool, "%s/report.json", start.suite->scratch);
    const char *const flags = pool_format(
        pool, "%s --benchmark_repetitions=1 --benchmark_out_format=json --benchmark_out=%s",
        filter_for(pool, start), shell_word(pool, file));
    const struct process process = {.environment = environment_for(pool, start),
                                    .timeout = start.timeout,
                                    .max_output = MAX_FILE_BYTES,
                                    .output_file = file};
    (void)unlink(file); /* of the start before, if there is one */
    if (!suite_place(start.suite, start.round, error) ||
        !suite_run(start.suite, flags, process, pool, result, error))
        return false;
    if (result->end == PROCESS_EXITED && result->code > SHELL_SIGNAL &&
        result->code <= SHELL_SIGNAL + SIGSYS) {
        result->end = PROCESS_SIGNALLED;
        result->code -= SHELL_SIGNAL;
    }
    *report = suite_report_read(pool, text_string(&result->output), start.benchmark);
    return true;
}

/* Google Benchmark itself crashes if all that it runs of a Complexity() family is skipped. */
static const char *skipped_in_family(struct pool *pool, struct start start)
{
    struct suite_report report = {0};
    start.takes_family = true;
    (void)run_start(pool, start, &(struct process_result){0}, &report, &(struct error){0});
    return report.skipped;
}

/* Its exit status tells only why it has no results. False: the suite is of no use. */
static bool measure(struct pool *pool, struct start start, struct suite_report *report,
                    struct reply *reply, struct error *error)
{
    struct process_result result;
    if (!run_start(pool, start, &result, report, error))
        return false;
    if (report->iterations > 0)
        return true;
    if (!report->skipped && !process_succeeded(&result) && result.end != PROCESS_TIMED_OUT)
        report->skipped = skipped_in_family(pool, start);
    if (report->skipped) {
        reply_set(reply, CAUSE_SELF_SKIPPED, "it skips itself: %s", report->skipped);
    } else if (!process_succeeded(&result)) {
        reply->is_calling = result.end == PROCESS_TIMED_OUT;
        reply_set(reply, reply->is_calling ? CAUSE_HUNG : CAUSE_DIED, "%s, with %s",
                  process_ending(pool, &result, start.timeout),
                  printable(pool, filter_for(pool, start)));
    } else if (!result.output.at) {
        return refuse_suite(pool, start.suite,
                            "wrote nothing for --benchmark_out. It is no Google Benchmark program, "
                            "or its main does not pass its arguments to benchmark::Initialize",
                            error);
    } else if (report->fault && result.output.length > 0) {
        return refuse_suite(pool, start.suite,
                            pool_format(pool, "wrote broken JSON for %s: %s",
                                        printable(pool, start.benchmark->name), report->fault),
                            error);
    } else {
        return refuse_suite(pool, start.suite,
                            pool_format(pool,
                                        "lists \"%.200s\", but runs no such benchmark. If its main "
                                        "prints that, have it print to standard error",
                                        printable(pool, start.benchmark->name)),
                            error);
    }
    return true;
}

static void open_case(void *state, const struct case_spec *spec, struct reply *inputs)
{
    ((struct suite_runner *)state)->spec = *spec;
    memset(inputs, 0, reply_bytes(1));
    inputs->inputs = inputs->opened.timed_inputs = 1;
    inputs->opened.mean[0] = (double)spec->size;
}

static void reply_with(struct reply *reply, enum task task, struct suite_report report)
{
    reply->inputs = 1;
    reply->answers[0] = accepted_answer;
    if (task == TASK_CHECK)
        reply->checked = (struct checked){
            .seconds = report.seconds, .items = report.items, .bytes = report.bytes};
    else
        reply->timed = (struct timed){.seconds = report.seconds,
                                      .last = accepted_answer,
                                      .after = accepted_answer,
                                      .calls = report.iterations};
}

static void ask(void *state, const struct strategy *strategy, const struct request *request,
                struct reply *reply)
{
    const struct suite_runner *const suites = state;
    const double limit = request->task == TASK_CHECK ? request->deadline : request->timeout;
    const struct start start = {
        strategy->suite,
        benchmark_for(strategy, suites->spec.workload, suites->spec.size),
        fmax(SHORTEST_SAMPLE, fmin(SEVERAL_ITERATIONS * request->call_seconds, LONGEST_SAMPLE)),
        TIMEOUT_FACTOR * limit,
        suites->round,
        false};
    memset(reply, 0, reply_bytes(0));
    if (!start.benchmark) {
        reply_set(reply, CAUSE_ABSENT, "its suite has no such benchmark");
        return;
    }
    struct pool pool = {0};
    struct suite_report report = {0};
    struct error error;
    if (!measure(&pool, start, &report, reply, &error) && !interrupted())
        interrupt_with(&error);
    if (report.iterations > 0)
        reply_with(reply, request->task, report);
    reply->cores = start.benchmark->asks_for_wall_time ? report.threads : 0;
    if (interrupted())
        reply->status = STATUS_UNPLANNED;
    pool_free(&pool);
}

static void end_round(void *state)
{
    ((struct suite_runner *)state)->round++;
}

bool suite_runner_open(struct suite_runner *suites, const struct plan *plan, struct runner *runner,
                       struct error *error)
{
    static const double BRIEF_WAIT = 1; /* a benchmark that takes longer is left to the run */
    static struct reply reply;
    *runner = (struct runner){open_case, ask, end_round, clock_awake, cores_are_taken, suites};
    FOR_EACH (const struct build, build, plan->builder->builds, plan->builder->records.count) {
        if (!build->suite)
            continue;
        const struct start start = {build->suite, build->suite->benchmarks.at, SHORTEST_SAMPLE,
                                    .timeout = BRIEF_WAIT};
        if (!measure(plan->pool, start, &(struct suite_report){0}, &reply, error))
            return false;
    }
    return true;
}
