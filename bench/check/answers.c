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

size_t votes_for(struct voters voters, uint32_t input, const struct voter *voter)
{
    size_t votes = 0;
    for (size_t i = 0; i < voters.count; i++)
        votes += answers_agree(&voter->answers[input], &voters.at[i].answers[input]);
    return votes;
}

struct decision vote(struct voters present, struct voters others, uint32_t input)
{
    const struct voter *first = present.at;
    for (const struct voter *voter = present.at; voter < present.at + present.count; voter++) {
        if (2 * (votes_for(present, input, voter) + votes_for(others, input, voter)) >
            present.count + others.count)
            return (struct decision){.right = voter, .by_majority = true};
        if (voter->rank < first->rank)
            first = voter;
    }
    if (others.count > 0)
        return vote(present, (struct voters){0}, input);
    return (struct decision){.right = first};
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
                         const struct fingerprint *right, const char *other_memory)
{
    if (answers_agree(given, &rejected_answer))
        return ".is_right refused its answer";
    if (answers_agree(given, &no_answer))
        return "it wrote no answer";
    if (memcmp(given->numbers, right->numbers, sizeof given->numbers) != 0)
        return pool_format(pool, "it answered %s, not %s,", show_numbers(pool, given->numbers),
                           show_numbers(pool, right->numbers));
    return given->table != right->table ? other_memory : "its text is wrong";
}
