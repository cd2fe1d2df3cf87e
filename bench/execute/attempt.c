#include <signal.h>
#include <sys/statvfs.h>

#include "execute/program_runner.h"

void attempt_complain(struct attempt *attempt, enum cause cause, const char *complaint)
{
    attempt->cause = cause;
    attempt->complaint = complaint;
}

static const char *show_failure_to_start(struct pool *pool, const char *folder,
                                         const struct process_result *result)
{
    struct statvfs mount;
    const bool is_noexec = result->code == SHELL_CANNOT_RUN && folder &&
                           statvfs(folder, &mount) == 0 && (mount.f_flag & ST_NOEXEC);
    return pool_format(pool, "cannot run the program: %s%s",
                       printable(pool, first_line(pool, &result->errors)),
                       is_noexec ? "\nWith --files it runs in the temporary folder, which is "
                                   "mounted noexec. Set TMPDIR to a folder where programs may run."
                                 : "");
}

static void judge_ending(struct pool *pool, const struct process *process,
                         const struct process_result *result, struct attempt *attempt)
{
    const bool has_exited = result->end == PROCESS_EXITED;
    if (result->end == PROCESS_TIMED_OUT)
        attempt_complain(
            attempt, CAUSE_HUNG,
            pool_format(pool, "hang: it had not finished after %.3g s", process->timeout));
    else if (result->end == PROCESS_FLOODED)
        attempt_complain(
            attempt, CAUSE_ENDLESS_OUTPUT,
            pool_format(pool, "endless output: it passed the limit of %zu MiB, and was stopped",
                        process->max_output >> 20));
    else if (has_exited && (result->code == SHELL_CANNOT_RUN || result->code == SHELL_NOT_FOUND))
        attempt_complain(attempt, CAUSE_CANNOT_START,
                         show_failure_to_start(pool, process->folder, result));
    else if (has_exited && result->code > SHELL_SIGNAL && result->code <= SHELL_SIGNAL + SIGSYS)
        attempt_complain(attempt, CAUSE_DIED,
                         pool_format(pool, "crash: %s", strsignal(result->code - SHELL_SIGNAL)));
    else if (!process_succeeded(result))
        attempt_complain(attempt, CAUSE_DIED,
                         pool_format(pool, "crash: %s", process_ending(pool, result, 0)));
    else if (process->output_file && !attempt->actual.at)
        attempt_complain(
            attempt, CAUSE_WRONG_ANSWER,
            pool_format(pool,
                        "wrong answer: it wrote no %s, and with --files only that file counts",
                        basename(process->output_file)));
}

static bool run_once(struct pool *pool, const struct stage *stage, const char *command,
                     struct attempt_limits limits, struct attempt *attempt, struct error *error)
{
    struct process process = {
        .folder = stage->folder, .timeout = limits.timeout, .max_output = limits.max_output};
    if (stage->files) {
        process.output_file = pool_format(pool, "%s/%s.out", stage->folder, stage->files);
        (void)unlink(process.output_file); /* of the attempt before, if there is one */
        if (!write_scratch_file(pool_format(pool, "%s/%s.in", stage->folder, stage->files),
                                &attempt->input, error))
            return false;
    } else {
        process.input = &attempt->input;
    }
    struct timing timing = {.command = command, .measures_memory = limits.measures_memory};
    struct process_result result;
    if (!timed_process_run(process, &timing, pool, &result, error))
        return false;
    struct statvfs disk;
    if (stage->files && statvfs(stage->folder, &disk) == 0 && disk.f_blocks > 0 &&
        disk.f_bavail == 0)
        return FAIL(error, EXIT_FAILED,
                    "the disk of the temporary folder is full; TMPDIR may name another");
    attempt->seconds = timing.seconds;
    attempt->cores = timing.cores;
    attempt->peak_bytes = timing.peak_bytes;
    attempt->errors = result.errors;
    attempt->actual = result.output;
    judge_ending(pool, &process, &result, attempt);
    return true;
}

struct attempt attempt_run(struct pool *pool, const struct stage *stage, const char *command,
                           const struct text *input, struct attempt_limits limits)
{
    struct attempt attempt = {.input = *input};
    struct error error;
    if (!run_once(pool, stage, command, limits, &attempt, &error)) {
        interrupt_with(&error);
        attempt_complain(&attempt, CAUSE_CANNOT_START, "it was not run to its end");
    }
    return attempt;
}
