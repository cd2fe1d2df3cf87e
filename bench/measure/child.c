#include "measure/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "measure/shim/shim.h"
#include "measure/worker.h"
#include "support/files.h"
#include "support/interrupt.h"
#include "support/system.h"

enum { SOCKET = 3, SURVEY_SECONDS = 600 };

/* All of this only makes the child a better neighbour, so a refusal is no reason to stop. */
static void confine(void)
{
    (void)prctl(PR_SET_PDEATHSIG, SIGKILL);
    (void)signal(SIGINT, SIG_IGN); /* the parent decides when we stop */
    (void)signal(SIGTERM, SIG_DFL);
    (void)setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    (void)dup2(STDERR_FILENO, STDOUT_FILENO); /* a strategy's debugging is not a result */
    const int score = open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC);
    (void)write_all(score, "1000", 4);
    (void)close(score);
#ifndef WALKBENCH_SANITIZED
    /* For a strategy that calls malloc itself. A sanitizer's shadow memory would count too. */
    const rlim_t spare = system_spare_memory() / 6 * 7;
    (void)setrlimit(RLIMIT_DATA, &(struct rlimit){spare, spare});
#endif
}

static size_t bytes_in_use(const struct reply *reply)
{
    return offsetof(struct reply, answers) + reply->inputs * sizeof *reply->answers;
}

_Noreturn static void serve(const struct site *site, int socket, pid_t parent)
{
    /* The child keeps no hold on samples.csv, whose lock must end with the parent. */
    if (dup2(socket, SOCKET) < 0)
        _exit(EXIT_FAILED);
    closefrom(SOCKET + 1);
    confine();
    worker_pin_allocator();
    struct worker worker;
    struct request request;
    struct reply reply;
    worker_open(&worker, site, &reply);
    while (getppid() == parent && send(SOCKET, &reply, bytes_in_use(&reply), MSG_NOSIGNAL) > 0 &&
           recv(SOCKET, &request, sizeof request, 0) > 0)
        worker_serve(&worker, &request, &reply);
    _exit(EXIT_DONE);
}

static int end_child(struct child *child)
{
    int status = 0;
    if (child->id > 0) {
        (void)kill(child->id, SIGKILL);
        (void)waitpid(child->id, &status, 0);
        (void)close(child->socket);
    }
    child->id = 0;
    return status;
}

static void await_reply(struct child *child, double patience, struct reply *reply)
{
    const bool stirred =
        wait_for_event(&(struct pollfd){child->socket, POLLIN, 0}, 1, clock_now() + patience);
    if (stirred && recv(child->socket, reply, sizeof *reply, 0) > 0) {
        /* A strategy that failed may have damaged the process for the next. */
        if (reply->status == STATUS_WRONG || reply->status == STATUS_CRASHED)
            (void)end_child(child);
        return;
    }
    const int status = end_child(child);
    *reply = (struct reply){0};
    if (interrupted())
        reply->status = STATUS_UNPLANNED;
    else if (!stirred)
        reply_refuse(reply, STATUS_TIMEOUT, "no answer in %.3g s", patience);
    else if (!WIFSIGNALED(status))
        reply_refuse(reply, STATUS_CRASHED, "it exited with status %d", WEXITSTATUS(status));
    else
        reply_refuse(reply, STATUS_CRASHED, "%s%s", strsignal(WTERMSIG(status)),
                     WTERMSIG(status) == SIGKILL ? ", perhaps for want of memory" : "");
}

static void start_child(struct child *child, const struct site *site, struct reply *survey)
{
    int ends[2];
    *survey = (struct reply){0};
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) {
        reply_refuse(survey, STATUS_CRASHED, "cannot start a process: %s", strerror(errno));
        return;
    }
    const pid_t parent = getpid();
    *child = (struct child){fork(), ends[0]};
    if (child->id == 0)
        serve(site, ends[1], parent);
    if (child->id < 0) {
        reply_refuse(survey, STATUS_CRASHED, "cannot start a process: %s", strerror(errno));
        (void)close(ends[0]);
    }
    (void)close(ends[1]);
    if (child->id > 0)
        await_reply(child, SURVEY_SECONDS, survey);
    if (survey->status != STATUS_OK)
        (void)end_child(child);
}

static void ask(void *state, const struct site *site, const struct request *request,
                struct reply *reply)
{
    struct child *const child = state;
    if (request->task == TASK_SURVEY)
        (void)end_child(child);
    if (!child->id)
        start_child(child, site, reply);
    if (child->id && request->task != TASK_SURVEY) {
        (void)send(child->socket, request, sizeof *request,
                   MSG_NOSIGNAL); /* if it is dead, we hear */
        await_reply(child, request->patience, reply);
    }
}

static void leave(void *state)
{
    (void)end_child(state);
}

static double now(void *state)
{
    (void)state;
    return clock_now();
}

static const char *do_nothing(void *state, uint64_t iterations)
{
    (void)state, (void)iterations;
    return NULL;
}

struct sampler child_sampler(struct child *child)
{
    /* The library may take a second to find the CPU's frequency. Children inherit the result. */
    double seconds = 0;
    (void)shim_time(do_nothing, NULL, 1, &seconds);
    *child = (struct child){0};
    return (struct sampler){ask, leave, now, child};
}
