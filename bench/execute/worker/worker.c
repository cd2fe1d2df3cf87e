#include <malloc.h>
#include <pthread.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "execute/shim/shim.h"
#include "execute/worker/caller.h"
#include "execute/worker/heap.h"
#include "execute/worker/worker.h"
#include "problem/load.h"
#include "support/machine.h"
#include "support/process.h"

enum { THREAD_STACK = 8 << 20 };
enum { CASE_CLOSED = 99 }; /* an exit status that a generator is unlikely to use */

/* All of this only makes the process a better neighbour, so a refusal is no reason to stop. */
static void confine(void)
{
    (void)signal(SIGTTOU, SIG_IGN); /* outside the terminal's process group, it may still print */
    (void)setvbuf(stdout, NULL, _IONBF,
                  0); /* or a generator's printf would put its buffer among the inputs */
    system_offer_to_be_killed();
    /* For a strategy that calls malloc itself. Static arrays are counted before they are used. */
    const rlim_t most = system_data_in_use() + system_spare_memory() / 6 * 7;
    (void)setrlimit(RLIMIT_DATA, &(struct rlimit){most, most});
    /* The large stack is for the first thread alone, as that of any other counts as data. */
    pthread_attr_t threads;
    if (pthread_attr_init(&threads) == 0 && pthread_attr_setstacksize(&threads, THREAD_STACK) == 0)
        (void)pthread_setattr_default_np(&threads);
    /* What a strategy starts is no worker, and gets only the user's part of the list. */
    const char *const preloaded = getenv("LD_PRELOAD");
    if (preloaded && strchr(preloaded, ':'))
        (void)setenv("LD_PRELOAD", strchr(preloaded, ':') + 1, 1);
}

static const char *receive_text(struct pool *pool, size_t bytes)
{
    char *const text = pool_array(pool, bytes + 1, 1);
    if (!receive_bytes(WORKER_SOCKET, text, bytes))
        _exit(EXIT_FAILED);
    return text;
}

/* NULL if this build has none of that name. */
static const struct workload *receive_workload(struct pool *pool, const struct problem *problem,
                                               const struct case_message *message)
{
    static struct workload fixed = {.source = &text_source};
    static struct worst worst;
    if (message->name_bytes > 0) {
        const struct workload *const named =
            generator_named(problem, receive_text(pool, message->name_bytes));
        const void *const draws = receive_text(pool, message->draw_count * sizeof(uint64_t));
        if (!named || !message->has_draws)
            return named;
        worst = (struct worst){.sizes = {message->recipe.size},
                               .draws = {{draws, message->draw_count}}};
        fixed = *named;
        fixed.worst = &worst;
        return &fixed;
    }
    fixed.text = receive_text(pool, message->text_bytes);
    fixed.length = message->text_bytes;
    return &fixed;
}

_Noreturn static void serve_case(const struct problem *problem, const struct case_message *message)
{
    static struct case_inputs inputs;
    static struct reply reply;
    struct pool pool = {0};
    struct params params = message->recipe.params;
    params_use(&params);
    struct sample_job job = {.inputs = &inputs,
                             .workload = receive_workload(&pool, problem, message),
                             .context = message->context,
                             .all_cores = message->all_cores};
    /* With OMP_PROC_BIND set, OpenMP has pinned the process to one core. */
    (void)sched_setaffinity(0, sizeof job.all_cores, &job.all_cores);
    case_inputs_make(&inputs, problem, job.workload, &message->recipe, &reply);
    if (message->needs_portable_digest)
        reply.opened.portable_digest =
            module_digest_portable(inputs.arena.start, inputs.starts[inputs.count]);
    /* Memory that the generator has freed would make every fork slower. */
    (void)malloc_trim(0);
    pin_allocator();
    /* Cores differ in pace from moment to moment, so a case keeps the one that it was given. */
    reply.opened.core = message->core < 0 ? sched_getcpu() : message->core;
    cores_pin(reply.opened.core);
    while (send_reply(WORKER_SOCKET, &reply) &&
           receive_bytes(WORKER_SOCKET, &job.message, sizeof job.message)) {
        if (job.message.closes_case)
            _exit(CASE_CLOSED);
        if (job.message.request.task == TASK_LEND)
            case_inputs_lend(&inputs, WORKER_LOAN, &reply);
        else
            sample_process_run(&job, &reply);
    }
    _exit(EXIT_FAILED);
}

int walkbench_serve(const struct problem *const *problems, char **argv)
{
    if (argv[1])
        description_serve(NULL, argv[1]);

    confine();
    shim_start();
    struct case_message message;
    while (receive_bytes(WORKER_SOCKET, &message, sizeof message)) {
        const pid_t child = fork_dependent();
        if (child == 0)
            serve_case(problems[message.problem], &message);
        int status = 0;
        if (child < 0 || waitpid(child, &status, 0) < 0)
            _exit(EXIT_FAILED);
        if (!WIFEXITED(status) || WEXITSTATUS(status) != CASE_CLOSED)
            exit_as(status); /* which is how the parent learns the cause */
    }
    _exit(EXIT_DONE);
}

int walkbench_serve_file(const struct wb_problem *problem, char **argv)
{
    if (argv[1])
        description_serve(problem, argv[1]);
    static struct pool pool;
    const struct problem *const loaded = problem_from_file(&pool, problem, &(struct error){0});
    return loaded ? walkbench_serve(&loaded, argv) : EXIT_FAILED;
}

/* AddressSanitizer would refuse to start after the worker's library. It fixes this name. */
const char *sanitizer_options(void) __asm__("__asan_default_options");
__attribute__((no_sanitize("address", "undefined"))) const char *sanitizer_options(void)
{
    return "verify_asan_link_order=0";
}
