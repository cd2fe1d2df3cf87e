#include "execute/search/stage.h"
#include "execute/worker/heap.h"

enum {
    MOST_WORK = 400000000,
    ARENA_BYTES = 1 << 30,
    SLOWEST_RIVAL = 600 /* blocks for each unit of size */
};

static const double NEARLY = 0.97;

/* What a try costs besides its blocks, in the same unit. */
enum { TRY_COST = 3000, DRAW_COST = 12, TEXT_DRAW_COST = 50 };

/* A wb_random has no room for more than its counter. */
static struct search {
    struct caller *caller;
    struct case_inputs inputs;
    const struct workload *generator;
    struct search_board *board;
    const void *target, *rivals[MAX_RIVALS];
    const struct pattern *pattern; /* NULL: the board's latest draws are given again */
    uint64_t usual_draws, most_draws, spent;
    struct draw_list bounds;      /* of the usual input's draws; later, only of its swaps */
    uint64_t swaps, swaps_undone; /* in the usual input, and so far in this one */
    struct wb_random random;
} search;

static uint64_t follow_pattern(uint64_t index, uint64_t bound)
{
    const struct pattern *const pattern = search.pattern;
    if (!pattern->undoes_shuffle)
        return pattern_draw(pattern, index, search.usual_draws, search.inputs.size, bound);
    if (index < search.bounds.count && search.bounds.at[index]) {
        search.swaps_undone++;
        return search.bounds.at[index] - 1;
    }
    return pattern_draw(pattern, index - search.swaps_undone, search.usual_draws - search.swaps,
                        search.inputs.size, bound);
}

/* A generator that rejects repeats gets random numbers in the end, so that it finishes. */
static uint64_t choose(struct wb_random *random, uint64_t bound)
{
    struct draw_list *const latest = &search.board->latest;
    const uint64_t index = random->state++;
    if (index >= search.most_draws)
        return spare_draw(index, bound);
    if (search.usual_draws == 0)
        search.bounds.at[index] = bound;
    if (search.pattern)
        latest->at[index] = follow_pattern(index, bound);
    else if (index >= latest->count)
        latest->at[index] = spare_draw(index, bound);
    latest->count = index < latest->count ? latest->count : index + 1;
    return bound ? latest->at[index] % bound : latest->at[index];
}

static bool make_input(const struct pattern *pattern)
{
    search.pattern = pattern;
    search.swaps_undone = 0;
    if (pattern) {
        search.board->latest_pattern = *pattern;
        search.board->latest.count = 0;
    }
    blocks = (struct block_count){0};
    const bool is_made =
        case_inputs_remake(&search.inputs, search.generator, &(struct wb_random){.choose = choose});
    const uint64_t draw_cost = search.generator->make ? DRAW_COST : TEXT_DRAW_COST;
    search.spent += TRY_COST + blocks.entered + draw_cost * search.board->latest.count +
                    search.inputs.arena.used / 16;
    return is_made;
}

/* 0 if it declines the input, or would do over `most` work. It leaves `is_calling` set if it fails.
 */
static uint64_t work_of(const void *callee, const struct searched *strategy, uint64_t most,
                        struct fingerprint *answer)
{
    static struct reply reply;
    struct caller *const caller = search.caller;
    const struct problem *const problem = search.inputs.problem;
    double variables[MAX_VARIABLES + 1] = {0};
    if (problem->measure)
        problem->measure(search.inputs.at[0], variables);
    if (growth_at(strategy->growth, variables[strategy->variable]) > (double)most)
        return 0;
    caller->calls.callee = callee;
    search.board->is_calling = true;
    blocks = (struct block_count){.limit = MOST_WORK};
    if (problem->prepare && !prepare_in_arena(caller, 0, &search.inputs.arena)) {
        search.board->is_calling = false;
        return 0;
    }
    search.spent += blocks.entered;
    (void)clear_answer(caller, 0, &reply);
    blocks = (struct block_count){.limit = MOST_WORK};
    const enum wb_status status = call_and_keep(caller);
    const uint64_t work = blocks.entered;
    blocks.limit = 0;
    const bool is_sound =
        read_answer(caller, answer, &reply) && !answers_agree(answer, &rejected_answer);
    if (problem->release)
        problem->release(caller->calls.answer.memory, caller->calls.n);
    search.board->is_calling = !is_sound && status == WB_OK;
    search.spent += blocks.entered + (uint64_t)variables[strategy->variable] / 8;
    return status == WB_OK ? work : 0;
}

