#include "execute/program_runner.h"
#include "execute/shim/shim.h"
#include "problem/load.h"
#include "support/machine.h"

enum { BRUTE_FORCE_SIZE = 100 }; /* a reference that crashes beyond it has only run out of room */

static const double QUICK_SECONDS = 0.25;

static struct reply opening; /* of the latest case */

static void close_case(void *state)
{
    struct program_runner *const programs = state;
    for (size_t i = 0; programs->spec.planned && i < programs->plan->problems->chosen; i++)
        pool_free(&programs->attempt_pools[i]);
    pool_free(&programs->pool);
    programs->spec = (struct case_spec){0};
    programs->is_peeked = false;
    programs->answers = NULL;
}

static void end_round(void *state)
{
    struct program_runner *const programs = state;
    ahead_end(&programs->ahead, false);
    close_case(programs);
}

static void note_crash(struct program_runner *programs, const char *who, const struct text *errors)
{
    struct pool *const pool = programs->plan->pool;
    bool is_new = programs->plan->purpose == FOR_RUN && errors->length > 0;
    for (size_t i = 0; i < programs->crash_count; i++)
        is_new &= !same(programs->crashes[i].who, who);
    if (is_new)
        APPEND(pool, programs->crashes, programs->crash_count,
               ((struct crash){who, text_copy(pool, errors)}));
}

static void keep_input(const struct program_runner *programs)
{
    struct error error;
    if (!program_input_keep(&programs->spec, programs->kept, &programs->input, &error))
        interrupt_with(&error);
}

static bool make_input(struct program_runner *programs, const struct case_spec *spec,
                       struct reply *reply)
{
    memset(reply, 0, reply_bytes(0));
    close_case(programs);
    struct pool *const pool = &programs->pool;
    programs->spec = *spec;
    programs->input = programs->errors = (struct text){.pool = pool};
    programs->attempts =
        pool_array(pool, programs->plan->problems->chosen, sizeof *programs->attempts);
    programs->attempt_pools =
        pool_array(pool, programs->plan->problems->chosen, sizeof *programs->attempt_pools);
    programs->is_within_limits = true;
    if (program_input_make(spec, programs->kept, &programs->input, &programs->errors, reply))
        return true;
    programs->input = (struct text){.pool = pool};
    note_crash(programs, "the generator", &programs->errors);
    return false;
}

const struct text *program_peek(struct program_runner *programs, const struct case_spec *spec,
                                const struct case_spec *next)
{
    ahead_end(&programs->ahead, true);
    const bool is_made = make_input(programs, spec, &opening);
    programs->is_peeked = true;
    if (!is_made)
        return NULL;
    if (spec->workload->source->is_kept)
        (void)unlink(program_input_path(&programs->pool, spec, programs->kept));
    /* A program that is held to a time limit gets the machine to itself. */
    if (next && next->workload->source->is_kept && programs->plan->context.threads > 1 &&
        programs->plan->options->time_limit == 0)
        ahead_start(&programs->ahead, next, programs->kept);
    return &programs->input;
}

struct attempt *program_keep_attempt(struct program_runner *programs, size_t program)
{
    struct pool *const pool = programs->plan->pool;
    pool_take(pool, &programs->pool);
    for (size_t i = 0; i < programs->plan->problems->chosen; i++)
        pool_take(pool, &programs->attempt_pools[i]);
    struct attempt *const kept = KEEP(pool, programs->attempts[program]);
    if (!programs->answers)
        *kept = (struct attempt){.input = programs->input, .errors = programs->errors};
    return kept;
}

static void set_right_answer(struct known_answers *answers, const struct text *right)
{
    APPEND(answers->pool, answers->at, answers->count,
           right->pool == answers->pool ? *right : text_copy(answers->pool, right));
    answers->is_first_right = true;
}

