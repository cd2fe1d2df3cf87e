#include "measure/processes.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "measure/worker/messages.h"
#include "support/child.h"
#include "support/cores.h"
#include "support/guard.h"
#include "support/interrupt.h"

enum { BUILT_IN_INPUT_SECONDS = 600, SLACK_SECONDS = 60 };
static const double SECONDS_PER_ITEM = 1e-6;

/* Returns an errno, or 0. Under its guard, the round's signals cannot reach us. */
static int spawn_round(int socket, pid_t *guard)
{
    _Static_assert(ROUND_SOCKET == 3, "the socket follows the standard streams");
    const int no_input = open("/dev/null", O_RDONLY | O_CLOEXEC);
    if (no_input < 0)
        return errno;
    /* What a strategy prints is debugging, not a result. */
    const struct launch launch = {.program = "/proc/self/exe",
                                  .arguments =
                                      (const char *const[]){"walkbench", ROUND_COMMAND, NULL},
                                  .descriptors = {no_input, STDERR_FILENO, STDERR_FILENO, socket},
                                  .descriptor_count = 4};
    const int cause = guard_start(&launch, guard);
    (void)close(no_input);
    return cause;
}

static bool start_round(struct processes *processes, struct reply *reply)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return reply_set(reply, CAUSE_CANNOT_START, "cannot start a process: %s", strerror(errno));
    processes->socket = ends[0];
    const int cause = spawn_round(ends[1], &processes->round);
    (void)close(ends[1]); /* a socket holds nothing that a failed close could lose */
    if (cause == 0)
        return true;
    (void)close(ends[0]);
    processes->round = 0;
    return reply_set(reply, CAUSE_CANNOT_START, "cannot start a process: %s", strerror(cause));
}

static void unpin(const struct processes *processes)
{
    (void)sched_setaffinity(0, sizeof processes->all_cores, &processes->all_cores);
}

/* Returns the status of waitpid. */
static int stop_round(struct processes *processes)
{
    int status = 0;
    if (processes->round) {
        status = guard_stop(processes->round);
        (void)close(processes->socket);
    }
    unpin(processes);
    processes->round = 0;
    processes->case_is_open = false;
    return status;
}

/* A message that could not be sent shows here too, as the end of the round's process. */
static void await_reply(struct processes *processes, double timeout, struct reply *reply)
{
    struct pollfd socket = {.fd = processes->socket, .events = POLLIN};
    const bool stirred = wait_for_event(&socket, 1, clock_awake() + timeout);
    if (stirred && receive_reply(processes->socket, reply))
        return;
    const int status = stop_round(processes);
    memset(reply, 0, reply_bytes(0));
    if (interrupted()) {
        reply->status = STATUS_UNPLANNED;
    } else if (!stirred) {
        reply_set(reply, CAUSE_HUNG, CHILD_TIMEOUT_CAUSE "%.3g s", timeout);
    } else {
        reply_set(reply, CAUSE_DIED, "it died");
        describe_exit(status, reply->detail, sizeof reply->detail);
    }
}

static size_t operation_index(const struct case_spec *spec)
{
    size_t index = 0;
    while (spec->plan->all_operations[index] != spec->operation->operation)
        index++;
    return index;
}

static double input_timeout(const struct case_spec *spec)
{
    if (!is_own(spec->operation->operation))
        return BUILT_IN_INPUT_SECONDS;
    return spec->plan->timeout + SECONDS_PER_ITEM * (double)spec->size;
}

static void open_case(void *state, const struct case_spec *spec, struct reply *inputs)
{
    struct processes *const processes = state;
    const struct workload *const workload = spec->workload;
    processes->spec = *spec;
    memset(inputs, 0, reply_bytes(0));
    unpin(processes);
    if (processes->case_is_open)
        (void)send_bytes(processes->socket, &(struct request_message){.closes_case = true},
                         sizeof(struct request_message));
    if (!processes->round && !start_round(processes, inputs))
        return;
    const struct case_message message = {
        .own = spec->operation->operation->source.module,
        .operation = operation_index(spec),
        .workload =
            workload->text ? NO_INDEX : (size_t)(workload - spec->operation->operation->workloads),
        .size = spec->size,
        .seed = spec->plan->seed,
        .text_bytes = workload->length,
        .count = spec->plan->has_programs, /* a new process has learnt no input */
        .variant = spec->plan->variant,
        .context = spec->plan->context};
    (void)send_bytes(processes->socket, &message, sizeof message);
    (void)send_bytes(processes->socket, workload->text, workload->length);
    processes->case_is_open = true;
    await_reply(processes, input_timeout(spec), inputs);
    /* No strategy has run yet, so none has failed. */
    if (status_is_failure(inputs->status))
        reply_set(inputs,
                  inputs->cause == CAUSE_HUNG ? CAUSE_GENERATOR_HUNG : CAUSE_GENERATOR_FAILED,
                  "the generator failed: %s", inputs->detail);
    /* We only run between samples. Doing so on their core keeps it awake, and at one pace. */
    if (inputs->status == STATUS_OK)
        cores_pin(inputs->core);
}

static void ask(void *state, const struct strategy *strategy, const struct request *request,
                struct reply *reply)
{
    struct processes *const processes = state;
    const struct case_spec spec = processes->spec;
    /* The request before this one may have brought down the whole round. */
    if (!processes->case_is_open) {
        open_case(processes, &spec, reply);
        if (reply->status != STATUS_OK)
            return;
    }
    struct request_message message = {.code = strategy->code, .request = *request};
    message.code.built_in = spec.plan->built_in;
    message.code.operation = operation_index(&spec);
    (void)send_bytes(processes->socket, &message, sizeof message);
    await_reply(processes, 2 * request->timeout + SLACK_SECONDS, reply);
}

static void end_round(void *state)
{
    (void)stop_round(state);
}

static double now(void *state)
{
    (void)state;
    return clock_awake();
}

struct sampler process_sampler(struct processes *processes)
{
    *processes = (struct processes){0};
    (void)sched_getaffinity(0, sizeof processes->all_cores, &processes->all_cores);
    return (struct sampler){
        .open = open_case, .ask = ask, .end_round = end_round, .now = now, .state = processes};
}
