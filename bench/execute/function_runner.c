#include <fcntl.h>
#include <sys/mman.h>
#include <sys/socket.h>

#include "execute/function_runner.h"
#include "execute/search/board.h"
#include "execute/worker/worker.h"
#include "support/machine.h"
#include "support/process.h"

enum {
    WRITER_SECONDS = 600,
    SLACK_SECONDS = 60,
    MOST_LONG_STEPS = 10,
    SHOWN_BYTES = 2000,
    SHOWN_LINES = 12
};
static const double SECONDS_PER_ITEM = 1e-6;
static const struct params no_params;

static void unpin(const struct function_runner *functions)
{
    (void)sched_setaffinity(0, sizeof functions->all_cores, &functions->all_cores);
}

/* Returns an errno, or 0. Under its guard, the worker's signals cannot reach us. */
static int spawn(struct function_runner *functions, struct worker *worker, int socket)
{
    _Static_assert(WORKER_SOCKET == 3 && WORKER_LOAN == 4, "they follow the standard streams");
    if (functions->loan == 0)
        functions->loan = memfd_create("walkbench-loan", MFD_CLOEXEC);
    if (functions->printed == 0) {
        functions->printed = memfd_create("walkbench-printed", MFD_CLOEXEC);
        (void)fcntl(functions->printed, F_SETFL, O_APPEND);
    }
    const int no_input = open("/dev/null", O_RDONLY | O_CLOEXEC);
    if (no_input < 0)
        return errno;

    const struct launch launch = {
        .program = worker_path(&functions->pool, worker->program),
        .arguments = WORDS("walkbench"),
        .environment = WORDS(worker_variable(&functions->pool)),
        .descriptors = {no_input, functions->printed, functions->printed, socket, functions->loan},
        .descriptor_count = 5};
    const int cause = guard_start(&launch, &worker->guard);
    (void)close(no_input);
    return cause;
}

static bool start(struct function_runner *functions, struct worker *worker, struct reply *reply)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return reply_set(reply, CAUSE_CANNOT_START, "cannot start a process: %s", strerror(errno));
    worker->socket = ends[0];
    const int cause = spawn(functions, worker, ends[1]);
    (void)close(ends[1]); /* a socket holds nothing that a failed close could lose */
    if (cause == 0)
        return true;
    (void)close(ends[0]);
    worker->guard = 0;
    return reply_set(reply, CAUSE_CANNOT_START, "cannot start a process: %s", strerror(cause));
}

/* Returns the status of waitpid. */
static int stop(struct worker *worker)
{
    int status = 0;
    if (worker->guard) {
        status = guard_stop(worker->guard);
        (void)close(worker->socket);
    }
    *worker = (struct worker){.program = worker->program};
    return status;
}

static struct worker *worker_for(struct function_runner *functions, const struct code *code,
                                 uint32_t round)
{
    const int program = linked_for(&code->worker, round);
    for (size_t i = 0; i < functions->worker_count; i++) {
        if (functions->workers[i]->program == program)
            return functions->workers[i];
    }
    struct worker *const worker = pool_array(&functions->pool, 1, sizeof *worker);
    worker->program = program;
    APPEND(&functions->pool, functions->workers, functions->worker_count, worker);
    return worker;
}

/* A message that could not be sent shows here too, as the end of the worker. */
static bool await_reply(struct worker *worker, double timeout, struct reply *reply)
{
    struct pollfd socket = {.fd = worker->socket, .events = POLLIN};
    struct deadline deadline = {.process = worker->guard, .seconds = timeout};
    bool stirred = false;
    while (!stirred && !interrupted() && !deadline_has_passed(&deadline))
        stirred = deadline_poll(&deadline, &socket, 1);
    if (stirred && !interrupted() && receive_reply(worker->socket, reply))
        return reply->status == STATUS_OK;
    const int status = stop(worker);
    memset(reply, 0, reply_bytes(0));
    reply->status = STATUS_UNPLANNED;
    if (interrupted())
        return false;
    if (!stirred)
        return reply_set(reply, CAUSE_HUNG, "no answer in %.3g s", timeout);
    char ending[128];
    describe_exit(status, ending, sizeof ending);
    return reply_set(reply, CAUSE_DIED, "%s", ending);
}

