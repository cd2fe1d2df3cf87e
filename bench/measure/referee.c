/* The right answer is the generator's, where it knows one. Otherwise the built-in strategies
 * vote, and the baseline breaks a tie. */
#include "measure/referee.h"

#include <inttypes.h>
#include <string.h>

struct hearing {
    const struct site *site;
    const struct reply *survey;
    const struct reply **voters; /* the baseline first, if it is among them */
    size_t voter_count;
    bool has_baseline;
    struct pool pool;
};

static size_t claim_variable(const struct site *site, size_t entrant)
{
    return variable_index(site->contest->operation,
                          site->contest->strategies[entrant].info->time.variable);
}

double survey_variable(const struct site *site, const struct reply *survey, size_t entrant)
{
    return survey->mean[claim_variable(site, entrant)];
}

double claimed_seconds(const struct site *site, const struct reply *survey, size_t entrant)
{
    return 1e-9 * growth_at(site->contest->strategies[entrant].info->time.growth,
                            survey_variable(site, survey, entrant));
}

double unforecast_patience(const struct site *site, const struct reply *survey, size_t entrant)
{
    return site->plan->timeout + 100 * claimed_seconds(site, survey, entrant) * survey->inputs;
}

bool entrant_declines(const struct site *site, const struct reply *survey, size_t entrant)
{
    const uint64_t largest = site->contest->strategies[entrant].info->largest;
    return largest && survey->most[claim_variable(site, entrant)] > (double)largest;
}

static bool agree(const struct fingerprint *a, const struct fingerprint *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

static void admit_voter(struct hearing *hearing, size_t entrant, const struct reply *check)
{
    const struct operation_plan *const contest = hearing->site->contest;
    const struct strategy *const voter = &contest->strategies[entrant];
    /* "hash#2" has no vote of its own. */
    if (check->status != STATUS_OK || voter->role != ROLE_BUILT_IN ||
        !same(voter->name, voter->info->name))
        return;
    APPEND(&hearing->pool, hearing->voters, hearing->voter_count, check);
    if (voter->info == contest->operation->strategy_at(0)) {
        hearing->voters[hearing->voter_count - 1] = hearing->voters[0];
        hearing->voters[0] = check;
        hearing->has_baseline = true;
    }
}

static bool is_settled(const struct hearing *hearing)
{
    for (size_t i = 1; i < hearing->voter_count; i++) {
        if (memcmp(hearing->voters[i]->answers, hearing->voters[0]->answers,
                   hearing->survey->inputs * sizeof(struct fingerprint)) != 0)
            return false;
    }
    return hearing->voter_count >= 2;
}

/* The cheapest entrant that has not been asked and could answer in time, or NO_INDEX. */
static size_t next_witness(const struct hearing *hearing, const struct reply *checks)
{
    const struct site *const site = hearing->site;
    size_t best = NO_INDEX;
    double least = site->plan->max_call / hearing->survey->inputs;
    for (size_t i = 0; i < site->contest->strategy_count; i++) {
        const double seconds = claimed_seconds(site, hearing->survey, i);
        if (checks[i].status == STATUS_UNPLANNED &&
            site->contest->strategies[i].role == ROLE_BUILT_IN && seconds < least &&
            !entrant_declines(site, hearing->survey, i)) {
            best = i;
            least = seconds;
        }
    }
    return best;
}

/* NULL if the vote is tied, or nobody voted. */
static const struct fingerprint *right_answer(const struct hearing *hearing, uint32_t input)
{
    if (hearing->survey->answers_known)
        return &hearing->survey->answers[input];
    const struct fingerprint *best = NULL;
    size_t most = 0;
    for (size_t i = 0; i < hearing->voter_count; i++) {
        const struct fingerprint *const answer = &hearing->voters[i]->answers[input];
        size_t votes = 0;
        for (size_t j = i; j < hearing->voter_count; j++)
            votes += agree(answer, &hearing->voters[j]->answers[input])
                         ? 2U + (j == 0 && hearing->has_baseline)
                         : 0;
        best = votes > most ? answer : votes == most ? NULL : best;
        most = votes > most ? votes : most;
    }
    return best;
}

static const char *show_answer(struct pool *pool, const struct fingerprint *answer)
{
    if (answer->numbers[0] == NO_NUMBER)
        return "nothing";
    return pool_format(pool, answer->numbers[1] ? "%" PRId64 " %" PRId64 : "%" PRId64,
                       answer->numbers[0], answer->numbers[1]);
}

static void convict(struct hearing *hearing, uint32_t input, const struct fingerprint *right,
                    struct reply *check)
{
    struct pool *const pool = &hearing->pool;
    const struct site *const site = hearing->site;
    const struct fingerprint *const given = &check->answers[input];
    const char *const charge =
        !right ? "the strategies disagree, with no majority,"
        : memcmp(given->numbers, right->numbers, sizeof given->numbers) == 0
            ? "its table or text is wrong"
            : pool_format(pool, "it answered %s, not %s,", show_answer(pool, given),
                          show_answer(pool, right));
    if (site->workload->generate)
        reply_refuse(check, STATUS_WRONG,
                     "%s on the input from: walkbench gen %s --workload %s --size %" PRIu64
                     " --seed %" PRIu64,
                     charge, site->contest->operation->name, site->workload->name, site->size,
                     input_seed(site->seed, input));
    else
        reply_refuse(check, STATUS_WRONG, "%s on %s", charge, site->workload->name);
}

static void pass_sentence(struct hearing *hearing, struct reply *check)
{
    const bool alone =
        hearing->voter_count == 0 || (hearing->voter_count == 1 && hearing->voters[0] == check);
    if (alone && !hearing->survey->answers_known) {
        reply_refuse(check, STATUS_OK, "%s", DETAIL_UNCHECKED);
        return;
    }
    for (uint32_t input = 0; input < hearing->survey->inputs && check->status == STATUS_OK;
         input++) {
        const struct fingerprint *const right = right_answer(hearing, input);
        if (!right || !agree(right, &check->answers[input]))
            convict(hearing, input, right, check);
    }
}

void referee_judge(const struct sampler *sampler, const struct site *site,
                   const struct reply *survey, struct reply *checks)
{
    const struct operation_plan *const contest = site->contest;
    struct hearing hearing = {.site = site, .survey = survey};
    bool *const accused = pool_array(&hearing.pool, contest->chosen, sizeof *accused),
                needed = false;
    for (size_t i = 0; i < contest->chosen; i++) {
        admit_voter(&hearing, i, &checks[i]);
        accused[i] = checks[i].status == STATUS_OK && contest->strategies[i].role != ROLE_SCALE;
        needed |= accused[i];
    }
    for (size_t next = 0; needed && !survey->answers_known && !is_settled(&hearing) &&
                          (next = next_witness(&hearing, checks)) != NO_INDEX;) {
        const struct request request = {.task = TASK_CHECK,
                                        .entrant = next,
                                        .patience = unforecast_patience(site, survey, next)};
        sampler->ask(sampler->state, site, &request, &checks[next]);
        if (checks[next].status == STATUS_UNPLANNED)
            break;
        admit_voter(&hearing, next, &checks[next]);
    }
    for (size_t i = 0; i < contest->chosen; i++) {
        if (accused[i])
            pass_sentence(&hearing, &checks[i]);
        if (accused[i] && checks[i].status == STATUS_WRONG)
            sampler->leave(sampler->state); /* it may have damaged the inputs too */
    }
    pool_free(&hearing.pool);
}