static bool ask_library(struct program_runner *programs, struct reply *inputs)
{
    const struct problem_plan *const planned = programs->spec.planned;
    void *const input =
        input_from(planned->problem, text_string(&programs->input), planned->variant);
    char *const right = input ? answer_text(planned->problem, input) : NULL;
    if (right) {
        set_right_answer(programs->answers, &(struct text){.at = right, .length = strlen(right)});
        programs->is_within_limits = judge_allows(planned->problem, text_string(&programs->input));
        planned->problem->measure(input, inputs->opened.mean);
    }
    free(input);
    free(right);
    return programs->answers->is_first_right ||
           reply_set(inputs, CAUSE_NO_MEMORY, "the input and its answer do not fit in memory");
}

static bool ask_reference(struct program_runner *programs, struct reply *inputs)
{
    const struct case_spec *const spec = &programs->spec;
    const char *const reference = spec->planned->problem->reference;
    if (!reference || spec->size == 0 ||
        (programs->reference_limit > 0 && spec->size >= programs->reference_limit))
        return true;
    const struct attempt attempt =
        attempt_run(&programs->pool, &programs->stage, reference, &programs->input,
                    (struct attempt_limits){.timeout = spec->plan->options->timeout,
                                            .max_output = MAX_FILE_BYTES});
    if (!attempt.complaint) {
        set_right_answer(programs->answers, &attempt.actual);
        programs->has_reference_worked = true;
        programs->reference_failure = NULL;
        return true;
    }
    programs->errors = attempt.errors;
    note_crash(programs, "the reference", &attempt.errors);
    if (attempt.cause != CAUSE_HUNG &&
        !(attempt.cause == CAUSE_DIED && spec->size > BRUTE_FORCE_SIZE))
        return reply_set(inputs, CAUSE_REFERENCE_FAILED, "the reference failed: %s",
                         attempt.complaint);
    programs->reference_limit = spec->size;
    if (!programs->has_reference_worked && !programs->reference_failure) {
        struct attempt *const kept = pool_array(programs->plan->pool, 1, sizeof *kept);
        *kept = (struct attempt){.errors = text_copy(programs->plan->pool, &attempt.errors),
                                 .complaint = pool_format(programs->plan->pool,
                                                          "the reference never gave an answer: %s",
                                                          attempt.complaint)};
        programs->reference_failure = kept;
    }
    if (!interrupted())
        note("the reference is not used from size %s up (%s)",
             show_count(&programs->pool, spec->size), attempt.complaint);
    return true;
}

static bool find_right_answer(struct program_runner *programs, struct reply *inputs)
{
    const struct workload *const workload = programs->spec.workload;
    if (programs->spec.planned->problem->library)
        return ask_library(programs, inputs);
    if (!workload->answer_path)
        return ask_reference(programs, inputs);
    struct text right = {.pool = &programs->pool};
    struct error error;
    if (!read_test(workload->answer_path, &right, &error))
        return reply_set(inputs, CAUSE_REFERENCE_FAILED, "%s", error.message);
    set_right_answer(programs->answers, &right);
    return true;
}

/* NULL unless the run has met that input of the open case before. */
static struct met_input *find_met(const struct program_runner *programs, uint64_t seed)
{
    const struct case_spec *const spec = &programs->spec;
    FOR_EACH (struct met_input *const, at, programs->met, programs->met_count) {
        if ((*at)->workload == spec->workload && (*at)->size == spec->size && (*at)->seed == seed)
            return *at;
    }
    return NULL;
}

/* Keeps the input and what is known of its answer, for when the case is opened again. */
static bool meet_input(struct program_runner *programs, struct reply *inputs)
{
    const struct case_spec *const spec = &programs->spec;
    struct pool *const pool = programs->plan->pool;
    const uint64_t digest = digest_of(text_string(&programs->input), programs->input.length);
    bool has_met = false, has_varied = false;
    FOR_EACH (struct met_input *const, at, programs->met, programs->met_count) {
        has_met |= (*at)->workload == spec->workload && (*at)->size != spec->size;
        has_varied |= (*at)->workload == spec->workload && (*at)->digest != digest;
    }
    if (has_met && !has_varied)
        return reply_set(inputs, CAUSE_GENERATOR_FAILED,
                         "the generator failed: it prints the same input for every n");
    keep_input(programs);
    struct met_input *const met = pool_array(pool, 1, sizeof *met);
    *met = (struct met_input){spec->workload, spec->size, spec->seed, digest, .answers.pool = pool};
    programs->answers = &met->answers;
    const double start = clock_now();
    if (!find_right_answer(programs, inputs))
        return false;
    met->was_quick = clock_now() < start + QUICK_SECONDS;
    APPEND(pool, programs->met, programs->met_count, met);
    return true;
}

