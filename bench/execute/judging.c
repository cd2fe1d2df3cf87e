#include "execute/program_runner.h"

enum { MAX_SAID = 200 };
enum ruling { RULING_RIGHT, RULING_WRONG, RULING_NONE };

struct opinion {
    enum ruling ruling;
    const char *words;
    struct text errors;
};

/* Python, Java, Node and Go crash with status 1 or 2, which to testlib mean "wrong". */
static bool shows_a_crash(const struct text *errors)
{
    const char *const said = text_string(errors);
    return strstr(said, "Traceback (most recent") || strstr(said, "Exception in thread") ||
           strstr(said, "\nNode.js v") || strstr(said, "\ngoroutine ");
}

static struct opinion ask_checker(const struct judging *judging, const struct text *input,
                                  const struct text *output, const struct text *answer)
{
    struct pool *const pool = judging->pool;
    const struct text *const contents[] = {input, output, answer};
    const char *arguments[] = {
        "/bin/sh", "-c", pool_format(pool, "%s \"$@\"", judging->problem->checker),
        "sh",      NULL, NULL,
        NULL,      NULL};
    struct error error;
    bool is_ready = true;
    for (size_t i = 0; is_ready && i < COUNT_OF(contents); i++) {
        arguments[4 + i] = pool_format(pool, "%s/checked.%s", judging->scratch,
                                       (const char *[]){"in", "out", "ans"}[i]);
        is_ready = write_scratch_file(arguments[4 + i], contents[i], &error);
    }
    const struct process process = {
        .arguments = arguments, .timeout = judging->timeout, .max_output = MAX_FILE_BYTES};
    struct process_result result;
    if (!is_ready || !process_run(&process, pool, &result, &error)) {
        interrupt_with(&error);
        return (struct opinion){RULING_NONE, "it was not run to its end", {0}};
    }
    if (process_succeeded(&result))
        return (struct opinion){.ruling = RULING_RIGHT};
    /* As testlib has them: a wrong answer, a wrong format, more after the end, or only some points.
     */
    const bool refuses = result.end == PROCESS_EXITED && (result.code == 1 || result.code == 2 ||
                                                          result.code == 4 || result.code == 7);
    if (!refuses || shows_a_crash(&result.errors))
        return (struct opinion){RULING_NONE, process_ending(pool, &result, judging->timeout),
                                result.errors};
    const char *const said =
        first_line(pool, result.errors.length > 0 ? &result.errors : &result.output);
    return (struct opinion){
        RULING_WRONG, printable(pool, pool_format(pool, "%.*s", MAX_SAID, said)), result.errors};
}

static void apply_checker(const struct judging *judging, const struct text *answer,
                          struct attempt *attempt)
{
    struct opinion opinion = ask_checker(judging, &attempt->input, &attempt->actual, answer);
    if (opinion.ruling == RULING_NONE && answer == &attempt->actual)
        opinion.words = pool_format(judging->pool,
                                    "%s. With no known answer it got the output as its ANSWER, so "
                                    "that may be the cause; give a --reference",
                                    opinion.words);
    if (opinion.ruling == RULING_WRONG && answer != &attempt->actual &&
        ask_checker(judging, &attempt->input, answer, answer).ruling != RULING_RIGHT)
        opinion = (struct opinion){RULING_NONE, "it refuses even the right answer", opinion.errors};
    if (opinion.ruling == RULING_WRONG) {
        attempt_complain(attempt, CAUSE_WRONG_ANSWER,
                         pool_format(judging->pool, "wrong answer, by the checker%s%s",
                                     *opinion.words ? ": " : "", opinion.words));
    } else if (opinion.ruling == RULING_NONE) {
        attempt_complain(attempt, CAUSE_CHECKER_FAILED,
                         pool_format(judging->pool, "the checker failed: %s", opinion.words));
        attempt->errors = opinion.errors;
    }
}

static bool is_same_answer(const struct judging *judging, const struct text *answer,
                           const struct attempt *attempt)
{
    if (compare_outputs(answer, &attempt->actual, judging->problem->tolerance).token == 0)
        return true;
    /* A checker may accept whatever is at least as good, so each must pass against the other. */
    return judging->problem->checker &&
           ask_checker(judging, &attempt->input, &attempt->actual, answer).ruling == RULING_RIGHT &&
           ask_checker(judging, &attempt->input, answer, &attempt->actual).ruling == RULING_RIGHT;
}

static void compare_with_right(const struct judging *judging, const struct text *right,
                               struct attempt *attempt)
{
    const bool has_checker = judging->problem->checker;
    attempt->expected = *right;
    attempt->difference = compare_outputs(right, &attempt->actual, judging->problem->tolerance);
    if (has_checker)
        attempt->difference.misplaced_token = 0;
    if (attempt->complaint)
        return;
    if (has_checker)
        apply_checker(judging, right, attempt);
    else if (attempt->difference.token)
        attempt_complain(
            attempt, CAUSE_WRONG_ANSWER,
            show_difference(judging->pool, right, &attempt->actual, attempt->difference));
}

void judge_output(const struct judging *judging, struct known_answers *answers,
                  struct attempt *attempt)
{
    if (answers->is_first_right) {
        compare_with_right(judging, answers->at, attempt);
        return;
    }
    const struct text errors = attempt->errors;
    if (!attempt->complaint && judging->problem->checker)
        apply_checker(judging, &attempt->actual, attempt);
    /* testlib takes a fault in ANSWER for its own failure. So that gets an output that it accepts.
     */
    if (attempt->cause == CAUSE_CHECKER_FAILED && answers->count > 0) {
        attempt_complain(attempt, CAUSE_NONE, NULL);
        attempt->errors = errors;
        apply_checker(judging, answers->at, attempt);
    }
    if (attempt->complaint)
        return;
    while (attempt->answer < answers->count &&
           !is_same_answer(judging, &answers->at[attempt->answer], attempt))
        attempt->answer++;
    if (attempt->answer == answers->count)
        APPEND(answers->pool, answers->at, answers->count,
               text_copy(answers->pool, &attempt->actual));
}
