#include "check/case_check.h"

bool voters_agree(struct voters voters)
{
    FOR_EACH (const struct voter, one, voters.at, voters.count) {
        for (const struct voter *other = voters.at; other < one; other++) {
            const uint32_t shared = one->inputs < other->inputs ? one->inputs : other->inputs;
            if (memcmp(one->answers, other->answers, shared * sizeof *one->answers) != 0)
                return false;
        }
    }
    return voters.count >= 2;
}

size_t turnout(struct voters voters, uint32_t input)
{
    size_t count = 0;
    for (size_t i = 0; i < voters.count; i++)
        count += input < voters.at[i].inputs;
    return count;
}

size_t votes_for(struct voters voters, uint32_t input, const struct voter *voter)
{
    size_t votes = 0;
    for (size_t i = 0; i < voters.count; i++)
        votes += input < voters.at[i].inputs &&
                 answers_agree(&voter->answers[input], &voters.at[i].answers[input]);
    return votes;
}

static bool repeats_a_vote(struct voters voters, const struct voter *voter, uint32_t input)
{
    for (const struct voter *other = voters.at; voter->plain_name && other < voter; other++) {
        if (other->plain_name && same(other->plain_name, voter->plain_name) &&
            input < other->inputs && answers_agree(&other->answers[input], &voter->answers[input]))
            return true;
    }
    return false;
}

/* The votes for that answer, less those against it. */
static int64_t lead_of(struct voters voters, uint32_t input, const struct fingerprint *answer)
{
    int64_t lead = 0;
    FOR_EACH (const struct voter, voter, voters.at, voters.count) {
        if (input < voter->inputs && !repeats_a_vote(voters, voter, input))
            lead += answers_agree(&voter->answers[input], answer) ? 1 : -1;
    }
    return lead;
}

const struct voter *vote(struct voters present, struct voters others, uint32_t input)
{
    FOR_EACH (const struct voter, voter, present.at, present.count) {
        const struct fingerprint *const answer = &voter->answers[input];
        if (input < voter->inputs &&
            lead_of(present, input, answer) + lead_of(others, input, answer) > 0)
            return voter;
    }
    return others.count > 0 ? vote(present, (struct voters){0}, input) : NULL;
}

static bool was_outvoted(struct voters voters, const struct voter *voter, uint32_t before)
{
    for (uint32_t input = 0; input < before; input++) {
        const struct voter *const right = vote(voters, (struct voters){0}, input);
        if (right && !answers_agree(&right->answers[input], &voter->answers[input]))
            return true;
    }
    return false;
}

const struct voter *objector(struct voters voters, uint32_t input, const struct voter *own)
{
    FOR_EACH (const struct voter, voter, voters.at, voters.count) {
        if (input < voter->inputs && !answers_agree(&voter->answers[input], &own->answers[input]) &&
            !was_outvoted(voters, voter, input))
            return voter;
    }
    return NULL;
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
