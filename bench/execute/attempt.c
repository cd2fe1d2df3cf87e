#include "execute/attempt.h"

#include <signal.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "execute/timed_process.h"
#include "support/files.h"
#include "support/unicode.h"

enum { SHELL_SIGNAL = 128 };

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
    else if (result->end == PROCESS_FLOODED && process->max_output == MAX_FILE_BYTES)
        attempt_complain(
            attempt, CAUSE_ENDLESS_OUTPUT,
            pool_format(pool, "endless output: it passed the limit of %d MiB, and was stopped",
                        MAX_FILE_MEBIBYTES));
    else if (result->end == PROCESS_FLOODED)
        attempt_complain(attempt, CAUSE_ENDLESS_OUTPUT,
                         "endless output: it wrote far more than the answer, and was stopped");
    else if (has_exited && (result->code == SHELL_CANNOT_RUN || result->code == SHELL_NOT_FOUND))
        attempt_complain(attempt, CAUSE_CANNOT_START,
                         show_failure_to_start(pool, process->folder, result));
    else if (has_exited && result->code > SHELL_SIGNAL && result->code <= SHELL_SIGNAL + SIGSYS)
        attempt_complain(attempt, CAUSE_DIED,
                         pool_format(pool, "crash: %s", strsignal(result->code - SHELL_SIGNAL)));
    else if (!process_succeeded(result))
        attempt_complain(attempt, CAUSE_DIED,
                         pool_format(pool, "crash: %s", process_ending(pool, result, 0)));
    else if (!attempt->has_output)
        attempt_complain(
            attempt, CAUSE_WRONG_ANSWER,
            pool_format(pool,
                        "wrong answer: it wrote no %s, and with --files only that file counts",
                        basename(process->watched_file)));
}

/* The output goes to a file, as at a judge. Node drops what a pipe has not taken when it exits. */
static bool run_once(struct pool *pool, const struct stage *stage, const char *command,
                     struct attempt_limits limits, struct attempt *attempt, struct error *error)
{
    const char *const stem = stage->files ? pool_format(pool, "%s/%s", stage->folder, stage->files)
                                          : pool_format(pool, "%s/standard", stage->scratch);
    const char *const input_file = pool_format(pool, "%s.in", stem);
    const char *const output_file = pool_format(pool, "%s.out", stem);
    (void)unlink(output_file); /* of the attempt before, if there is one */
    if (!write_scratch_file(input_file, &attempt->input, error))
        return false;
    const struct process process = {.input_file = stage->files ? NULL : input_file,
                                    .output_file = stage->files ? "/dev/null" : output_file,
                                    .folder = stage->folder,
                                    .timeout = limits.timeout,
                                    .max_output = limits.max_output,
                                    .watched_file = output_file};
    struct timing timing = {.command = command, .measures_memory = limits.measures_memory};
    struct process_result result;
    if (!timed_process_run(process, &timing, pool, &result, error))
        return false;
    if (result.end == PROCESS_FLOODED && truncate(output_file, (off_t)process.max_output) != 0)
        return fail_on_file(error, "shorten", output_file);
    attempt->seconds = timing.seconds;
    attempt->cores = timing.cores;
    attempt->peak_bytes = timing.peak_bytes;
    attempt->errors = result.errors;
    attempt->has_output = read_output(output_file, &attempt->actual);
    judge_ending(pool, &process, &result, attempt);
    return true;
}

struct attempt attempt_run(struct pool *pool, const struct stage *stage, const char *command,
                           const struct text *input, struct attempt_limits limits)
{
    struct attempt attempt = {.input = *input, .actual.pool = pool};
    struct error error;
    if (!run_once(pool, stage, command, limits, &attempt, &error))
        attempt_complain(&attempt, CAUSE_CANNOT_START, pool_format(pool, "%s", error.message));
    return attempt;
}

struct attempt attempt_copy(struct pool *pool, const struct attempt *attempt)
{
    struct attempt copy = *attempt;
    copy.input = text_copy(pool, &attempt->input);
    copy.actual = text_copy(pool, &attempt->actual);
    copy.errors = text_copy(pool, &attempt->errors);
    if (attempt->expected.at)
        copy.expected = text_copy(pool, &attempt->expected);
    if (attempt->complaint)
        copy.complaint = pool_format(pool, "%s", attempt->complaint);
    return copy;
}
