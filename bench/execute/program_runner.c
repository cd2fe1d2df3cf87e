#include "execute/program_runner.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "execute/shim/shim.h"
#include "execute/stage.h"
#include "execute/timed_process.h"
#include "support/files.h"
#include "support/interrupt.h"
#include "support/unicode.h"

enum { SPARE_OUTPUT = 1 << 20 }; /* bytes that a program may write beyond twice the answer */
enum { SHELL_CANNOT_RUN = 126, SHELL_NOT_FOUND = 127, SHELL_SIGNAL = 128 };

static void close_case(void *state)
{
    struct program_runner *const programs = state;
    free(programs->input);
    free(programs->expected);
    programs->input = programs->expected = NULL;
}

/* A check brings a generated input within the judge's limits, where a race would leave it out. */
static char *text_for(const struct case_spec *spec)
{
    const struct problem *const problem = spec->planned->problem;
    char *const text =
        input_text(spec->workload, spec->size, spec->seed, &(size_t){0}, &(struct written){0});
    if (!text || spec->workload->source == SOURCE_TEXT || spec->plan->purpose != FOR_CHECK ||
        spec->plan->options->no_limits)
        return text;
    struct pool pool = {0};
    void *const input = must(input_from(problem, text, false));
    char *const fitted = strdup(problem->judge->fit(&pool, input));
    pool_free(&pool);
    free(input);
    free(text);
    return fitted;
}

/* One input is enough, since a new process has learnt nothing of it. */
static void open_case(void *state, const struct case_spec *spec, struct reply *inputs)
{
    struct program_runner *const programs = state;
    const struct problem *const problem = spec->planned->problem;
    close_case(programs);
    memset(inputs, 0, reply_bytes(0));
    programs->input = text_for(spec);
    void *const input =
        programs->input ? input_from(problem, programs->input, spec->planned->variant) : NULL;
    if (input) {
        programs->expected = answer_text(problem, input);
        programs->is_within_limits = judge_allows(problem, programs->input);
        problem->measure(input, inputs->mean);
    }
    free(input);
    inputs->inputs = 1;
    inputs->answers_known = true;
    inputs->answers[0] = accepted_answer;
    if (!programs->expected)
        reply_set(inputs, CAUSE_NO_MEMORY, "the input and its answer do not fit in memory");
}

static void complain(struct attempt *attempt, enum cause cause, const char *complaint)
{
    attempt->cause = cause;
    attempt->complaint = complaint;
}

static const char *show_failure_to_start(struct pool *pool, const char *folder,
                                         const struct process_result *result)
{
    struct statvfs mount;
    const bool is_noexec = result->code == SHELL_CANNOT_RUN && folder &&
                           statvfs(folder, &mount) == 0 && (mount.f_flag & ST_NOEXEC);
    return pool_format(pool, "cannot run the program: %s%s",
                       printable(pool, first_line(pool, &result->errors)),
                       is_noexec ? "\nWith --files it runs in the temporary folder, which is "
                                   "mounted noexec. Set TMPDIR to a folder where programs may run."
                                 : "");
}

static void judge_ending(struct pool *pool, const struct process *process,
                         const struct process_result *result, struct attempt *attempt)
{
    const bool has_exited = result->end == PROCESS_EXITED;
    if (result->end == PROCESS_TIMED_OUT)
        complain(attempt, CAUSE_HUNG,
                 pool_format(pool, "hang: it had not finished after %.3g s", process->timeout));
    else if (result->end == PROCESS_FLOODED)
        complain(attempt, CAUSE_ENDLESS_OUTPUT,
                 "endless output: it wrote far more than the answer, and was stopped");
    else if (has_exited && (result->code == SHELL_CANNOT_RUN || result->code == SHELL_NOT_FOUND))
        complain(attempt, CAUSE_CANNOT_START, show_failure_to_start(pool, process->folder, result));
    else if (has_exited && result->code > SHELL_SIGNAL && result->code <= SHELL_SIGNAL + SIGSYS)
        complain(attempt, CAUSE_DIED,
                 pool_format(pool, "crash: %s", strsignal(result->code - SHELL_SIGNAL)));
    else if (!process_succeeded(result))
        complain(attempt, CAUSE_DIED,
                 pool_format(pool, "crash: %s", process_ending(pool, result, 0)));
    else if (!attempt->has_output)
        complain(attempt, CAUSE_WRONG_ANSWER,
                 pool_format(pool,
                             "wrong answer: it wrote no %s, and with --files only that file counts",
                             basename(process->watched_file)));
    else if (attempt->difference.token)
        complain(attempt, CAUSE_WRONG_ANSWER,
                 show_difference(pool, attempt->expected, &attempt->actual, attempt->difference));
}

