#include "execute/worker/sample_process.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/single_threaded.h>
#include <unistd.h>

#include "execute/worker/caller.h"
#include "execute/worker/program_caller.h"
#include "support/child.h"

/* For the signal handler. */
static struct caller caller;
static struct reply *pending_reply;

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
        set_cause(CAUSE_STRAY_WRITE,
                  caller.function
                      ? "it wrote to its input, which is read-only unless the problem is .in_place"
                      : "it wrote to its input, which is read-only");
    else if (was_forbidden && guarded_contains(&caller.space.table, fault->si_addr))
        set_cause(CAUSE_STRAY_WRITE, caller.space.overrun);
    (void)raise(signal_number);
}

static bool has_run_in_parallel(void)
{
    struct rusage children = {0};
    (void)getrusage(RUSAGE_CHILDREN, &children);
    return !__libc_single_threaded || children.ru_minflt > 0;
}

static void watch_for_faults(struct reply *reply)
{
    const struct sigaction action = {.sa_sigaction = name_cause,
                                     .sa_flags = (int)(SA_SIGINFO | SA_RESETHAND)};
    pending_reply = reply;
    (void)sigaction(SIGSEGV, &action, NULL);
    (void)sigaction(SIGXFSZ, &action, NULL);
    /* A checked call's text is kept in memory. The limit is refused if it is lower already. */
    const rlim_t bytes = caller.inputs->spare_memory / 2;
    (void)setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
}

static bool load_strategy(const struct code *code, struct reply *reply)
{
    if (!code->module) {
        caller.function = caller.inputs->operation->problem->strategies[code->index].function;
        return true;
    }
    const void *strategy = NULL;
    const char *const failure = module_load(code, &strategy);
    caller.strategy = strategy;
    return !failure || reply_set(reply, CAUSE_CANNOT_START, "cannot load it: %s", failure);
}

static void serve(const void *state, void *result)
{
    const struct sample_job *const job = state;
    const struct request *const request = &job->message.request;
    const struct code *const code = &job->message.code;
    struct reply *const reply = result;
    (void)close(WORKER_SOCKET);
    (void)close(WORKER_LOAN);
    if (request->task != TASK_TIME || request->is_threaded || code->program)
        (void)sched_setaffinity(0, sizeof job->all_cores, &job->all_cores);
    if (code->program) {
        serve_program(job, reply);
        return;
    }
    caller = (struct caller){.inputs = job->inputs,
                             .context = job->context,
                             .counts_malloc = !code->module || code->module != code->library};
    if (!load_strategy(code, reply))
        return;
    if (!answer_space_open(&caller.space, caller.inputs->operation, caller.inputs->answer_bytes,
                           reply))
        return;
    reply->digest = caller.inputs->digest;
    watch_for_faults(reply);
    caller_serve(&caller, request, reply);
    reply->is_threaded = has_run_in_parallel();
}

static bool is_within_limits(const struct sample_job *job)
{
    const struct case_recipe *const recipe = job->recipe;
    return judge_allows(recipe->operation, recipe->workload, recipe->size, recipe->seed);
}

void sample_process_run(const struct sample_job *job, struct reply *reply)
{
    const uint32_t answers = job->message.request.task == TASK_CHECK ? job->inputs->count : 0;
    struct child_call call = {.function = serve,
                              .state = job,
                              .result = reply,
                              .result_bytes = reply_bytes(answers),
                              .timeout = job->message.request.timeout};
    const enum child_end end = child_call(&call);
    /* The strategy could reach the reply, so nothing in it may lead the parent astray. */
    reply->inputs = answers;
    reply->detail[sizeof reply->detail - 1] = '\0';
    const char *const place = reply->is_testing ? ", while .is_right was testing its answer" : "";
    const char *const advice =
        is_own(job->recipe->operation) ? "; if it is only slow, give it a .largest n" : "";
    if ((uint32_t)reply->cause >= CAUSE_COUNT || reply->status != status_of(reply->cause))
        reply_set(reply, CAUSE_DIED, "it wrote to memory that is not its own");
    else if (end == CHILD_TIMED_OUT)
        reply_set(reply, CAUSE_HUNG, "%s%s", call.cause, *place ? place : advice);
    else if (end == CHILD_DIED && reply->status == STATUS_OK)
        reply_set(reply, CAUSE_DIED, "%s%s", call.cause, place);
    if (job->message.code.program && status_is_failure(reply->status) && !is_within_limits(job)) {
        reply_set(reply, reply->cause, "beyond the judge's limits, %s", reply->detail);
        reply->cause = CAUSE_BEYOND_LIMITS;
    }
}
