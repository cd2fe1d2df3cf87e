#include "execute/worker/program_caller.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "execute/program_runner.h"
#include "execute/shim/shim.h"
#include "support/child.h"
#include "support/files.h"

/* The kernel starts a process's peak memory at that of its parent. So where the peak is wanted, a
 * small shell starts the program and exits, which leaves the program to us. */
static const char in_background[] = "exec 3<&0; (eval \"$1\") <&3 3<&- &";

struct program_run {
    struct pool pool;
    struct packed_program program;
    const char *input, *expected;
    size_t input_length;
    const char *input_path,
        *output_path; /* the program's own with `files`, or else ours in memory */
    bool measures_memory;
    int status;
    struct rusage usage;
};

static const char *path_in_memory(struct pool *pool)
{
    return pool_format(pool, "/proc/self/fd/%d", memfd_create("walkbench-program", 0));
}

static bool prepare(struct program_run *run, const struct sample_job *job, struct reply *reply)
{
    const struct case_recipe *const recipe = job->recipe;
    const struct packed_program *const program = &run->program;
    if (pread(job->message.code.program, &run->program, sizeof run->program, 0) < 0 ||
        (*program->files && chdir(program->folder) != 0))
        return reply_set(reply, CAUSE_CANNOT_START, "cannot set it up: %s", strerror(errno));
    run->input = input_text(recipe->workload, recipe->size, recipe->seed, &run->input_length,
                            &(struct generated){0});
    run->expected = answer_text(recipe->operation, job->inputs->at[0]);
    if (!run->input || !run->expected)
        return reply_set(reply, CAUSE_NO_ROOM_FOR_TEXT, "its text does not fit in memory");
    run->input_path = *program->files ? pool_format(&run->pool, "%s.in", program->files)
                                      : path_in_memory(&run->pool);
    run->output_path = *program->files ? pool_format(&run->pool, "%s.out", program->files)
                                       : path_in_memory(&run->pool);
    /* Endless output ends in a signal. The program inherits all of this. */
    const rlim_t most = 2 * strlen(run->expected) + run->input_length + SPARE_OUTPUT;
    (void)setrlimit(RLIMIT_FSIZE, &(struct rlimit){most, most});
    (void)signal(SIGXFSZ, SIG_DFL);
    allow_large_stack();
    (void)prctl(PR_SET_CHILD_SUBREAPER, 1);
    return true;
}

static bool open_as(int descriptor, const char *path, int flags)
{
    const int file = open(path, flags, 0600);
    return file >= 0 && dup2(file, descriptor) >= 0 && close(file) == 0;
}

/* Our own standard streams become the program's. Its output goes to a file, as at a judge. */
static bool lay_out_files(const struct program_run *run)
{
    const bool has_files = *run->program.files;
    if (!open_as(STDOUT_FILENO, run->input_path, O_WRONLY | O_CREAT | O_TRUNC) ||
        !write_all(STDOUT_FILENO, run->input, run->input_length))
        return false;
    if (has_files && unlink(run->output_path) != 0 && errno != ENOENT)
        return false;
    return open_as(STDIN_FILENO, has_files ? "/dev/null" : run->input_path, O_RDONLY) &&
           open_as(STDOUT_FILENO, has_files ? "/dev/null" : run->output_path, O_WRONLY | O_TRUNC) &&
           open_as(STDERR_FILENO, "/dev/null", O_WRONLY);
}

static const char *start_and_wait(void *state, uint64_t once)
{
    (void)once;
    struct program_run *const run = state;
    const char *const plain[] = {"sh", "-c", run->program.command, NULL};
    const char *const measured[] = {"sh", "-c", in_background, "sh", run->program.command, NULL};
    pid_t shell = 0;
    const int cause =
        posix_spawn(&shell, "/bin/sh", NULL, NULL,
                    (char *const *)(run->measures_memory ? measured : plain), environ);
    if (cause != 0)
        return strerror(cause);
    (void)waitpid(shell, &run->status, 0);
    if (run->measures_memory)
        (void)wait4(-1, &run->status, 0, &run->usage);
    return NULL;
}

static bool judge_run(struct program_run *run, struct reply *reply)
{
    const int signal_number = WIFEXITED(run->status) ? shell_signal(WEXITSTATUS(run->status)) : 0;
    if (signal_number)
        run->status = W_EXITCODE(0, signal_number);
    if (WIFSIGNALED(run->status) && WTERMSIG(run->status) == SIGXFSZ)
        return reply_set(reply, CAUSE_ENDLESS_OUTPUT, "it wrote far more than the answer");
    if (run->status != 0) {
        reply_set(reply, CAUSE_DIED, "it died");
        describe_exit(run->status, reply->detail, sizeof reply->detail);
        return false;
    }
    struct pool pool = {0};
    struct text output = {.pool = &pool};
    const bool has_output = read_output(run->output_path, &output);
    const struct difference difference = compare_outputs(run->expected, &output);
    const char *mistake = NULL;
    if (!has_output)
        mistake = pool_format(&pool, "it wrote no %s", run->output_path);
    else if (difference.token)
        mistake = show_difference(&pool, run->expected, &output, difference);
    if (mistake)
        reply_set(reply, CAUSE_WRONG_ANSWER, "%s", mistake);
    pool_free(&pool);
    return !mistake;
}

void serve_program(const struct sample_job *job, struct reply *reply)
{
    static struct program_run run;
    const struct request *const request = &job->message.request;
    if (!prepare(&run, job, reply))
        return;
    run.measures_memory = request->task == TASK_CHECK;
    reply->seconds = INFINITY;
    for (uint32_t repeat = 0; repeat == 0 || repeat < request->repeats; repeat++) {
        double seconds = 0;
        const char *const failure =
            lay_out_files(&run) ? shim_time(start_and_wait, &run, 1, &seconds) : strerror(errno);
        if (failure) {
            reply_set(reply, CAUSE_CANNOT_START, "cannot start it: %s", failure);
            return;
        }
        if (!judge_run(&run, reply))
            return;
        reply->seconds = fmin(reply->seconds, seconds);
    }
    reply->peak_bytes = (uint64_t)run.usage.ru_maxrss * 1024;
}
