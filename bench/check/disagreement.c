#include "check/disagreement.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "support/guarded.h"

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

const char *show_disagreement(struct case_check *check, const struct voter *one,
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
        return pool_format(pool, "%s and %s give different answers", one->name, other->name);
    const union word a = ours.at[place], b = theirs.at[place];
    if (looks_real(a) && looks_real(b))
        return pool_format(
            pool, "%s has %.17g and %s has %.17g, read as doubles at byte %zu of the answer",
            one->name, a.real, other->name, b.real, 8 * place);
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
