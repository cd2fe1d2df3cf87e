#include <signal.h>
#include <time.h>

#include "support/process.h"

static volatile sig_atomic_t flag, was_stopped, pipe_was_closed;
static struct error reason = {EXIT_INTERRUPTED, "interrupted"};

static void exit_now(int signal_number)
{
    (void)signal_number;
    _exit(EXIT_INTERRUPTED);
}

static void set_flag(int signal_number)
{
    (void)signal_number;
    flag = 1;
}

static void note_closed_pipe(int signal_number)
{
    (void)signal_number;
    pipe_was_closed = 1;
}

static void note_stop(int signal_number)
{
    (void)signal_number;
    was_stopped = 1;
}

/* sigaction fails only for a signal that does not exist. */
static void handle(int signal_number, void (*handler)(int))
{
    const struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    (void)sigaction(signal_number, &action, NULL);
}

void interrupt_exits(void)
{
    handle(SIGINT, exit_now);
    handle(SIGPIPE, SIG_DFL);
    handle(SIGCHLD, SIG_DFL);
    handle(SIGCONT, note_stop);
    handle(SIGXFSZ, SIG_IGN); /* a file size limit then fails the write, with its cause */
}

void interrupt_defers(void)
{
    handle(SIGINT, set_flag);
    handle(SIGTERM, set_flag);
    handle(SIGPIPE, note_closed_pipe);
    struct sigaction hangup = {0};
    (void)sigaction(SIGHUP, NULL, &hangup);
    if (hangup.sa_handler != SIG_IGN) /* as it is under nohup */
        handle(SIGHUP, set_flag);
}

void end_if_pipe_was_closed(void)
{
    handle(SIGPIPE, SIG_DFL);
    if (pipe_was_closed)
        (void)raise(SIGPIPE);
}

void interrupt_with(const struct error *trouble)
{
    if (!flag)
        error_set(&reason, EXIT_FAILED, "%s", trouble->message);
    flag = 1;
}

bool interrupted(void)
{
    return flag;
}

bool not_interrupted(struct error *error)
{
    return !flag || FAIL(error, reason.status, "%s", reason.message);
}

double clock_now(void)
{
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double clock_awake(void)
{
    static double awake, last_read;
    const double now = clock_now();
    if (was_stopped || last_read == 0) {
        was_stopped = 0;
        last_read = clock_now(); /* the stop may have come after `now` */
    } else {
        awake += now - last_read;
        last_read = now;
    }
    return awake;
}
