#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include "support/process.h"

struct shared {
    bool returned;
    _Atomic uint64_t restarts; /* of the timeout */
    _Atomic double timeout;
    max_align_t result[];
};

static struct shared *with_parent; /* in a child */

pid_t fork_dependent(void)
{
    const pid_t parent = getpid();
    const pid_t child = fork();
    if (child == 0) {
        (void)prctl(PR_SET_PDEATHSIG, SIGKILL); /* fails only for a signal that does not exist */
        if (getppid() != parent)
            _exit(EXIT_FAILED);
    }
    return child;
}

void exit_as(int status)
{
    if (WIFSIGNALED(status)) {
        sigset_t cause;
        (void)sigemptyset(&cause);
        (void)sigaddset(&cause, WTERMSIG(status));
        (void)prctl(PR_SET_DUMPABLE, 0); /* it is not we who crashed */
        (void)signal(WTERMSIG(status), SIG_DFL);
        (void)sigprocmask(SIG_UNBLOCK, &cause, NULL);
        (void)raise(WTERMSIG(status));
    }
    _exit(WEXITSTATUS(status));
}

void describe_exit(int status, char *cause, size_t size)
{
    if (!WIFSIGNALED(status))
        (void)snprintf(cause, size, "it exited with status %d", WEXITSTATUS(status));
    else if (WTERMSIG(status) == SIGKILL)
        (void)snprintf(cause, size, "it was killed, perhaps for want of memory");
    else
        (void)snprintf(cause, size, "%s", strsignal(WTERMSIG(status)));
}

void child_restart_timeout(double seconds)
{
    if (!with_parent)
        return;
    with_parent->timeout = seconds;
    with_parent->restarts++;
}

static bool wait_for_exit(pid_t child, const sigset_t *exits, const struct shared *shared,
                          double timeout, int *status)
{
    struct deadline deadline = {.process = child, .seconds = timeout};
    const struct timespec step = {.tv_nsec = (int64_t)(1e9 * deadline_step(&deadline))};
    for (uint64_t restarts = 0; waitpid(child, status, WNOHANG) == 0;) {
        if (restarts != shared->restarts) {
            restarts = shared->restarts;
            deadline = (struct deadline){.process = child, .seconds = shared->timeout};
        }
        if (deadline_has_passed(&deadline) || interrupted())
            return false;
        (void)sigtimedwait(exits, NULL, &step);
    }
    return true;
}

static enum child_end fail_to_start(struct child_call *call)
{
    (void)snprintf(call->cause, sizeof call->cause, "cannot start a process: %s", strerror(errno));
    return CHILD_DIED;
}

static enum child_end run_child(struct child_call *call, struct shared *shared)
{
    sigset_t exits, before;
    (void)sigemptyset(&exits);
    (void)sigaddset(&exits, SIGCHLD);
    (void)sigprocmask(SIG_BLOCK, &exits, &before);
    shared->timeout = call->timeout;
    const pid_t child = fork_dependent();
    if (child == 0) {
        (void)sigprocmask(SIG_SETMASK, &before, NULL);
        with_parent = shared;
        call->function(call->state, shared->result);
        shared->returned = true;
        _exit(EXIT_DONE);
    }
    int status = 0;
    const bool exited = child > 0 && wait_for_exit(child, &exits, shared, call->timeout, &status);
    (void)sigprocmask(SIG_SETMASK, &before, NULL);
    if (child < 0)
        return fail_to_start(call);
    if (!exited) {
        (void)snprintf(call->cause, sizeof call->cause, "no answer in %.3g s", shared->timeout);
        return CHILD_TIMED_OUT;
    }
    if (shared->returned)
        return CHILD_RETURNED;
    describe_exit(status, call->cause, sizeof call->cause);
    return CHILD_DIED;
}

enum child_end child_call(struct child_call *call)
{
    memset(call->result, 0, call->result_bytes);
    const size_t bytes = sizeof(struct shared) + call->result_bytes;
    struct shared *const shared =
        mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        return fail_to_start(call);
    struct pool pool = {0};
    const struct children before = orphans_adopt(&pool);
    const enum child_end end = run_child(call, shared);
    orphans_end(&pool, &before);
    pool_free(&pool);
    memcpy(call->result, shared->result, call->result_bytes);
    (void)munmap(shared, bytes);
    return end;
}
