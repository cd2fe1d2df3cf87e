#include "check/answers.h"

#include <inttypes.h>
#include <string.h>

bool answers_agree(const struct fingerprint *a, const struct fingerprint *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

bool voters_agree(struct voters voters, uint32_t inputs)
{
    for (size_t i = 1; i < voters.count; i++) {
        if (memcmp(voters.at[i].answers, voters.at[0].answers,
                   inputs * sizeof(struct fingerprint)) != 0)
            return false;
    }
    return voters.count >= 2;
}

/* In half votes: the voter that breaks ties has three halves. */
static size_t support_for(struct voters voters, uint32_t input, const struct fingerprint *answer)
{
    size_t halves = 0;
    for (size_t i = 0; i < voters.count; i++) {
        if (answers_agree(answer, &voters.at[i].answers[input]))
            halves += voters.at[i].breaks_ties ? 3 : 2;
    }
    return halves;
}

const struct fingerprint *vote(struct voters voters, uint32_t input)
{
    const struct fingerprint *best = NULL;
    size_t most = 0;
    bool tied = false;
    for (size_t i = 0; i < voters.count; i++) {
        const struct fingerprint *const answer = &voters.at[i].answers[input];
        const size_t support = support_for(voters, input, answer);
        if (support > most) {
            best = answer;
            most = support;
            tied = false;
        } else if (best && support == most && !answers_agree(answer, best)) {
            tied = true;
        }
    }
    return tied ? NULL : best;
}

static const char *show_numbers(struct pool *pool, const int64_t numbers[2])
{
    if (numbers[0] == NO_NUMBER)
        return "nothing";
    if (numbers[1] == 0)
        return pool_format(pool, "%" PRId64, numbers[0]);
    return pool_format(pool, "%" PRId64 " %" PRId64, numbers[0], numbers[1]);
}

const char *show_mistake(struct pool *pool, const struct fingerprint *given,
                         const struct fingerprint *right)
{
    if (memcmp(given->numbers, right->numbers, sizeof given->numbers) != 0)
        return pool_format(pool, "it answered %s, not %s,", show_numbers(pool, given->numbers),
                           show_numbers(pool, right->numbers));
    return given->table != right->table ? "its table is wrong" : "its text is wrong";
}
