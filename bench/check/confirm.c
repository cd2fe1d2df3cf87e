/* The second half of a check: which answers are right. */
#include "check/case_check.h"

/* "hash#2" and "auto" would only repeat the vote of another. */
static bool may_vote(const struct case_check *check, size_t strategy)
{
    const struct strategy *const asked = strategy_of(check, strategy);
    return asked->role == ROLE_VOTER && !is_other_build(asked->build) &&
           same(asked->plain_name, asked->info.name) && !asked->is_automatic &&
           !check->is_wrong[strategy];
}

/* Whether a strategy has never written to its answer. */
static bool is_blank(const struct reply *reply)
{
    for (uint32_t input = 0; input < reply->inputs; input++) {
        if (!answers_agree(&reply->answers[input], &no_answer))
            return false;
    }
    return true;
}

static struct voter voter_of(const struct case_check *check, size_t strategy)
{
    const struct reply *const reply = &check->replies[strategy];
    const struct strategy *const asked = strategy_of(check, strategy);
    const struct matched *const matched = &check->matched[strategy];
    return (struct voter){reply->answers, matched->own ? matched->inputs : reply->inputs,
                          asked->name, strategy,
                          is_other_build(asked->build) ? NULL : asked->plain_name};
}

static void add_voter(struct case_check *check, size_t strategy, struct voters *voters)
{
    const struct reply *const reply = &check->replies[strategy];
    if (reply->status == STATUS_OK && may_vote(check, strategy) && !is_blank(reply))
        APPEND(&check->pool, voters->at, voters->count, voter_of(check, strategy));
}

/* It only sets the order in which references are asked. */
static double expected_seconds(const struct case_check *check, size_t strategy)
{
    const double usual = check->usual_seconds[strategy];
    return usual > 0 ? usual : claimed_seconds(check, strategy);
}

/* The quickest of those that have not been asked, or NO_INDEX. */
static size_t next_reference(const struct case_check *check)
{
    size_t best = NO_INDEX;
    for (size_t i = 0; i < check->spec.planned->strategies.count; i++) {
        if (check->replies[i].status != STATUS_UNPLANNED || !may_vote(check, i) ||
            isinf(check->usual_seconds[i]))
            continue;
        if (best == NO_INDEX || expected_seconds(check, i) < expected_seconds(check, best))
            best = i;
    }
    return best;
}

static struct voters gather_voters(struct case_check *check)
{
    struct voters voters = {0};
    for (size_t i = 0; i < check->spec.planned->strategies.count; i++)
        add_voter(check, i, &voters);
    while (!voters_agree(voters)) {
        const size_t next = next_reference(check);
        if (next == NO_INDEX)
            break;
        if (case_check_admits(check, next))
            case_check_send(check, next, check_request(check, next, check->reference_deadline));
        if (check->replies[next].status == STATUS_UNPLANNED)
            break; /* Ctrl-C */
        match_answers(check, next);
        add_voter(check, next, &voters);
    }
    return voters;
}

void reply_add_input(struct reply *reply, const struct case_spec *spec, uint32_t input)
{
    const struct input_id id = {spec->workload, spec->size, input_seed(spec->seed, input)};
    struct pool pool = {0};
    reply_set(reply, reply->cause, "%s on %s", reply->detail,
              spec->workload->source->show(&pool, spec->planned->problem, id));
    reply->names_input = true;
    pool_free(&pool);
}

/* The other builds that had the present one's inputs, or only those of one build. */
static struct voters other_voters(struct case_check *check, const struct build_record *build)
{
    struct voters voters = {0};
    for (size_t i = 0; i < check->spec.planned->chosen; i++) {
        const struct strategy *const other = strategy_of(check, i);
        const struct reply *const reply = &check->replies[i];
        if (is_other_build(other->build) && other->role == ROLE_VOTER && !check->is_wrong[i] &&
            reply->status == STATUS_OK && reply->origin != INPUTS_DIFFERENT &&
            (!build || other->build == build))
            APPEND(&check->pool, voters.at, voters.count, voter_of(check, i));
    }
    return voters;
}

