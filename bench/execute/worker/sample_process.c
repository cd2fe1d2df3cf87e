#include <dlfcn.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/single_threaded.h>

#include "execute/search/stage.h"
#include "execute/worker/heap.h"
#include "execute/worker/worker.h"
#include "support/machine.h"
#include "support/process.h"

static const char LOST_THREADS[] =
    "; it may be waiting for threads that were started before its first call, and that its process "
    "lacks. Start them in that call";

/* For the signal handler. */
static struct caller caller;
static struct reply *pending_reply;
static uintptr_t stack_start, stack_limit; /* no limit: 0 */

static void set_cause(enum cause cause, const char *detail)
{
    memcpy(pending_reply->detail, detail, strlen(detail) + 1);
    pending_reply->cause = cause;
    pending_reply->status = status_of(cause);
}

static void name_cause(int signal_number, siginfo_t *fault, void *unused)
{
    (void)unused;
    const bool was_forbidden = fault->si_code == SEGV_ACCERR && !pending_reply->is_testing;
    if (signal_number == SIGXFSZ)
        set_cause(CAUSE_NO_ROOM_FOR_TEXT, "its text does not fit in memory");
    else if (was_forbidden && arena_contains(&caller.inputs->arena, fault->si_addr))
        set_cause(CAUSE_STRAY_WRITE, caller.inputs->problem->wording->wrote_input);
    else if (was_forbidden && guarded_contains(&caller.space.table, fault->si_addr))
        set_cause(CAUSE_STRAY_WRITE, caller.space.overrun);
    else if (stack_start - (uintptr_t)fault->si_addr - stack_limit / 2 < 2 * stack_limit)
        set_cause(CAUSE_DIED, "it overflowed its stack");
    (void)raise(signal_number);
}

void walkbench_threw(const char *message)
{
    if (!pending_reply) {
        (void)dprintf(STDERR_FILENO, "it threw an exception: %s\n", message); /* a generator did */
        return;
    }
    reply_set(pending_reply, CAUSE_DIED, "it threw an exception: %.300s", message);
}

/* A pool of threads is still there to count, and any others show in the processor time. */
static double cores_used_since(double start)
{
    struct rusage own = {0}, children = {0};
    (void)getrusage(RUSAGE_SELF, &own);
    (void)getrusage(RUSAGE_CHILDREN, &children);
    const double processor = processor_seconds_in(&own) + processor_seconds_in(&children);
    return fmax(processor / (clock_now() - start),
                strtod(system_field(&(struct pool){0}, "/proc/self/status", "Threads"), NULL));
}

static void watch_for_faults(struct reply *reply)
{
    const struct sigaction action = {.sa_sigaction = name_cause,
                                     .sa_flags = (int)(SA_SIGINFO | SA_RESETHAND | SA_ONSTACK)};
    static char spare_stack[1 << 16];
    (void)sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    struct rlimit stack = {0};
    (void)getrlimit(RLIMIT_STACK, &stack);
    stack_start = (uintptr_t)__builtin_frame_address(0);
    stack_limit = stack.rlim_cur == RLIM_INFINITY ? 0 : stack.rlim_cur;
    pending_reply = reply;
    (void)sigaction(SIGSEGV, &action, NULL);
    (void)sigaction(SIGXFSZ, &action, NULL);
    /* A checked call's text is kept in memory. The limit is refused if it is lower already. */
    const rlim_t bytes = caller.inputs->spare_memory / 2;
    (void)setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
}

/* OpenMP is there only if the strategy's code has brought it. */
static void limit_threads(uint32_t threads)
{
    void (*set_threads)(int) = NULL;
    *(void **)&set_threads = dlsym(RTLD_DEFAULT, "omp_set_num_threads");
    if (set_threads)
        set_threads((int)threads);
    caller.calls.context.threads = threads;
}

static void serve(const void *state, void *result)
{
    const struct sample_job *const job = state;
    const struct request *const request = &job->message.request;
    const struct code *const code = &job->message.code;
    struct reply *const reply = result;
    const double start = clock_now();
    child_restart_timeout(request->timeout);
    (void)close(WORKER_SOCKET);
    struct search_board *const board =
        request->task == TASK_SEARCH
            ? mmap(NULL, sizeof *board, PROT_READ | PROT_WRITE, MAP_SHARED, WORKER_LOAN, 0)
            : NULL;
    (void)close(WORKER_LOAN);
    if (request->task != TASK_TIME || request->is_threaded)
        (void)sched_setaffinity(0, sizeof job->all_cores, &job->all_cores);
    if (!caller_open(&caller, job->inputs, job->context, reply))
        return;
    const char *const failure =
        find_callee(job->inputs->problem, code, job->message.round, &caller.calls.callee);
    if (failure) {
        reply_set(reply, CAUSE_CANNOT_START, "cannot load it: %s", failure);
        return;
    }
    const bool is_alone = request->task == TASK_COUNT || request->task == TASK_PROFILE ||
                          request->task == TASK_LEARN || board;
    limit_threads(is_alone ? 1 : job->context.threads);
    reply->digest = caller.inputs->digest;
    watch_for_faults(reply);
    if (request->task == TASK_TIME || request->task == TASK_TRACE || request->task == TASK_LEARN)
        fill_heap_holes();
    if (!board)
        caller_serve(&caller, request, reply);
    else if (board != MAP_FAILED)
        search_stage(&caller, job->workload, board);
    reply->cores = has_started_helpers() ? cores_used_since(start) : 0;
}

void sample_process_run(const struct sample_job *job, struct reply *reply)
{
    const struct request *const request = &job->message.request;
    uint32_t answers =
        request->task == TASK_CHECK || request->task == TASK_MATCH ? job->inputs->count : 0;
    if (request->task == TASK_SHOW)
        answers = MAX_INPUTS;
    if (request->task == TASK_TRACE)
        answers = TRACE_ANSWERS;
    module_preload(&job->message.code, job->message.round);
    /* The child changes its timeout as it goes. The first sets how closely it is watched. */
    struct child_call call = {.function = serve,
                              .state = job,
                              .result = reply,
                              .result_bytes = reply_bytes(answers),
                              .timeout = request->task == TASK_CHECK ? request->deadline
                                                                     : request->timeout};
    const enum child_end end = child_call(&call);
    /* The strategy could reach the reply, so nothing in it may lead the parent astray. */
    reply->inputs = reply->inputs < answers ? reply->inputs : answers;
    reply->detail[sizeof reply->detail - 1] = '\0';
    const char *testing = job->inputs->problem->is_right
                              ? ", while .is_right was testing its answer"
                              : ", while its answer was being compared";
    if (reply->is_scoring)
        testing = ", while .score was measuring its answer";
    const char *const place = reply->is_testing ? testing : "";
    const char *const advice =
        __libc_single_threaded ? job->inputs->problem->wording->after_hang : LOST_THREADS;
    if ((uint32_t)reply->cause >= CAUSE_COUNT || reply->status != status_of(reply->cause))
        reply_set(reply, CAUSE_DIED, "it wrote to memory that is not its own");
    else if (end == CHILD_TIMED_OUT)
        reply_set(reply, CAUSE_HUNG, "%s%s", call.cause, *place ? place : advice);
    else if (end == CHILD_DIED && reply->status == STATUS_OK)
        reply_set(reply, CAUSE_DIED, "%s%s", call.cause, place);
    else if (end == CHILD_DIED)
        reply_set(reply, reply->cause, "%s%s", reply->detail, place);
}