static struct elite score_input(const struct pattern *pattern)
{
    struct search_board *const board = search.board;
    struct elite scored = {.pattern = board->latest_pattern};
    if (!make_input(pattern))
        return scored;
    struct fingerprint answer = {0}, other = {0};
    scored = (struct elite){board->latest_pattern, .work = work_of(search.target, &board->target,
                                                                   MOST_WORK / 20, &answer)};
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < board->rival_count && scored.work > 0 && !board->is_calling; i++) {
        const uint64_t work =
            search.rivals[i] ? work_of(search.rivals[i], &board->rivals[i], 4 * scored.work, &other)
                             : 0;
        board->is_calling |= work > 0 && !answers_agree(&answer, &other);
        least = work > 0 && work < least ? work : least;
    }
    scored.score = (double)scored.work / (board->is_relative ? (double)least : 1);
    /* Of two that are nearly as good, the simpler teaches more. */
    scored.score *= pow(NEARLY, scored.pattern.count);
    return scored;
}

static void keep_best_draws(void)
{
    const struct draw_list *const latest = &search.board->latest;
    struct draw_list *const best = &search.board->best;
    best->count = latest->count;
    memcpy(best->at, latest->at, latest->count * sizeof *best->at);
}

static void try_pattern(struct pattern pattern)
{
    struct search_board *const board = search.board;
    /* If nearly all draws are swaps, they are all that a pattern can work with. */
    pattern.undoes_shuffle &= search.swaps > 0 && search.swaps < search.usual_draws * 7 / 8;
    const struct elite scored = score_input(&pattern);
    size_t place = 0;
    while (place < board->elite_count && board->elites[place].score > scored.score)
        place++;
    if (place == ELITES || scored.work == 0 ||
        (place < board->elite_count && board->elites[place].score == scored.score))
        return;
    board->elite_count += board->elite_count < ELITES;
    memmove(&board->elites[place + 1], &board->elites[place],
            (board->elite_count - 1 - place) * sizeof scored);
    board->elites[place] = scored;
    if (place == 0)
        keep_best_draws();
}

static uint64_t roll(uint64_t sides)
{
    return wb_random_below(&search.random, sides);
}

static bool goes_on(uint64_t budget)
{
    return search.spent < budget && !search.board->is_calling;
}

static void simplify_best(void)
{
    struct search_board *const board = search.board;
    for (uint32_t i = 0; i < SIMPLIFICATIONS * board->elites->pattern.count && !board->is_calling;
         i++) {
        const struct pattern simpler = pattern_simpler(board->elites->pattern, i);
        const struct elite scored = score_input(&simpler);
        if (scored.score > NEARLY * board->elites->score) {
            *board->elites = scored;
            keep_best_draws();
        }
    }
}

static bool is_prime(uint64_t number)
{
    for (uint64_t divisor = 2; divisor * divisor <= number; divisor++) {
        if (number % divisor == 0)
            return false;
    }
    return number > 1;
}

/* A table that grows through primes ends with one of these as its size. They have a budget of their
 * own. */
static void try_prime_strides(void)
{
    const uint64_t spent = search.spent, n = search.inputs.size;
    for (uint64_t stride = n / 2; 2 * stride <= 5 * n && goes_on(spent + search.board->budget);
         stride++) {
        if (is_prime(stride))
            try_pattern(
                (struct pattern){{{SHAPE_RISING, true, .stride = stride, .laps = 1}}, .count = 1});
    }
    search.spent = spent;
}

/* The best of a smaller size may have been an accident of that size, so new ones are tried at each.
 */