/* What a strategy prints is debugging, and no result. Its first lines are shown once, and so are
 * those of a call that fails. */
static void show_printed(struct function_runner *functions, const char *name,
                         const struct reply *reply)
{
    struct pool *const pool = functions->spec.plan->pool;
    char start[SHOWN_BYTES + 1] = "";
    if (pread(functions->printed, start, SHOWN_BYTES, 0) <= 0)
        return;
    (void)ftruncate(functions->printed, 0); /* or they are only not shown again */
    const char *const who = pool_format(&functions->pool, "%s%s", name,
                                        status_is_failure(reply->status) ? ", as it failed," : "");
    if (names_have(functions->heard, who))
        return;
    names_add(pool, &functions->heard, pool_format(pool, "%s", who));
    note("%s printed this; the rest is not shown:", who);
    char *rest = start;
    for (size_t line = 0; rest && *rest && line < SHOWN_LINES; line++)
        (void)fprintf(stderr, "    %s\n", printable(&functions->pool, strsep(&rest, "\n")));
}

static void close_case(struct worker *worker)
{
    if (worker->case_is_open)
        (void)send_bytes(worker->socket, &(struct request_message){.closes_case = true},
                         sizeof(struct request_message));
    worker->case_is_open = false;
}

/* A writer is ours, and has only to be told from one that has hung. */
static double input_timeout(const struct case_spec *spec)
{
    if (!spec->planned->problem->file)
        return WRITER_SECONDS;
    return spec->plan->options->timeout + SECONDS_PER_ITEM * (double)spec->size;
}

static bool open_in(struct function_runner *functions, struct worker *worker, bool takes_loan,
                    struct reply *inputs)
{
    const struct case_spec *const spec = &functions->spec;
    const struct workload *const workload = spec->workload;
    const bool is_text = workload->text;
    const char *name = workload->worst ? workload->worst->generator : workload->name;
    if (workload->plain_name)
        name = workload->plain_name;
    const struct draws draws =
        workload->worst ? worst_draws(workload->worst, spec->size) : (struct draws){0};
    memset(inputs, 0, reply_bytes(0));
    unpin(functions);
    close_case(worker);
    if (!worker->guard && !start(functions, worker, inputs))
        return false;
    const struct case_message message = {
        .problem = spec->planned->problem->code.problem,
        .name_bytes = is_text ? 0 : strlen(name),
        .has_draws = workload->worst != NULL,
        .draw_count = draws.count,
        .text_bytes = is_text ? workload->length : 0,
        .recipe = {spec->size, spec->seed, functions->inputs, spec->planned->variant,
                   spec->is_uneven, workload->params ? *workload->params : no_params,
                   takes_loan ? WORKER_LOAN : 0},
        .needs_portable_digest = has_base(spec->plan->builds) || workload->worst,
        .core = functions->core,
        .all_cores = functions->all_cores,
        .context = spec->plan->context};
    (void)send_bytes(worker->socket, &message, sizeof message);
    (void)send_bytes(worker->socket, name, message.name_bytes);
    (void)send_bytes(worker->socket, draws.at, draws.count * sizeof *draws.at);
    (void)send_bytes(worker->socket, workload->text, message.text_bytes);
    worker->case_is_open = true;
    worker->has_lent_inputs = takes_loan;
    const bool is_open = await_reply(worker, input_timeout(spec), inputs);
    show_printed(functions, "the generator", inputs);
    if (is_open) {
        worker->inputs_digest = inputs->opened.portable_digest;
        /* We only run between samples. Doing so on their core keeps it awake, and at one pace. */
        cores_pin(inputs->opened.core);
        return true;
    }
    close_case(worker);
    if (!status_is_failure(inputs->status))
        return false;
    /* No strategy has run yet, so none has failed. */
    return reply_set(inputs,
                     inputs->cause == CAUSE_HUNG ? CAUSE_GENERATOR_HUNG : CAUSE_GENERATOR_FAILED,
                     "the generator failed: %s", inputs->detail);
}

static struct worker *present_worker(struct function_runner *functions)
{
    return worker_for(functions, &functions->spec.planned->problem->code, functions->round);
}

