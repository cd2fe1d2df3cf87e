#include "check/program.h"

#include <dirent.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/files.h"
#include "support/process.h"

enum { SPARE_OUTPUT = 1 << 20, SHELL_CANNOT_RUN = 126, SHELL_NOT_FOUND = 127, SHELL_SIGNAL = 128 };

static const char blanks[] = " \t\r\n\v\f";

static bool link_entries(struct pool *pool, const char *real, const char *copy,
                         const char *const left_out[2], struct error *error)
{
    DIR *const folder = opendir(*real ? real : "/");
    bool done = make_folders(copy, error);
    for (const struct dirent *entry = NULL; done && folder && (entry = readdir(folder));) {
        const char *const name = entry->d_name, *const link =
                                                    pool_format(pool, "%s/%s", copy, name);
        if (!same(name, ".") && !same(name, "..") && !same(name, left_out[0]) &&
            !same(name, left_out[1]))
            done = symlink(pool_format(pool, "%s/%s", real, name), link) == 0 ||
                   fail_on_file(error, "make the link", link);
    }
    if (folder)
        (void)closedir(folder);
    return done;
}

/* The program gets a folder of links to all that is in ours, bar its own two files, so relative
 * paths work and the user's files are safe. Each ".." in the command adds the folder above. */
static bool mirror_folder(struct pool *pool, struct program *program, struct error *error)
{
    char *const real = getcwd(NULL, 0);
    if (!real)
        return fail_on_file(error, "find", "the current folder");
    program->folder = pool_format(pool, "%s/root%s", program->scratch, real);
    const char *left_out[] = {pool_format(pool, "%s.in", program->files),
                              pool_format(pool, "%s.out", program->files)};
    bool done = true;
    for (const char *dots = program->command; done && dots;) {
        done = link_entries(pool, real, pool_format(pool, "%s/root%s", program->scratch, real),
                            left_out, error);
        char *const slash = strrchr(real, '/');
        dots = slash && slash[1] ? strstr(dots, "..") : NULL;
        if (dots) {
            dots += 2;
            *slash = '\0';
            left_out[0] = left_out[1] = pool_format(pool, "%s", slash + 1);
        }
    }
    free(real);
    return done;
}

bool program_open(struct pool *pool, struct program *program, struct error *error)
{
    return make_scratch_folder(pool, &program->scratch, error) &&
           (!program->files || mirror_folder(pool, program, error));
}

void program_close(const struct program *program)
{
    if (program->scratch)
        remove_scratch_folder(program->scratch);
}

static const char *show_token(struct pool *pool, const char *token, size_t length)
{
    return length ? pool_format(pool, "\"%s\"",
                                printable(pool, pool_format(pool, "%.*s",
                                                            length < 40 ? (int)length : 40, token)))
                  : "the end of the output";
}

/* NULL if the two have the same tokens. */
static const char *first_difference(struct pool *pool, const char *expected, const char *actual)
{
    for (size_t token = 1;; token++) {
        expected += strspn(expected, blanks);
        actual += strspn(actual, blanks);
        const size_t wanted = strcspn(expected, blanks), got = strcspn(actual, blanks);
        if (wanted != got || memcmp(expected, actual, got) != 0)
            return pool_format(pool, "wrong answer: token %zu should be %s, but is %s", token,
                               show_token(pool, expected, wanted), show_token(pool, actual, got));
        if (got == 0)
            return NULL;
        expected += wanted;
        actual += got;
    }
}

static bool expect_answer(struct pool *pool, const struct program *program, struct attempt *attempt,
                          struct error *error)
{
    void *input = NULL;
    struct wb_reading reading;
    char *const text = input_parse(program->operation, attempt->input, strlen(attempt->input),
                                   program->variant, &input, &reading) == WB_OK
                           ? answer_text(program->operation, input)
                           : NULL;
    attempt->expected = text ? pool_format(pool, "%s", text) : NULL;
    input_free(program->operation, input);
    free(text);
    return attempt->expected || FAIL(error, EXIT_FAILED, "cannot work out the right answer: %s",
                                     *reading.cause ? reading.cause : "out of memory");
}