/* One that is generated for a single round of a run. It is kept only if something fails on it. */
static bool is_passing_input(const struct program_runner *programs)
{
    const struct case_spec *const spec = &programs->spec;
    return spec->workload->command && spec->inputs > 0 && !find_met(programs, spec->seed);
}

static bool learn_answers(struct program_runner *programs, struct reply *inputs)
{
    const struct case_spec *const spec = &programs->spec;
    if (spec->plan->purpose != FOR_RUN || spec->size == 0 || spec->planned->problem->library)
        return find_right_answer(programs, inputs);
    if (is_passing_input(programs)) {
        const struct met_input *const first = find_met(programs, spec->plan->options->seed);
        return !first || !first->was_quick || find_right_answer(programs, inputs);
    }
    struct met_input *const met = find_met(programs, spec->seed);
    if (!met)
        return meet_input(programs, inputs);
    programs->answers = &met->answers;
    return true;
}

/* A case has one input at a time, since a new process has learnt nothing of it. */
static void open_case(void *state, const struct case_spec *spec, struct reply *inputs)
{
    struct program_runner *const programs = state;
    if (!programs->is_peeked)
        (void)make_input(programs, spec, &opening);
    programs->is_peeked = false;
    if (opening.status == STATUS_OK) {
        programs->answers = pool_array(&programs->pool, 1, sizeof *programs->answers);
        programs->answers->pool = &programs->pool;
        opening.inputs = opening.opened.timed_inputs = 1;
        opening.opened.mean[0] = (double)spec->size;
        opening.answers[0] = accepted_answer;
        if (learn_answers(programs, &opening))
            opening.opened.answers_known = programs->answers->is_first_right;
        else
            programs->answers = NULL;
    }
    memcpy(inputs, &opening, reply_bytes(1));
}

/* Spacing does not matter, so a right output may be far longer than the answer. */
static size_t max_output(const struct program_runner *programs)
{
    const size_t twice = programs->answers->is_first_right ? 2 * programs->answers->at->length : 0;
    return twice > MAX_FILE_BYTES ? twice : MAX_FILE_BYTES;
}

/* A fault that it finds explains any other failure. Its time and memory mean nothing. */
static void try_sanitized(struct program_runner *programs, const struct judging *judging,
                          const char *command, struct attempt *attempt)
{
    struct pool pool = {0};
    struct attempt tried =
        attempt_run(&pool, &programs->stage, command, &programs->input,
                    (struct attempt_limits){judging->timeout, max_output(programs), false});
    const char *const fault =
        tried.complaint ? sanitizer_fault(judging->pool, &tried.errors) : NULL;
    attempt->is_unsanitized = tried.complaint && !fault;
    if (fault) {
        attempt_complain(attempt, CAUSE_DIED, fault);
    } else if (!tried.complaint && !attempt->complaint && programs->answers->is_first_right) {
        judge_output(judging, programs->answers, &tried);
        if (tried.complaint) {
            *attempt = tried;
            attempt->complaint =
                pool_format(judging->pool,
                            "%s (only when built with the sanitizers; it may read an uninitialised "
                            "value, and then need not fail every time)",
                            tried.complaint);
            pool_take(judging->pool, &pool);
        }
    }
    pool_free(&pool);
}