static void open_case(void *state, const struct case_spec *spec, struct reply *inputs)
{
    struct function_runner *const functions = state;
    for (size_t i = 0; i < functions->worker_count; i++)
        close_case(functions->workers[i]);
    functions->spec = *spec;
    functions->inputs = spec->inputs;
    if (!spec->plan->keeps_core || functions->worker_count == 0)
        functions->core = -1;
    if (!open_in(functions, present_worker(functions), false, inputs))
        return;
    functions->inputs = inputs->inputs;
    functions->core = inputs->opened.core;
    functions->inputs_digest = inputs->opened.portable_digest;
}

static bool send_request(struct worker *worker, struct request_message message, struct reply *reply)
{
    (void)send_bytes(worker->socket, &message, sizeof message);
    const double longest_step = message.request.timeout + message.request.deadline;
    return await_reply(worker, MOST_LONG_STEPS * longest_step + SLACK_SECONDS, reply);
}

/* Leaves the case open in the worker: with its own inputs, or with the present build's if it must
 * have the same and its own differ. The request before may have brought it down. */
static bool prepare(struct function_runner *functions, struct worker *worker,
                    bool needs_same_inputs, struct reply *reply)
{
    if (worker->case_is_open && worker->has_lent_inputs && needs_same_inputs)
        return true;
    const bool has_own = (worker->case_is_open && !worker->has_lent_inputs) ||
                         open_in(functions, worker, false, reply);
    if (!needs_same_inputs || (has_own && worker->inputs_digest == functions->inputs_digest))
        return has_own;
    struct worker *const present = present_worker(functions);
    return prepare(functions, present, false, reply) &&
           send_request(present, (struct request_message){.request.task = TASK_LEND}, reply) &&
           open_in(functions, worker, true, reply);
}

static void ask(void *state, const struct strategy *strategy, const struct request *request,
                struct reply *reply)
{
    struct function_runner *const functions = state;
    const bool is_counted = request->task == TASK_COUNT || request->task == TASK_SEARCH;
    const struct code *const code = is_counted ? &strategy->counted : &strategy->timed;
    const uint32_t round = request->task == TASK_TRACE ? 0 : functions->round;
    struct worker *const worker = worker_for(functions, code, round);
    if (!prepare(functions, worker, request->needs_same_inputs, reply))
        return;
    enum input_origin origin = INPUTS_SAME;
    if (worker->has_lent_inputs)
        origin = INPUTS_LENT;
    else if (worker != present_worker(functions) &&
             worker->inputs_digest != functions->inputs_digest)
        origin = INPUTS_DIFFERENT;
    const struct request_message message = {.code = *code, .round = round, .request = *request};
    const size_t board_bytes = request->board ? sizeof *request->board : 0;
    const bool has_board =
        pwrite(functions->loan, request->board, board_bytes, 0) == (ssize_t)board_bytes;
    if (has_board)
        (void)send_request(worker, message, reply);
    if (!has_board ||
        pread(functions->loan, request->board, board_bytes, 0) != (ssize_t)board_bytes)
        reply_set(reply, CAUSE_NO_MEMORY, "there is no memory for a search");
    show_printed(functions, strategy->name, reply);
    reply->origin = origin;
}

static void end_round(void *state)
{
    struct function_runner *const functions = state;
    for (size_t i = 0; i < functions->worker_count; i++)
        (void)stop(functions->workers[i]);
    if (functions->loan > 0)
        (void)close(functions->loan);
    if (functions->printed > 0)
        (void)close(functions->printed);
    unpin(functions);
    pool_free(&functions->pool);
    *functions = (struct function_runner){.all_cores = functions->all_cores,
                                          .heard = functions->heard,
                                          .round = functions->round + 1};
}

struct runner function_runner_open(struct function_runner *functions)
{
    *functions = (struct function_runner){0};
    system_allow_large_stack(); /* a worker must have that as it starts */
    (void)sched_getaffinity(0, sizeof functions->all_cores, &functions->all_cores);
    return (struct runner){.open = open_case,
                           .ask = ask,
                           .end_round = end_round,
                           .now = clock_awake,
                           .are_cores_taken = cores_are_taken,
                           .state = functions};
}
