#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include "support/files.h"
#include "support/process.h"

enum { KEPT_BYTES = 1 << 16 }; /* at each end of its errors, and at the start of a flood */
static const double QUICK_SECONDS = 0.05, TOOL_SECONDS = 300;

static void drain(struct pollfd *pipe, struct text *text)
{
    char chunk[1 << 16];
    const ssize_t got = read(pipe->fd, chunk, sizeof chunk);
    if (got <= 0)
        pipe->fd = -1;
    else
        text_add_bytes(text, chunk, (size_t)got);
}

/* Some languages name an error at the top of a long trace, and others at the bottom. */
static void drop_middle(struct text *errors)
{
    const size_t kept = KEPT_BYTES;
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

static size_t output_bytes(const struct process *process, int output)
{
    struct stat file;
    const int failed =
        process->output_file ? stat(process->output_file, &file) : fstat(output, &file);
    return failed ? 0 : (size_t)file.st_size;
}

/* -1: not open. The second end of the pipe is the program's. */
struct streams {
    int input, output, errors[2];
};

/* The pipe alone cannot tell when it is over: a program may close it and go on, or exit and leave
 * it open in a process of its own. */
static enum process_end watch(const struct process *process, pid_t guard,
                              const struct streams *streams, struct text *errors)
{
    const double started = clock_now();
    struct pollfd pipe = {.fd = streams->errors[0], .events = POLLIN};
    struct deadline deadline = {.process = guard, .seconds = process->timeout};
    for (;;) {
        const bool exited = has_exited(guard);
        bool arrived = false;
        if (exited)
            arrived = poll(&pipe, 1, 0) > 0;
        else if (pipe.fd < 0)
            (void)usleep(clock_now() < started + QUICK_SECONDS ? 50 : 1000);
        else
            arrived = deadline_poll(&deadline, &pipe, 1);
        if (arrived) {
            drain(&pipe, errors);
            drop_middle(errors);
        }
        if (output_bytes(process, streams->output) > process->max_output)
            return PROCESS_FLOODED;
        if (exited && !arrived)
            return PROCESS_EXITED;
        if (interrupted() || deadline_has_passed(&deadline))
            return PROCESS_TIMED_OUT;
    }
}

static int open_input(const struct text *input)
{
    if (!input)
        return open("/dev/null", O_RDONLY | O_CLOEXEC);
    const int file = memfd_create("walkbench-input", MFD_CLOEXEC);
    if (file < 0 ||
        (write_all(file, text_string(input), input->length) && lseek(file, 0, SEEK_SET) == 0))
        return file;
    (void)close(file);
    return -1;
}

static bool open_streams(const struct process *process, struct streams *streams)
{
    *streams = (struct streams){.input = open_input(process->input), .errors = {-1, -1}};
    streams->output = process->output_file ? open("/dev/null", O_WRONLY | O_CLOEXEC)
                                           : memfd_create("walkbench-output", MFD_CLOEXEC);
    return streams->input >= 0 && streams->output >= 0 && pipe2(streams->errors, O_CLOEXEC) == 0;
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
            .descriptors = {streams->input, streams->output, streams->errors[1]},
            .descriptor_count = 3,
            .stand_in = process->stand_in,
            .state = process->state};
        cause = guard_start(&launch, guard);
    } else {
        cause = errno ? errno : EIO;
    }
    close_if_open(streams->input);
    close_if_open(streams->errors[1]);
    return cause;
}

/* Returns an errno, or 0. Unlike read_file, it takes the text of the largest table. */
static int read_output(const struct process *process, int output, struct process_result *result)
{
    const size_t bytes =
        result->end == PROCESS_FLOODED ? KEPT_BYTES : output_bytes(process, output);
    const int file =
        process->output_file ? open(process->output_file, O_RDONLY | O_CLOEXEC) : dup(output);
    if (file < 0)
        return errno == ENOENT ? 0 : errno;
    text_reserve(&result->output, bytes);
    const ssize_t got = pread(file, result->output.at, bytes, 0);
    const int cause = got < 0 ? errno : 0;
    result->output.length = got < 0 ? 0 : (size_t)got;
    close_if_open(file);
    return cause;
}

bool process_run(const struct process *process, struct pool *pool, struct process_result *result,
                 struct error *error)
{
    *result = (struct process_result){.output.pool = pool, .errors.pool = pool};
    struct streams streams;
    pid_t guard = 0;
    int cause = start(process, &streams, &guard);
    if (!cause) {
        result->end = watch(process, guard, &streams, &result->errors);
        const int status = guard_stop(guard);
        if (result->end == PROCESS_EXITED && WIFSIGNALED(status))
            result->end = PROCESS_SIGNALLED;
        result->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
        cause = read_output(process, streams.output, result);
    }
    close_if_open(streams.output);
    close_if_open(streams.errors[0]);
    if (!not_interrupted(error))
        return false;
    if (cause)
        return FAIL(error, EXIT_FAILED, "cannot run %s: %s", process->arguments[0],
                    strerror(cause));
    return true;
}

char *output_of_tool(struct pool *pool, const char *const *words, const struct text *input)
{
    const struct process process = {
        .arguments = words, .input = input, .timeout = TOOL_SECONDS, .max_output = MAX_FILE_BYTES};
    struct process_result result;
    if (!process_run(&process, pool, &result, &(struct error){0}) || !process_succeeded(&result))
        return NULL;
    return result.output.at;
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