/* Another build is wrong only where its own side shows that. Otherwise nobody knows which is. */
static bool is_a_change(struct case_check *check, size_t strategy, const struct voter *right,
                        uint32_t input)
{
    const struct strategy *const asked = strategy_of(check, strategy);
    return is_other_build(asked->build) && asked->role == ROLE_VOTER &&
           !check->inputs->opened.answers_known &&
           votes_for(other_voters(check, asked->build), input, right) == 0;
}

/* With the values where they can be shown, which takes two more calls. */
static void blame_as_wrong(struct case_check *check, struct voters voters, size_t strategy,
                           const struct voter *right, uint32_t input)
{
    struct pool *const pool = &check->pool;
    const struct problem *const problem = check->spec.planned->problem;
    const struct voter own = voter_of(check, strategy);
    const char *reason = "", *other_memory = problem->wording->other_memory;
    if (voters.count > 1 && right->answers->numbers[0] == NO_NUMBER) {
        reason = pool_format(pool, "most strategies agree with %s, and ", right->name);
        const char *const values = problem->file ? show_values(check, &own, right, input) : NULL;
        if (values)
            other_memory = pool_format(pool, "%s: %s,", other_memory, values);
    }
    reply_set(&check->replies[strategy], CAUSE_WRONG_ANSWER, "%s%s", reason,
              show_mistake(pool, &own.answers[input], &right->answers[input], other_memory));
}

static void blame_difference(struct case_check *check, struct voters voters, size_t strategy,
                             const struct voter *right, uint32_t input)
{
    struct reply *const reply = &check->replies[strategy];
    const struct problem *const problem = check->spec.planned->problem;
    if (!is_a_change(check, strategy, right, input))
        blame_as_wrong(check, voters, strategy, right, input);
    else if (problem->in_place && !problem->answer_bytes && reply->digest != check->inputs->digest)
        reply_set(reply, CAUSE_UNCHECKED, "unchecked"); /* its answer holds other bytes */
    else
        reply_set(reply, CAUSE_ANSWERS_CHANGED, "its answer is not the present build's");
}

/* With no majority, nobody knows who is wrong. */
static void note_disagreement(struct case_check *check, const struct voter *own,
                              const struct voter *other, uint32_t input)
{
    struct reply *const reply = &check->replies[own->strategy];
    if (!may_vote(check, own->strategy)) {
        reply_set(reply, CAUSE_UNCHECKED, "unchecked");
        return;
    }
    const char *const values = show_values(check, own, other, input);
    if (values)
        reply_set(reply, CAUSE_DISAGREED, "%s,", values);
    else
        reply_set(reply, CAUSE_DISAGREED, "%s and %s give different answers,", own->name,
                  other->name);
}

/* Those whose answers can be compared with this strategy's. */
static struct voters comparable(struct case_check *check, struct voters voters, size_t strategy)
{
    struct voters kept = {0};
    FOR_EACH (const struct voter, voter, voters.at, voters.count) {
        if (!voter->name || share_a_process(check, voter->strategy, strategy) ||
            !(is_opaque(&check->replies[strategy]) || is_opaque(&check->replies[voter->strategy])))
            APPEND(&check->pool, kept.at, kept.count, *voter);
    }
    return kept;
}

static void compare_answers(struct case_check *check, struct voters voters, struct voters others,
                            size_t strategy)
{
    struct reply *const reply = &check->replies[strategy];
    const size_t own_votes = may_vote(check, strategy) && !check->inputs->opened.answers_known;
    if (is_blank(reply)) {
        reply_set(reply, CAUSE_WRONG_ANSWER, "it wrote no answer");
        return;
    }
    if (check->spec.planned->problem->answers_differ) {
        reply_set(reply, CAUSE_UNCHECKED, "unchecked");
        return;
    }
    const struct voter *const first = voters.at;
    voters = comparable(check, voters, strategy);
    others = comparable(check, others, strategy);
    const bool is_apart = first && (voters.count == 0 || voters.at->strategy != first->strategy);
    const struct voter own = voter_of(check, strategy);
    for (uint32_t input = 0; input < own.inputs && turnout(voters, input) > 0; input++) {
        const struct voter *const right = vote(voters, others, input);
        if (right && answers_agree(&reply->answers[input], &right->answers[input])) {
            reply->checked.confirmed += turnout(voters, input) + turnout(others, input) > own_votes;
            continue;
        }
        const struct voter *const other = objector(voters, input, &own);
        if (!right && !other)
            continue;
        /* That it was wrong elsewhere does not make one other strategy right here. */
        if (right && check->is_wrong[strategy] && !check->inputs->opened.answers_known &&
            votes_for(voters, input, right) < 2)
            reply_set(reply, CAUSE_UNCHECKED, "unchecked");
        else if (right)
            blame_difference(check, voters, strategy, right, input);
        else
            note_disagreement(check, &own, other, input);
        if (reply->cause != CAUSE_UNCHECKED)
            reply_add_input(reply, &check->spec, input);
        return;
    }
    if (is_apart)
        reply_set(
            reply, CAUSE_NOT_COMPARED,
            "their == cannot be called between builds; give the problem a .digest or an .is_right");
    else if (reply->checked.confirmed == 0)
        reply_set(reply, CAUSE_UNCHECKED, "unchecked");
    else if (check->inputs->opened.changes_globals)
        reply_set(reply, CAUSE_GENERATOR_GLOBALS, "the generator changes global variables");
}

