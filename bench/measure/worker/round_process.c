#include "measure/worker/round_process.h"

#include <fcntl.h>
#include <malloc.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "load/operation.h"
#include "measure/shim/shim.h"
#include "measure/worker/caller.h"
#include "measure/worker/sample_process.h"
#include "support/child.h"
#include "support/cores.h"
#include "support/files.h"
#include "support/system.h"

enum { CASE_CLOSED = 99 }; /* an exit status that a generator is unlikely to use */

/* All of this only makes the process a better neighbour, so a refusal is no reason to stop. */
static void confine(void)
{
    (void)signal(SIGTTOU, SIG_IGN); /* outside the terminal's process group, it may still print */
    (void)setvbuf(stdout, NULL, _IONBF,
                  0); /* or a generator's printf would put its buffer among the inputs */
    (void)setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    const int score = open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC);
    (void)write_all(score, "1000", 4);
    (void)close(score);
#ifndef WALKBENCH_SANITIZED
    /* For a strategy that calls malloc itself. A sanitizer's shadow memory would count too. */
    const rlim_t spare = system_spare_memory() / 6 * 7;
    (void)setrlimit(RLIMIT_DATA, &(struct rlimit){spare, spare});
#endif
}

static const struct operation *operation_for(struct pool *pool, const struct case_message *message,
                                             const struct operation *const *built_in)
{
    if (!message->own.timed)
        return built_in[message->operation];
    const struct wb_problem *const problem = module_load_problem(message->own, false);
    return problem ? operation_load(pool, problem, &(struct error){0}) : NULL;
}

_Noreturn static void serve_case(const struct operation *const *built_in,
                                 const struct case_message *message)
{
    static struct case_inputs inputs;
    static struct reply reply;
    struct pool pool = {0};
    char *const text = pool_array(&pool, message->text_bytes + 1, 1);
    const struct workload fixed = {.text = text, .length = message->text_bytes};
    const struct operation *const operation = operation_for(&pool, message, built_in);
    if (!operation || !receive_bytes(ROUND_SOCKET, text, message->text_bytes))
        _exit(EXIT_FAILED);
    const struct case_recipe recipe = {.operation = operation,
                                       .workload = message->workload == NO_INDEX
                                                       ? &fixed
                                                       : &operation->workloads[message->workload],
                                       .size = message->size,
                                       .seed = message->seed,
                                       .count = message->count,
                                       .variant = message->variant};
    struct sample_job job = {.recipe = &recipe, .inputs = &inputs, .context = message->context};
    case_inputs_make(&inputs, &recipe, &reply);
    /* Memory that the generator has freed would make every fork slower. */
    (void)malloc_trim(0);
    pin_allocator();
    /* Cores differ in pace from moment to moment, so a case keeps the one that it was given. */
    (void)sched_getaffinity(0, sizeof job.all_cores, &job.all_cores);
    reply.core = sched_getcpu();
    cores_pin(reply.core);
    while (send_reply(ROUND_SOCKET, &reply) &&
           receive_bytes(ROUND_SOCKET, &job.message, sizeof job.message)) {
        if (job.message.closes_case)
            _exit(CASE_CLOSED);
        sample_process_run(&job, &reply);
    }
    _exit(EXIT_FAILED);
}

void round_process_serve(const struct operation *const *operations)
{
    confine();
    shim_start();
    struct case_message message;
    while (receive_bytes(ROUND_SOCKET, &message, sizeof message)) {
        const pid_t child = fork_dependent();
        if (child == 0)
            serve_case(operations, &message);
        int status = 0;
        if (child < 0 || waitpid(child, &status, 0) < 0)
            _exit(EXIT_FAILED);
        if (!WIFEXITED(status) || WEXITSTATUS(status) != CASE_CLOSED)
            exit_as(status); /* which is how the parent learns the cause */
    }
    _exit(EXIT_DONE);
}
