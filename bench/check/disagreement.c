#include "check/case_check.h"
#include "support/memory.h"

enum { SMALL_ANSWER = 64 }; /* bytes; a larger one is more likely an array of 32-bit items */

/* Eight bytes of an answer, whose type is unknown. */
union word {
    int64_t whole;
    double real;
    int32_t halves[2];
    uint8_t bytes[8];
};

struct words {
    const union word *at;
    size_t count;
};

static struct words fetch_answer(struct case_check *check, const struct voter *voter,
                                 uint32_t input)
{
    struct reply *const reply = pool_array(&check->pool, 1, sizeof *reply);
    const struct request request = {
        .task = TASK_SHOW, .timeout = check->spec.plan->options->timeout, .first_input = input};
    check->runner->ask(check->runner->state, &check->spec.planned->strategies.at[voter->strategy],
                       &request, reply);
    const size_t bytes = reply->status == STATUS_OK ? reply->inputs * sizeof *reply->answers : 0;
    return (struct words){(const union word *)reply->answers, bytes / sizeof(union word)};
}

static bool looks_real(union word word)
{
    return word.bytes[7] != JUNK && fabs(word.real) > 1e-30 && fabs(word.real) < 1e30;
}

const char *show_values(struct case_check *check, const struct voter *one,
                        const struct voter *other, uint32_t input)
{
    struct pool *const pool = &check->pool;
    const struct words ours = fetch_answer(check, one, input),
                       theirs = fetch_answer(check, other, input);
    size_t place = 0;
    while (place < ours.count && place < theirs.count &&
           ours.at[place].whole == theirs.at[place].whole)
        place++;
    if (place == ours.count || place == theirs.count)
        return NULL;
    const union word a = ours.at[place], b = theirs.at[place];
    if (looks_real(a) && looks_real(b))
        return pool_format(
            pool, "%s has %.17g and %s has %.17g, read as doubles at byte %zu of the answer%s",
            one->name, a.real, other->name, b.real, 8 * place,
            fabs(a.real / b.real - 1) < 1e-6
                ? " (if that is only rounding, give the problem an .is_right that allows for it)"
                : "");
    if (ours.count * sizeof a <= SMALL_ANSWER && a.bytes[7] != JUNK && b.bytes[7] != JUNK)
        return pool_format(pool,
                           "%s has %" PRId64 " and %s has %" PRId64
                           ", read as 64-bit integers at byte %zu of the answer",
                           one->name, a.whole, other->name, b.whole, 8 * place);
    const size_t half = a.halves[0] == b.halves[0];
    return pool_format(pool,
                       "%s has %" PRId32 " and %s has %" PRId32
                       ", read as 32-bit integers at byte %zu of the answer",
                       one->name, a.halves[half], other->name, b.halves[half],
                       8 * place + 4 * half);
}

/* The first program that gave another answer: of the majority, if there is one. */
static size_t find_rival(const struct case_check *check, const struct attempt *attempts,
                         size_t program)
{
    size_t rival = program;
    for (size_t i = check->spec.planned->chosen; i-- > 0;) {
        const bool has_answered =
            check->replies[i].status == STATUS_OK || check->replies[i].cause == CAUSE_DISAGREED;
        if (has_answered && attempts[i].answer != attempts[program].answer)
            rival = i;
    }
    return rival;
}

const struct attempt *explain_attempt(struct program_runner *programs,
                                      const struct case_check *check, size_t program)
{
    struct pool *const pool = check->spec.plan->pool;
    struct attempt *const attempt = program_keep_attempt(programs, program);
    if (attempt->complaint)
        return attempt;
    if (check->inputs->status != STATUS_OK) {
        attempt_complain(attempt, check->inputs->cause,
                         pool_format(pool, "%s", check->inputs->detail));
        return attempt;
    }
    const size_t rival = find_rival(check, programs->attempts, program);
    const char *const name = strategy_of(check, rival)->name;
    attempt->cause = check->replies[program].cause;
    attempt->expected = programs->attempts[rival].actual;
    attempt->difference = compare_outputs(&attempt->expected, &attempt->actual,
                                          check->spec.planned->problem->tolerance);
    if (attempt->cause == CAUSE_DISAGREED)
        attempt->complaint = pool_format(
            pool, "it disagrees with %s, and no answer has a majority. A --reference would decide.",
            name);
    else
        attempt->complaint = pool_format(
            pool, "%s. Most programs agree with %s.",
            show_difference(pool, &attempt->expected, &attempt->actual, attempt->difference), name);
    return attempt;
}