static const struct attempt *attempt_once(struct program_runner *programs, size_t program,
                                          const struct request *request)
{
    const struct problem_plan *const planned = programs->spec.planned;
    struct pool *const pool = &programs->attempt_pools[program];
    struct attempt *const attempt = &programs->attempts[program];
    if (!programs->answers) {
        attempt_complain(attempt, opening.cause, opening.detail);
        return attempt;
    }
    pool_free(pool);
    const struct plan *const plan = programs->plan;
    const struct strategy *const asked = &planned->strategies.at[program];
    const bool is_check = request->task == TASK_CHECK;
    const struct attempt_limits limits = {
        is_check ? request->deadline : request->timeout, max_output(programs),
        is_check && (plan->purpose == FOR_RUN || has_limits(limits_of(plan->options)))};
    *attempt = attempt_run(pool, &programs->stage, asked->command, &programs->input, limits);
    const struct judging judging = {pool, planned->problem, programs->stage.scratch,
                                    programs->plan->options->timeout};
    if (!planned->problem->answers_differ)
        judge_output(&judging, programs->answers, attempt);
    if (asked->sanitized_command && attempt->cause != CAUSE_HUNG &&
        attempt->cause != CAUSE_ENDLESS_OUTPUT)
        try_sanitized(programs, &judging, asked->sanitized_command, attempt);
    if (attempt->cause == CAUSE_DIED)
        note_crash(programs, asked->name, &attempt->errors);
    if (attempt->cause == CAUSE_CHECKER_FAILED)
        note_crash(programs, "the checker", &attempt->errors);
    return attempt;
}

/* Measuring it slows a program's start, so a sample takes a second run for that. */
static uint64_t peak_for_limit(const struct program_runner *programs,
                               const struct strategy *program, const struct request *request)
{
    if (!programs->answers || limits_of(programs->plan->options).mebibytes == 0)
        return 0;
    struct pool pool = {0};
    const struct attempt_limits limits = {request->timeout, max_output(programs), true};
    const uint64_t peak =
        attempt_run(&pool, &programs->stage, program->command, &programs->input, limits).peak_bytes;
    pool_free(&pool);
    return peak;
}

static void ask(void *state, const struct strategy *program, const struct request *request,
                struct reply *reply)
{
    struct program_runner *const programs = state;
    memset(reply, 0, reply_bytes(0));
    if (request->task == TASK_SHOW)
        return; /* an output is too long for a reply */
    const struct attempt *const attempt =
        attempt_once(programs, (size_t)(program - programs->spec.planned->strategies.at), request);
    if (attempt->complaint)
        reply_set(reply, attempt->cause, "%s", attempt->complaint);
    else if (attempt->answer > 0 && is_passing_input(programs))
        reply_set(reply, CAUSE_DISAGREED, "two runs on one input gave different outputs");
    if (reply->status != STATUS_OK && programs->answers && is_passing_input(programs))
        keep_input(programs);
    reply->digest = programs->spec.seed;
    reply->inputs = 1;
    reply->is_calling = attempt->cause == CAUSE_HUNG;
    reply->cores = attempt->cores;
    reply->answers[0] = accepted_answer;
    reply->answers[0].table += attempt->answer << 8;
    if (request->task == TASK_CHECK)
        reply->checked =
            (struct checked){.seconds = attempt->seconds, .peak_bytes = attempt->peak_bytes};
    else
        reply->timed = (struct timed){
            .seconds = attempt->seconds,
            .last = reply->answers[0],
            .after = reply->answers[0],
            .peak_bytes = attempt->complaint ? 0 : peak_for_limit(programs, program, request)};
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
                                                   .end_round = end_round,
                                                   .now = clock_awake,
                                                   .are_cores_taken = cores_are_taken,
                                                   .state = programs},
                                        .plan = plan};
    system_allow_large_stack(); /* for generators and checkers too */
    shim_start();
    if (!stage_open(plan->pool, plan->problems->strategies, files, &programs->stage, error))
        return false;
    programs->kept = programs->stage.scratch;
    return true;
}

const struct attempt *program_try(struct program_runner *programs,
                                  const struct problem_plan *planned, size_t program,
                                  const char *input, double timeout)
{
    static struct reply reply;
    static struct workload fixed = {.source = &text_source};
    end_round(programs);
    fixed.text = input;
    fixed.length = strlen(input);
    open_case(programs,
              &(struct case_spec){.plan = programs->plan, .planned = planned, .workload = &fixed},
              &reply);
    return attempt_once(programs, program,
                        &(struct request){.task = TASK_TIME, .timeout = timeout});
}
