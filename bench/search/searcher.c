#include "search/search.h"
#include "support/process.h"

static const double BLOCKS_PER_SECOND = 1.6e8; /* on a slow machine */
static const double CLIMB_SHARE = 0.2, SCALING_SLOPE = 0.3;
enum { CLIMBED_SIZE = 256, CLIMB_GAIN = 2, SAME_PATTERN_LOSS = 4 };

/* What one stage has found. */
struct find {
    uint64_t size;
    struct elite elite;
    struct draws draws;
};

static struct searched searched_of(const struct case_spec *spec, const struct strategy *strategy)
{
    const struct wb_claim time = strategy->info.time;
    const struct problem *const problem = spec->planned->problem;
    if (!problem->measure || same(time.variable, spec->workload->axis->name))
        return (struct searched){strategy->counted, MAX_VARIABLES, WB_CONSTANT};
    return (struct searched){strategy->counted, variable_index(problem, time.variable),
                             time.growth};
}

bool is_rival(const struct searcher *searcher, size_t strategy)
{
    const struct strategy *const rival = &searcher->spec.planned->strategies.at[strategy];
    return strategy != searcher->strategy && !is_yardstick(rival) && !is_other_build(rival->build);
}

/* An automatic strategy is scored against all the others. Any other needs one, to compare answers.
 */
static void set_rivals(const struct searcher *searcher, bool compares_answers)
{
    const struct problem_plan *const planned = searcher->spec.planned;
    const struct strategy *const target = &planned->strategies.at[searcher->strategy];
    struct search_board *const board = searcher->board;
    const size_t most = target->is_automatic ? MAX_RIVALS
                                             : compares_answers && !planned->problem->is_right &&
                                                   !planned->problem->answers_differ;
    board->target = searched_of(&searcher->spec, target);
    board->rival_count = 0;
    for (size_t i = 0; i < planned->chosen && board->rival_count < most; i++) {
        const struct strategy *const rival = &planned->strategies.at[i];
        if (is_rival(searcher, i) && (!rival->info.largest || planned->problem->measure ||
                                      rival->info.largest >= searcher->sizes[0]))
            board->rivals[board->rival_count++] = searched_of(&searcher->spec, rival);
    }
    board->is_relative = target->is_automatic && board->rival_count > 0;
    board->compares_answers = compares_answers;
}

static struct draws copy_draws(struct pool *pool, const struct draw_list *list)
{
    const size_t count = list->count < MAX_DRAWS ? list->count : MAX_DRAWS;
    return (struct draws){pool_copy(pool, list->at, count, sizeof *list->at), count};
}

/* A find with no size has found nothing. The board tells whether it was stopped by its input. */
static struct find run_stage(const struct searcher *searcher, enum stage_kind kind, uint64_t size,
                             double seconds)
{
    static struct reply reply;
    struct search_board *const board = searcher->board;
    struct case_spec spec = searcher->spec;
    spec.size = size;
    spec.inputs = 1;
    set_rivals(searcher, size == searcher->sizes[0] && seconds > 0);
    board->kind = kind;
    board->seed = spec.seed + size + kind;
    board->budget = (uint64_t)(seconds * BLOCKS_PER_SECOND);
    board->is_calling = board->has_too_many_draws = false;
    searcher->runner->open(searcher->runner->state, &spec, &reply);
    const struct request request = {
        .task = TASK_SEARCH, .timeout = spec.plan->options->timeout + 10 * seconds, .board = board};
    if (reply.status == STATUS_OK)
        searcher->runner->ask(searcher->runner->state,
                              &spec.planned->strategies.at[searcher->strategy], &request, &reply);
    if (board->is_calling && !interrupted())
        return (struct find){
            size, {.pattern = board->latest_pattern}, copy_draws(spec.plan->pool, &board->latest)};
    if (reply.status != STATUS_OK || board->has_too_many_draws || board->elite_count == 0)
        return (struct find){0};
    return (struct find){size, board->elites[0], copy_draws(spec.plan->pool, &board->best)};
}