/* The output goes to a file, as at a judge. Node drops what a pipe has not taken when it exits. */
static bool run_once(struct pool *pool, const struct program_runner *programs, const char *command,
                     const struct request *request, struct attempt *attempt, struct error *error)
{
    const char *const stem = programs->files
                                 ? pool_format(pool, "%s/%s", programs->folder, programs->files)
                                 : pool_format(pool, "%s/standard", programs->scratch);
    const char *const input_file = pool_format(pool, "%s.in", stem);
    const char *const output_file = pool_format(pool, "%s.out", stem);
    if (!replace_file(input_file, attempt->input, strlen(attempt->input), error))
        return false;
    (void)unlink(output_file); /* of the attempt before, if there is one */
    const struct process process = {.input_file = programs->files ? NULL : input_file,
                                    .output_file = programs->files ? "/dev/null" : output_file,
                                    .folder = programs->folder,
                                    .timeout = request->timeout,
                                    .max_output = 2 * strlen(attempt->expected) + SPARE_OUTPUT,
                                    .watched_file = output_file};
    struct timing timing = {.command = command,
                            .measures_memory =
                                request->task == TASK_CHECK && programs->plan->purpose == FOR_RUN};
    struct process_result result;
    if (!timed_process_run(process, &timing, pool, &result, error))
        return false;
    if (result.end == PROCESS_FLOODED && truncate(output_file, (off_t)process.max_output) != 0)
        return fail_on_file(error, "shorten", output_file);
    attempt->seconds = timing.seconds;
    attempt->peak_bytes = timing.peak_bytes;
    attempt->errors = result.errors;
    attempt->has_output = read_output(output_file, &attempt->actual);
    attempt->difference = compare_outputs(attempt->expected, &attempt->actual);
    judge_ending(pool, &process, &result, attempt);
    return true;
}

static struct text copy_text(struct pool *pool, const struct text *text)
{
    struct text copy = {.pool = pool};
    text_add_bytes(&copy, text_string(text), text->length);
    return copy;
}

/* Of a right attempt, only the input is worth its memory. Only a check shows the outputs. */
static struct attempt kept(const struct plan *plan, struct attempt attempt)
{
    struct pool *const pool = plan->pool;
    const bool shows_outputs = attempt.complaint && plan->purpose == FOR_CHECK;
    attempt.input = pool_format(pool, "%s", attempt.input);
    attempt.complaint = attempt.complaint ? pool_format(pool, "%s", attempt.complaint) : NULL;
    attempt.expected = shows_outputs ? pool_format(pool, "%s", attempt.expected) : NULL;
    attempt.actual = shows_outputs ? copy_text(pool, &attempt.actual) : (struct text){0};
    attempt.errors = copy_text(pool, &attempt.errors);
    return attempt;
}

static void remember(struct program_runner *programs, const struct attempt *attempt)
{
    if (!attempt->complaint) {
        if (attempt->seconds > programs->slowest.seconds)
            programs->slowest = kept(programs->plan, *attempt);
        if (attempt->difference.misplaced_token && !programs->misplaced.input)
            programs->misplaced = kept(programs->plan, *attempt);
        return;
    }
    programs->failure = kept(programs->plan, *attempt);
    bool is_first_crash = attempt->cause == CAUSE_DIED;
    for (size_t i = 0; i < programs->crash_count; i++)
        is_first_crash &= !same(programs->crashes[i].program, attempt->program);
    if (is_first_crash)
        APPEND(programs->plan->pool, programs->crashes, programs->crash_count, programs->failure);
}

static void attempt_once(struct program_runner *programs, const struct strategy *program,
                         const struct request *request, struct reply *reply)
{
    struct pool pool = {0};
    struct error error;
    struct attempt attempt = {.program = program->name,
                              .input = programs->input,
                              .expected = programs->expected,
                              .actual.pool = &pool};
    if (!programs->expected)
        attempt =
            (struct attempt){program->name, "", "", CAUSE_NO_MEMORY, "out of memory", .seconds = 0};
    else if (!run_once(&pool, programs, program->command, request, &attempt, &error))
        complain(&attempt, CAUSE_CANNOT_START, error.message);
    remember(programs, &attempt);
    if (attempt.complaint)
        reply_set(reply, attempt.cause, "%s", attempt.complaint);
    reply->seconds = fmin(reply->seconds, attempt.seconds);
    reply->peak_bytes = attempt.peak_bytes;
    pool_free(&pool);
}

static void ask(void *state, const struct strategy *program, const struct request *request,
                struct reply *reply)
{
    struct program_runner *const programs = state;
    memset(reply, 0, reply_bytes(0));
    reply->seconds = INFINITY;
    reply->inputs = 1;
    reply->answers[0] = reply->last = reply->after = accepted_answer;
    for (uint32_t run = 0; run < fmax(request->repeats, 1) && reply->status == STATUS_OK; run++)
        attempt_once(programs, program, request, reply);
    if (interrupted()) {
        reply->status = STATUS_UNPLANNED;
    } else if (status_is_failure(reply->status) && !programs->is_within_limits) {
        reply_set(reply, reply->cause, "beyond the judge's limits, %s", reply->detail);
        reply->cause = CAUSE_BEYOND_LIMITS;
    }
}

bool program_runner_open(struct program_runner *programs, const struct plan *plan,
                         const char *files, struct error *error)
{
    *programs = (struct program_runner){.runner = {.open = open_case,
                                                   .ask = ask,
                                                   .end_round = close_case,
                                                   .now = clock_awake,
                                                   .starts_cold = true,
                                                   .state = programs},
                                        .plan = plan,
                                        .files = files};
    shim_start();
    if (!make_scratch_folder(plan->pool, &programs->scratch, error))
        return false;
    return !files || stage_folder(plan->pool, programs->scratch, plan->problems->strategies, files,
                                  &programs->folder, error);
}

enum cause program_try(struct program_runner *programs, const struct problem_plan *planned,
                       const struct strategy *program, const char *input, double timeout)
{
    static struct reply reply;
    const struct workload fixed = {.source = SOURCE_TEXT, .text = input, .length = strlen(input)};
    open_case(programs,
              &(struct case_spec){.plan = programs->plan, .planned = planned, .workload = &fixed},
              &reply);
    ask(programs, program, &(struct request){.task = TASK_TIME, .timeout = timeout}, &reply);
    close_case(programs);
    return reply.status == STATUS_OK ? CAUSE_NONE : programs->failure.cause;
}
