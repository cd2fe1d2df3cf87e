#include "support/process.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/guard.h"
#include "support/interrupt.h"
#include "support/own_clock.h"

enum { KEPT_ERROR_BYTES = 1 << 16 }; /* at each end */
static const double QUICK_SECONDS = 0.05;

static void drain(struct pollfd *pipe, struct text *text)
{
    char chunk[1 << 16];
    if (pipe->fd < 0 || !pipe->revents)
        return;
    const ssize_t got = read(pipe->fd, chunk, sizeof chunk);
    if (got <= 0)
        pipe->fd = -1;
    else
        text_add_bytes(text, chunk, (size_t)got);
}

/* Some languages name an error at the top of a long trace, and others at the bottom. */
static void drop_middle(struct text *errors)
{
    const size_t kept = KEPT_ERROR_BYTES;
    if (errors->length <= 3 * kept)
        return;
    memmove(errors->at + kept, errors->at + errors->length - kept, kept + 1);
    errors->length = 2 * kept;
}

static bool has_exited(pid_t child)
{
    siginfo_t info = {0};
    if (waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0)
        return true;
    return info.si_pid != 0;
}

static bool is_flooding(const struct process *process, const struct process_result *result)
{
    if (result->output.length > process->max_output)
        return true;
    struct stat file;
    if (!process->watched_file || stat(process->watched_file, &file) != 0)
        return false;
    return (size_t)file.st_size > process->max_output;
}

/* The pipes alone cannot tell when it is over: a program may close them and go on, or exit and
 * leave them open in a process of its own. */
static enum process_end watch(const struct process *process, pid_t guard, struct pollfd pipes[2],
                              struct process_result *result)
{
    const double started = clock_now();
    struct deadline deadline = {.process = guard, .seconds = process->timeout};
    for (;;) {
        const bool exited = has_exited(guard);
        const bool closed = pipes[0].fd < 0 && pipes[1].fd < 0;
        bool arrived = false;
        if (exited)
            arrived = poll(pipes, 2, 0) > 0;
        else if (closed)
            (void)usleep(clock_now() < started + QUICK_SECONDS ? 50 : 1000);
        else
            arrived = deadline_poll(&deadline, pipes, 2);
        if (arrived) {
            drain(&pipes[0], &result->output);
            drain(&pipes[1], &result->errors);
            drop_middle(&result->errors);
        }
        if (is_flooding(process, result))
            return PROCESS_FLOODED;
        if (exited && !arrived)
            return PROCESS_EXITED;
        if (interrupted() || deadline_has_passed(&deadline))
            return PROCESS_TIMED_OUT;
    }
}

/* The program's ends of its three streams, and ours of those that are pipes. -1: not open. */
struct streams {
    int input, output[2], errors[2];
};

static bool open_streams(const struct process *process, struct streams *streams)
{
    *streams = (struct streams){.output = {-1, -1}, .errors = {-1, -1}};
    streams->input =
        open(process->input_file ? process->input_file : "/dev/null", O_RDONLY | O_CLOEXEC);
    if (streams->input < 0 || pipe2(streams->errors, O_CLOEXEC) != 0)
        return false;
    if (!process->output_file)
        return pipe2(streams->output, O_CLOEXEC) == 0;
    streams->output[1] = open(process->output_file, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    return streams->output[1] >= 0;
}

static void close_if_open(int descriptor)
{
    if (descriptor >= 0)
        (void)close(descriptor); /* we wrote nothing that a failed close could lose */
}

/* Returns an errno, or 0. */
static int start(const struct process *process, struct streams *streams, pid_t *guard)
{
    int cause = 0;
    if (open_streams(process, streams)) {
        const struct launch launch = {
            .program = process->arguments[0],
            .arguments = process->arguments,
            .environment = process->environment,
            .folder = process->folder,
            .descriptors = {streams->input, streams->output[1], streams->errors[1]},
            .descriptor_count = 3,
            .stand_in = process->stand_in,
            .state = process->state};
        cause = guard_start(&launch, guard);
    } else {
        cause = errno ? errno : EIO;
    }
    close_if_open(streams->input);
    close_if_open(streams->output[1]);
    close_if_open(streams->errors[1]);
    return cause;
}

bool process_run(const struct process *process, struct pool *pool, struct process_result *result,
                 struct error *error)
{
    *result = (struct process_result){.output.pool = pool, .errors.pool = pool};
    struct streams streams;
    pid_t guard = 0;
    const int cause = start(process, &streams, &guard);
    if (!cause) {
        struct pollfd pipes[] = {{.fd = streams.output[0], .events = POLLIN},
                                 {.fd = streams.errors[0], .events = POLLIN}};
        result->end = watch(process, guard, pipes, result);
        const int status = guard_stop(guard);
        if (result->end == PROCESS_EXITED && WIFSIGNALED(status))
            result->end = PROCESS_SIGNALLED;
        result->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    }
    close_if_open(streams.output[0]);
    close_if_open(streams.errors[0]);
    if (!not_interrupted(error))
        return false;
    if (cause)
        return FAIL(error, EXIT_FAILED, "cannot run %s: %s", process->arguments[0],
                    strerror(cause));
    return true;
}

bool process_succeeded(const struct process_result *result)
{
    return result->end == PROCESS_EXITED && result->code == 0;
}

const char *process_ending(struct pool *pool, const struct process_result *result, double timeout)
{
    if (result->end == PROCESS_TIMED_OUT)
        return pool_format(pool, "no answer in %.3g s", timeout);
    if (result->end == PROCESS_FLOODED)
        return "it printed without end";
    if (result->end == PROCESS_SIGNALLED)
        return strsignal(result->code);
    return pool_format(pool, "it exited with status %d", result->code);
}