/* An unchanged problem file may make other bytes because a library has changed its structs, and the
 * answers then stay the same. If they do not, its generator lies elsewhere and may have changed. */
static void try_present_inputs(struct case_check *check, size_t strategy)
{
    const struct reply *present = &check->replies[strategy];
    for (size_t i = 0; i < check->spec.planned->chosen; i++) {
        const struct strategy *const other = strategy_of(check, i);
        if (are_builds_of_one(other, strategy_of(check, strategy)) && !is_other_build(other->build))
            present = &check->replies[i];
    }
    struct reply *const reply = &check->replies[strategy];
    if (reply->origin != INPUTS_DIFFERENT || present->status != STATUS_OK ||
        reply->answers_digest == present->answers_digest)
        return;
    const struct reply *const own = KEEP(&check->pool, *reply);
    struct request request = check_request(
        check, strategy, check->spec.plan->options->timeout + own->checked.first_seconds);
    request.needs_same_inputs = true;
    case_check_send(check, strategy, request);
    if (reply->status != STATUS_OK ||
        !voters_agree((struct voters){
            (struct voter[]){voter_of(check, strategy),
                             {.answers = present->answers, .inputs = present->inputs}},
            2}))
        memcpy(reply, own, sizeof *own);
}

static void excuse_lent_inputs(struct reply *reply)
{
    if (reply->origin == INPUTS_LENT &&
        (status_is_failure(reply->status) || reply->cause == CAUSE_ANSWERS_CHANGED))
        reply_set(reply, CAUSE_OTHER_INPUTS,
                  "the problem file now makes other inputs, and on those %s", reply->detail);
}

static bool has_answers(const struct case_check *check, size_t strategy)
{
    return check->replies[strategy].status == STATUS_OK &&
           strategy_of(check, strategy)->role != ROLE_NO_ANSWER;
}

void case_check_confirm(struct case_check *check)
{
    const size_t chosen = check->spec.planned->chosen;
    bool *const answered = pool_array(&check->pool, chosen, sizeof *answered);
    bool anyone = false;
    for (size_t i = 0; i < chosen; i++) {
        answered[i] = has_answers(check, i);
        anyone |= answered[i];
        if (answered[i])
            try_present_inputs(check, i);
    }
    for (size_t i = 0; i < chosen; i++)
        match_answers(check, i);
    /* A generator that knows the answers, or the problem's own test, is the only voter. */
    struct voter generator = {.answers = check->inputs->answers, .inputs = check->inputs->inputs};
    const struct voters voters = check->inputs->opened.answers_known || !anyone ||
                                         check->spec.planned->problem->answers_differ
                                     ? (struct voters){&generator, 1}
                                     : gather_voters(check);
    const struct voters others =
        check->inputs->opened.answers_known ? (struct voters){0} : other_voters(check, NULL);
    for (size_t i = 0; i < chosen; i++) {
        struct reply *const reply = &check->replies[i];
        if (answered[i])
            compare_answers(check, voters, others, i);
        else if (reply->status == STATUS_OK)
            reply->checked.confirmed = reply->inputs; /* it has no answer to get wrong */
        else if (anyone && reply->cause == CAUSE_NO_ROOM_FOR_TEXT)
            reply_set(reply, CAUSE_ENDLESS_OUTPUT, "it wrote far more text than the answer has");
        excuse_lent_inputs(reply);
    }
}
