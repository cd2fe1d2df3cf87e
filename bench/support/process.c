#include "support/process.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/interrupt.h"
#include "support/orphans.h"

enum { MAX_ERROR_BYTES = 1 << 16 };
static const double EXIT_CHECK_SECONDS = 0.05;

static bool add_file_actions(posix_spawn_file_actions_t *actions, const struct process *process,
                             int output, int errors)
{
    const char *const input = process->input_file ? process->input_file : "/dev/null";
    if (posix_spawn_file_actions_addopen(actions, STDIN_FILENO, input, O_RDONLY, 0) != 0)
        return false;
    if (posix_spawn_file_actions_adddup2(actions, output, STDOUT_FILENO) != 0)
        return false;
    if (posix_spawn_file_actions_adddup2(actions, errors, STDERR_FILENO) != 0)
        return false;
    if (!process->folder)
        return true;
    return posix_spawn_file_actions_addchdir_np(actions, process->folder) == 0;
}

/* Returns an errno, or 0. The child leads a process group, so one signal reaches all it starts. */
static int spawn(const struct process *process, int output, int errors, pid_t *child)
{
    posix_spawn_file_actions_t actions;
    if (posix_spawn_file_actions_init(&actions) != 0)
        return ENOMEM;
    posix_spawnattr_t attributes;
    if (posix_spawnattr_init(&attributes) != 0)
        return ENOMEM;
    (void)posix_spawnattr_setflags(&attributes,
                                   POSIX_SPAWN_SETPGROUP); /* a valid flag cannot fail */
    int cause = ENOMEM;
    if (add_file_actions(&actions, process, output, errors))
        cause = posix_spawnp(child, process->arguments[0], &actions, &attributes,
                             (char *const *)process->arguments, environ);
    (void)posix_spawn_file_actions_destroy(&actions);
    (void)posix_spawnattr_destroy(&attributes);
    return cause;
}

/* Reads what has arrived, keeping no more once `text` has passed `most`. */
static void drain(struct pollfd *pipe, struct text *text, size_t most)
{
    char chunk[1 << 16];
    if (pipe->fd < 0 || !pipe->revents)
        return;
    const ssize_t got = read(pipe->fd, chunk, sizeof chunk);
    if (got <= 0)
        pipe->fd = -1;
    else if (text->length <= most)
        text_add_bytes(text, chunk, (size_t)got);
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
    if (!process->output_file || stat(process->output_file, &file) != 0)
        return false;
    return (size_t)file.st_size > process->max_output;
}

/* The pipes alone cannot tell when it is over: a program may close them and go on, or exit and
 * leave them open in a process of its own. */
static enum process_end watch(const struct process *process, pid_t child, struct pollfd pipes[2],
                              struct process_result *result)
{
    const double deadline = clock_now() + process->timeout;
    for (;;) {
        const bool exited = has_exited(child);
        const bool closed = pipes[0].fd < 0 && pipes[1].fd < 0;
        bool arrived = false;
        if (exited || closed)
            arrived = poll(pipes, 2, exited ? 0 : 1) > 0;
        else
            arrived = wait_for_event(pipes, 2, fmin(deadline, clock_now() + EXIT_CHECK_SECONDS));
        if (arrived) {
            drain(&pipes[0], &result->output, process->max_output);
            drain(&pipes[1], &result->errors, MAX_ERROR_BYTES);
        }
        if (is_flooding(process, result))
            return PROCESS_FLOODED;
        if (exited && !arrived)
            return PROCESS_EXITED;
        if (interrupted() || clock_now() >= deadline)
            return PROCESS_TIMED_OUT;
    }
}

static void close_if_open(int descriptor)
{
    if (descriptor >= 0)
        (void)close(descriptor); /* a pipe holds nothing that a failed close could lose */
}

/* Ends the child and its group, and records how it ended. */
static void reap(pid_t child, struct process_result *result)
{
    int status = 0;
    (void)kill(-child, SIGKILL);
    (void)kill(child, SIGKILL); /* it may have left its group */
    (void)waitpid(child, &status, 0);
    if (result->end == PROCESS_EXITED && WIFSIGNALED(status))
        result->end = PROCESS_SIGNALLED;
    result->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
}

bool process_run(const struct process *process, struct pool *pool, struct process_result *result,
                 struct error *error)
{
    *result = (struct process_result){.output.pool = pool, .errors.pool = pool};
    const struct children before = orphans_adopt(pool);
    int output[2] = {-1, -1};
    int errors[2] = {-1, -1};
    pid_t child = 0;
    const double start = clock_now();
    int cause = 0;
    if (pipe2(output, O_CLOEXEC) != 0 || pipe2(errors, O_CLOEXEC) != 0)
        cause = errno;
    else
        cause = spawn(process, output[1], errors[1], &child);
    close_if_open(output[1]);
    close_if_open(errors[1]);
    if (child > 0 && !cause) {
        struct pollfd pipes[] = {{.fd = output[0], .events = POLLIN},
                                 {.fd = errors[0], .events = POLLIN}};
        result->end = watch(process, child, pipes, result);
        result->seconds = clock_now() - start;
        reap(child, result);
        orphans_end(pool, &before);
    }
    close_if_open(output[0]);
    close_if_open(errors[0]);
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
