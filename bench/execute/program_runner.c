#include "execute/program_runner.h"

#include <dirent.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "support/files.h"
#include "support/process.h"
#include "support/unicode.h"

enum { JUDGES_STACK_BYTES = 512 << 20 };
enum { SHELL_CANNOT_RUN = 126, SHELL_NOT_FOUND = 127, SHELL_SIGNAL = 128 };

static bool link_entries(struct pool *pool, const char *real, const char *copy,
                         const char *const left_out[2], struct error *error)
{
    if (!make_folders(copy, error))
        return false;
    DIR *const folder = opendir(*real ? real : "/");
    if (!folder)
        return true;
    bool done = true;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        const char *const name = entry->d_name;
        if (same(name, ".") || same(name, "..") || same(name, left_out[0]) ||
            same(name, left_out[1]))
            continue;
        const char *const link = pool_format(pool, "%s/%s", copy, name);
        if (symlink(pool_format(pool, "%s/%s", real, name), link) != 0) {
            done = fail_on_file(error, "make the link", link);
            break;
        }
    }
    (void)closedir(folder);
    return done;
}

/* The program gets a folder of links to all that is in ours, except its own two files, so relative
 * paths work and the user's files are safe. Each ".." in the command adds the folder above. */
static bool mirror_folder(struct pool *pool, struct program *program, struct error *error)
{
    char *const current = getcwd(NULL, 0);
    if (!current)
        return fail_on_file(error, "find", "the current folder");
    char *const real = pool_format(pool, "%s", current);
    free(current);
    program->folder = pool_format(pool, "%s/root%s", program->scratch, real);
    const char *left_out[] = {pool_format(pool, "%s.in", program->files),
                              pool_format(pool, "%s.out", program->files)};
    const char *rest = program->command;
    for (;;) {
        const char *const copy = pool_format(pool, "%s/root%s", program->scratch, real);
        if (!link_entries(pool, real, copy, left_out, error))
            return false;
        char *const slash = strrchr(real, '/');
        const char *const dots = strstr(rest, "..");
        if (!slash || !slash[1] || !dots)
            return true;
        rest = dots + 2;
        *slash = '\0';
        left_out[0] = left_out[1] = slash + 1; /* the folder below has its copy already */
    }
}

bool program_open(struct pool *pool, struct program *program, struct error *error)
{
    program->folder = NULL;
    if (!make_scratch_folder(pool, &program->scratch, error))
        return false;
    if (!program->files)
        return true;
    return mirror_folder(pool, program, error);
}

int shell_signal(int code)
{
    return code > SHELL_SIGNAL && code <= SHELL_SIGNAL + SIGSYS ? code - SHELL_SIGNAL : 0;
}

void allow_large_stack(void)
{
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) != 0 || stack.rlim_cur >= JUDGES_STACK_BYTES)
        return;
    stack.rlim_cur = stack.rlim_max < JUDGES_STACK_BYTES ? stack.rlim_max : JUDGES_STACK_BYTES;
    (void)setrlimit(RLIMIT_STACK, &stack); /* within the hard limit, it cannot fail */
}

static bool expect_answer(struct pool *pool, const struct program *program, struct attempt *attempt,
                          struct error *error)
{
    void *input = NULL;
    struct wb_reading reading;
    char *text = NULL;
    if (input_parse(program->operation, attempt->input, strlen(attempt->input), program->variant,
                    &input, &reading) == WB_OK)
        text = answer_text(program->operation, input);
    input_free(program->operation, input);
    if (!text)
        return FAIL(error, EXIT_FAILED, "cannot work out the right answer: %s",
                    *reading.cause ? reading.cause : "out of memory");
    attempt->expected = pool_format(pool, "%s", text);
    free(text);
    return true;
}