static void search_patterns(void)
{
    struct search_board *const board = search.board;
    struct elite earlier[ELITES];
    const size_t count = board->elite_count;
    memcpy(earlier, board->elites, sizeof earlier);
    board->elite_count = 0;
    for (size_t i = 0; i < count && (i == 0 || goes_on(board->budget / 3)); i++)
        try_pattern(earlier[i].pattern);
    while (goes_on(board->budget * 2 / 3))
        try_pattern(pattern_new(&search.random));
    while (goes_on(board->budget) && board->elite_count > 0) {
        const struct pattern *const other = &board->elites[roll(board->elite_count)].pattern;
        try_pattern(pattern_changed(board->elites[roll(1 + roll(board->elite_count))].pattern,
                                    other, &search.random));
    }
    try_prime_strides();
    if (board->budget > 0 && board->elite_count > 0)
        simplify_best();
}

static void change_draws(struct draw_list *draws)
{
    const size_t one = roll(draws->count), other = roll(draws->count);
    const uint64_t before = draws->at[one], kind = roll(5);
    if (kind < 2)
        draws->at[one] = wb_random_bits(&search.random);
    else
        draws->at[one] = kind == 2 ? before + roll(9) - 4 : draws->at[other];
    if (kind == 4)
        draws->at[other] = before;
}

/* Ties are accepted, so that it can cross a plateau. */
static void climb(void)
{
    struct search_board *const board = search.board;
    struct elite *const best = board->elites;
    *best = score_input(&best->pattern);
    keep_best_draws();
    while (goes_on(board->budget) && board->best.count > 0) {
        board->latest.count = board->best.count;
        memcpy(board->latest.at, board->best.at, board->best.count * sizeof *board->best.at);
        change_draws(&board->latest);
        const struct elite scored = score_input(NULL);
        if (scored.score >= best->score) {
            *best = scored;
            keep_best_draws();
        }
    }
}

/* Makes one input at random, to see how many draws that takes, and which rivals are worth a call.
 */
static void meet_usual_input(void)
{
    struct search_board *const board = search.board;
    search.most_draws = MAX_DRAWS;
    board->latest.count = 0;
    (void)make_input(NULL);
    search.bounds.count = board->latest.count;
    search.swaps = keep_swaps(&search.bounds, search.inputs.size);
    search.usual_draws = board->latest.count ? board->latest.count : 1;
    search.most_draws = 64 + 4 * (search.usual_draws > search.inputs.size ? search.usual_draws
                                                                          : search.inputs.size);
    board->has_too_many_draws = search.most_draws > MAX_DRAWS;
    for (size_t i = 0; i < board->rival_count && !board->is_calling; i++) {
        (void)find_callee(search.inputs.problem, &board->rivals[i].code, 0, &search.rivals[i]);
        if (!board->compares_answers &&
            work_of(search.rivals[i], &board->rivals[i], MOST_WORK / 20, &(struct fingerprint){0}) >
                SLOWEST_RIVAL * search.inputs.size)
            search.rivals[i] = NULL;
    }
}

void search_stage(struct caller *caller, const struct workload *generator,
                  struct search_board *board)
{
    search.caller = caller;
    search.generator = generator;
    search.board = board;
    search.target = caller->calls.callee;
    search.random = (struct wb_random){.state = scramble(board->seed)};
    search.inputs = (struct case_inputs){
        .problem = caller->inputs->problem, .size = caller->inputs->size, .count = 1};
    if (!arena_open(&search.inputs.arena, ARENA_BYTES) ||
        (search.inputs.problem->in_place && !arena_open(&search.inputs.originals, ARENA_BYTES)))
        return;
    caller->inputs = &search.inputs;
    caller->calls.inputs = search.inputs.problem->prepare ? caller->ready : search.inputs.at;
    caller->calls.input_count = 1;
    meet_usual_input();
    if (!board->has_too_many_draws && !board->is_calling)
        (board->kind == STAGE_CLIMB ? climb : search_patterns)();
}