static void judge_ending(struct pool *pool, const struct process *process,
                         const struct process_result *result, struct attempt *attempt)
{
    const bool signalled = result->end == PROCESS_SIGNALLED ||
                           (result->code > SHELL_SIGNAL && result->code <= SHELL_SIGNAL + SIGSYS);
    attempt->fault = result->end == PROCESS_TIMED_OUT ? FAULT_HANG
                     : result->end == PROCESS_FLOODED ? FAULT_FLOOD
                                                      : FAULT_CRASH;
    if (attempt->fault == FAULT_HANG)
        attempt->complaint =
            pool_format(pool, "hang: it had not finished after %g s", process->timeout);
    else if (attempt->fault == FAULT_FLOOD)
        attempt->complaint = "endless output: it wrote far more than the answer, and was stopped";
    else if (signalled)
        attempt->complaint = pool_format(pool, "crash: %s", strsignal(result->code % SHELL_SIGNAL));
    else
        attempt->complaint = pool_format(pool, "crash: it exited with status %d", result->code);
}

static void judge_output(struct pool *pool, const struct process *process, struct text output,
                         struct attempt *attempt)
{
    if (process->output_file) {
        output = (struct text){.pool = pool};
        if (!read_file(process->output_file, &output, &(struct error){0}))
            attempt->complaint =
                pool_format(pool, "wrong answer: it wrote no %s", basename(process->output_file));
    }
    for (size_t i = 0; i < output.length; i++)
        output.at[i] = (char)(output.at[i] ? output.at[i] : '?'); /* a zero must not end it early */
    attempt->actual = text_string(&output);
    attempt->complaint = attempt->complaint
                             ? attempt->complaint
                             : first_difference(pool, attempt->expected, attempt->actual);
    attempt->fault = attempt->complaint ? FAULT_WRONG : FAULT_NONE;
}

bool program_try(struct pool *pool, const struct program *program, const char *input,
                 struct attempt *attempt, struct error *error)
{
    *attempt = (struct attempt){.input = pool_format(pool, "%s", input)};
    const char *const stem = program->files
                                 ? pool_format(pool, "%s/%s", program->folder, program->files)
                                 : pool_format(pool, "%s/input", program->scratch);
    const char *const input_file = pool_format(pool, "%s.in", stem), *const output_file =
                                                                         pool_format(pool, "%s.out",
                                                                                     stem);
    if (!expect_answer(pool, program, attempt, error) ||
        !replace_file(input_file, input, strlen(input), error))
        return false;
    (void)unlink(output_file); /* of the attempt before, if there is one */
    const struct process process = {
        .arguments = (const char *const[]){"/bin/sh", "-c", program->command, NULL},
        .input_file = program->files ? NULL : input_file,
        .folder = program->folder,
        .timeout = program->timeout,
        .max_output = 2 * strlen(attempt->expected) + SPARE_OUTPUT,
        .output_file = program->files ? output_file : NULL};
    struct process_result result;
    if (!process_run(&process, pool, &result, error))
        return false;
    attempt->seconds = result.seconds;
    attempt->errors = text_string(&result.errors);
    attempt->actual = text_string(&result.output);
    if (result.end == PROCESS_EXITED &&
        (result.code == SHELL_CANNOT_RUN || result.code == SHELL_NOT_FOUND))
        return FAIL(error, EXIT_USAGE, "cannot run the program: %.*s",
                    (int)strcspn(attempt->errors, "\n"), attempt->errors);
    if (process_succeeded(&result))
        judge_output(pool, &process, result.output, attempt);
    else
        judge_ending(pool, &process, &result, attempt);
    return true;
}