static struct find start_from(const struct searcher *searcher, struct elite elite,
                              enum stage_kind kind, uint64_t size, double seconds)
{
    searcher->board->elites[0] = elite;
    searcher->board->elite_count = 1;
    return run_stage(searcher, kind, size, seconds);
}

static struct worst worst_of(const struct searcher *searcher, const struct find *finds,
                             size_t count, const char *words)
{
    struct worst worst = {.problem = searcher->spec.planned->problem->name,
                          .generator = searcher->spec.workload->name};
    for (size_t i = 0; i < count; i++) {
        worst.sizes[i] = finds[i].size;
        worst.draws[i] = finds[i].draws;
        worst.work[i] = finds[i].elite.work;
        worst.patterns[i] = words ? words
                                  : pattern_in_words(searcher->spec.plan->pool,
                                                     &finds[i].elite.pattern, finds[i].size);
    }
    const struct find *const top = &finds[count - 1];
    const struct find *const low = &finds[count > 3 ? count - 3 : 0];
    worst.record = (struct worst_record){
        .strategy = searcher->spec.planned->strategies.at[searcher->strategy].name,
        .outcome = searcher->board->is_calling ? WORST_STOPPED : WORST_NOTHING,
        .size = top->size,
        .pattern = worst.patterns[count - 1]};
    if (count > 1 && top->elite.work > 0)
        worst.record.slope = log((double)top->elite.work / (double)low->elite.work) /
                             log((double)top->size / (double)low->size);
    return worst;
}

/* For a strategy that no pattern has slowed more and more, such as a table with a strong hash. */
static bool climbs_higher(const struct searcher *searcher, const struct find *finds, size_t count,
                          struct find *climbed)
{
    size_t at = count - 1;
    while (at > 0 && finds[at].size > CLIMBED_SIZE)
        at--;
    *climbed = start_from(searcher, finds[at].elite, STAGE_CLIMB, finds[at].size,
                          CLIMB_SHARE * searcher->seconds);
    const double top =
        searcher->board->is_relative ? finds[count - 1].elite.score : finds[at].elite.score;
    return climbed->size &&
           (searcher->board->is_calling || climbed->elite.score > CLIMB_GAIN * top);
}

struct worst search_each_size(const struct searcher *searcher)
{
    struct find finds[MAX_WORST_SIZES];
    size_t planned = 0, count = 0;
    while (searcher->sizes[planned])
        planned++;
    searcher->board->elite_count = 0;
    for (; count < planned; count++) {
        /* The first stage has one share of the time, the second two, and so on. */
        const double share = 2 * (double)(count + 1) / (double)(planned * (planned + 1));
        finds[count] = run_stage(searcher, STAGE_PATTERNS, searcher->sizes[count],
                                 share * (1 - CLIMB_SHARE) * searcher->seconds);
        if (!finds[count].size)
            break;
        if (searcher->board->is_calling)
            return worst_of(searcher, finds, count + 1, NULL);
    }
    if (count == 0)
        return (struct worst){0};
    /* One pattern at every size shows the growth best. A prime table needs its own at each. */
    for (size_t i = 0; i + 1 < count; i++) {
        const struct find same =
            start_from(searcher, finds[count - 1].elite, STAGE_PATTERNS, finds[i].size, 0);
        if (searcher->board->is_calling)
            return worst_of(searcher, &same, 1, NULL);
        if (same.size && same.elite.score * SAME_PATTERN_LOSS > finds[i].elite.score)
            finds[i] = same;
    }
    const struct worst worst = worst_of(searcher, finds, count, NULL);
    struct find climbed;
    if (worst.record.slope < 1 + SCALING_SLOPE && climbs_higher(searcher, finds, count, &climbed))
        return worst_of(searcher, &climbed, 1, "draws that follow no pattern");
    return worst;
}