static void check_ending(struct pool *pool, const struct process *process,
                         const struct process_result *result, struct attempt *attempt)
{
    const bool signalled = result->end == PROCESS_SIGNALLED || shell_signal(result->code) != 0;
    if (result->end == PROCESS_TIMED_OUT) {
        attempt->fault = FAULT_HANG;
        attempt->complaint =
            pool_format(pool, "hang: it had not finished after %g s", process->timeout);
    } else if (result->end == PROCESS_FLOODED) {
        attempt->fault = FAULT_FLOOD;
        attempt->complaint = "endless output: it wrote far more than the answer, and was stopped";
    } else if (signalled) {
        attempt->fault = FAULT_CRASH;
        attempt->complaint = pool_format(pool, "crash: %s", strsignal(result->code % SHELL_SIGNAL));
    } else {
        attempt->fault = FAULT_CRASH;
        attempt->complaint = pool_format(pool, "crash: it exited with status %d", result->code);
    }
}

static void check_output(struct pool *pool, const char *missing_file, struct attempt *attempt)
{
    if (missing_file)
        attempt->complaint = pool_format(
            pool, "wrong answer: it wrote no %s, and with --files only that file counts",
            basename(missing_file));
    else if (attempt->difference.token)
        attempt->complaint =
            show_difference(pool, attempt->expected, &attempt->actual, attempt->difference);
    attempt->fault = attempt->complaint ? FAULT_WRONG : FAULT_NONE;
}

static bool fail_to_run(struct pool *pool, const struct program *program,
                        const struct process_result *result, struct error *error)
{
    struct statvfs mount;
    const bool is_noexec = result->code == SHELL_CANNOT_RUN && program->folder &&
                           statvfs(program->folder, &mount) == 0 && (mount.f_flag & ST_NOEXEC);
    const char *const errors = text_string(&result->errors);
    return FAIL(error, EXIT_USAGE, "cannot run the program: %s%s",
                printable(pool, pool_format(pool, "%.*s", (int)strcspn(errors, "\n"), errors)),
                is_noexec ? "\nWith --files it runs in the temporary folder, which is mounted "
                            "noexec. Set TMPDIR to a folder where programs may run."
                          : "");
}

bool program_try(struct pool *pool, const struct program *program, const char *input,
                 struct attempt *attempt, struct error *error)
{
    *attempt = (struct attempt){.input = pool_format(pool, "%s", input), .actual.pool = pool};
    const char *const stem = program->files
                                 ? pool_format(pool, "%s/%s", program->folder, program->files)
                                 : pool_format(pool, "%s/standard", program->scratch);
    const char *const input_file = pool_format(pool, "%s.in", stem);
    const char *const output_file = pool_format(pool, "%s.out", stem);
    if (!expect_answer(pool, program, attempt, error))
        return false;
    if (!replace_file(input_file, input, strlen(input), error))
        return false;
    (void)unlink(output_file); /* of the attempt before, if there is one */
    /* The output goes to a file, as at a judge. Node drops what a pipe has not taken when it exits.
     */
    const struct process process = {
        .arguments = (const char *const[]){"/bin/sh", "-c", program->command, NULL},
        .input_file = program->files ? NULL : input_file,
        .output_file = program->files ? "/dev/null" : output_file,
        .folder = program->folder,
        .timeout = program->timeout,
        .max_output = 2 * strlen(attempt->expected) + SPARE_OUTPUT,
        .watched_file = output_file,
        .prepare = allow_large_stack};
    struct process_result result;
    if (!process_run(&process, pool, &result, error))
        return false;
    if (result.end == PROCESS_EXITED &&
        (result.code == SHELL_CANNOT_RUN || result.code == SHELL_NOT_FOUND))
        return fail_to_run(pool, program, &result, error);
    attempt->seconds = result.seconds;
    attempt->errors = result.errors;
    if (result.end == PROCESS_FLOODED && truncate(output_file, (off_t)process.max_output) != 0)
        return fail_on_file(error, "shorten", output_file);
    attempt->has_output = read_output(output_file, &attempt->actual);
    attempt->difference = compare_outputs(attempt->expected, &attempt->actual);
    if (process_succeeded(&result))
        check_output(pool, attempt->has_output ? NULL : output_file, attempt);
    else
        check_ending(pool, &process, &result, attempt);
    return true;
}
