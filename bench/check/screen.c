#include "check/screen.h"

#include <math.h>
#include <stdatomic.h>
#include <string.h>

#include "execute/program_input.h"
#include "support/digest.h"
#include "support/interrupt.h"
#include "support/lanes.h"

enum { SAME_INPUT_TRIES = 30 };

/* The part of the work that the lanes share. Its arrays follow it. */
struct board {
    _Atomic size_t next;
    _Atomic uint64_t inputs, reference_limit;
    _Atomic bool is_cut_short;
};

struct work {
    const struct screen *screen;
    struct pool *pool;
    double deadline;
    struct tally *tallies;
    struct board *board;
    _Atomic size_t *failed_at; /* by program */
    _Atomic uint64_t *digests; /* by trial */
    struct mark *marks;        /* by program, then by trial */
    bool has_lost_voter; /* a failure rested on the vote of a program that had failed in another
                            lane */
};

/* Whether the generator has given nothing but one input at this size, time after time. */
static bool is_exhausted(const struct work *work, size_t index)
{
    const struct trial *const trials = work->screen->trials.at;
    uint64_t first = 0, tries = 0;
    for (size_t i = 0; i < index && tries < SAME_INPUT_TRIES; i++) {
        if (trials[i].workload != trials[index].workload || trials[i].size != trials[index].size ||
            !work->digests[i])
            continue;
        if (tries++ > 0 && work->digests[i] != first)
            return false;
        first = work->digests[i];
    }
    return tries == SAME_INPUT_TRIES;
}

static bool is_new_input(const struct work *work, size_t index, const struct text *input)
{
    const uint64_t digest = digest_of(text_string(input), input->length) | 1;
    work->digests[index] = digest;
    for (size_t i = 0; i < index && work->screen->trials.at[index].is_optional; i++) {
        if (work->digests[i] == digest)
            return false;
    }
    return work->screen->shorter_than == 0 || input->length < work->screen->shorter_than;
}

/* False if no program is left to check. */
static bool choose_parts(const struct work *work, size_t index, enum part *parts)
{
    bool is_wanted = false;
    for (size_t i = 0; i < work->screen->planned->chosen; i++) {
        parts[i] = work->failed_at[i] < index ? PART_NONE : work->screen->parts[i];
        is_wanted |= parts[i] == PART_CHECKED;
    }
    return is_wanted;
}

static bool counts_as_failure(const struct screen *screen, const struct attempt *attempt)
{
    return screen->wanted ? attempt->cause == screen->wanted : attempt->complaint != NULL;
}

/* Returns whether the input may be wanted again. `slowest` is this lane's, for the program. */
static bool add_mark(const struct work *work, size_t index, size_t program,
                     const struct attempt *attempt, double *slowest)
{
    const struct screen *const screen = work->screen;
    if (counts_as_failure(screen, attempt)) {
        size_t first = work->failed_at[program];
        while (index < first &&
               !atomic_compare_exchange_weak(&work->failed_at[program], &first, index))
            continue;
        if (screen->lane_count == 1)
            work->tallies[program].failure = attempt_copy(work->pool, attempt);
        return true;
    }
    const double limit = screen->lanes->plan->options->time_limit;
    struct mark *const mark = &work->marks[program * screen->trials.count + index];
    *mark = (struct mark){.is_passed = !attempt->complaint,
                          .is_unchecked = attempt->cause == CAUSE_UNCHECKED,
                          .is_misplaced = attempt->difference.misplaced_token > 0,
                          .seconds = (float)attempt->seconds};
    mark->is_kept = !screen->trials.at[index].is_optional || attempt->seconds > *slowest ||
                    (limit > 0 && attempt->seconds > limit);
    *slowest = fmax(*slowest, attempt->seconds);
    return mark->is_kept;
}

static void take_trial(const struct work *work, struct program_runner *programs, size_t index,
                       const enum part *parts, double *slowest)
{
    static struct reply made;
    const struct screen *const screen = work->screen;
    const struct case_spec spec =
        trial_spec(programs->plan, screen->planned, screen->trials.at[index]);
    if (program_runner_make_input(programs, &spec, &made) &&
        !is_new_input(work, index, &programs->input))
        return;
    programs->reference_limit = work->board->reference_limit;
    const struct attempt *const attempts = trial_run(programs, &spec, parts);
    if (interrupted())
        return;
    if (programs->reference_limit == spec.size)
        work->board->reference_limit = spec.size;
    bool is_kept = false;
    for (size_t i = 0; i < screen->planned->chosen; i++)
        is_kept |= parts[i] == PART_CHECKED && add_mark(work, index, i, &attempts[i], &slowest[i]);
    struct error error;
    if (is_kept && programs->input.at &&
        !program_input_keep(&spec, programs->kept, &programs->input, &error))
        note("%s", error.message);
    work->board->inputs++;
}

static void work_in_lane(void *state, uint32_t lane)
{
    const struct work *const work = state;
    const struct screen *const screen = work->screen;
    enum part *const parts = pool_array(work->pool, screen->planned->chosen, sizeof *parts);
    double *const slowest = pool_array(work->pool, screen->planned->chosen, sizeof *slowest);
    for (size_t index; (index = work->board->next++) < screen->trials.count && !interrupted();) {
        const double left = work->deadline - clock_awake();
        if (!choose_parts(work, index, parts))
            return;
        if (screen->trials.at[index].is_optional && left < 0) {
            work->board->is_cut_short = true;
            return;
        }
        if (lane == 0 && screen->progress)
            screen->progress(screen->state,
                             fmin(1, fmax((double)index / (double)screen->trials.count,
                                          1 - left / screen->seconds)),
                             work->board->inputs);
        if (!is_exhausted(work, index))
            take_trial(work, &screen->lanes[lane], index, parts, slowest);
    }
}

/* Programs that run side by side may share a file, or slow each other down. */
static bool fails_alone(const struct work *work, size_t program)
{
    const struct screen *const screen = work->screen;
    const size_t index = work->failed_at[program];
    enum part *const parts = pool_array(work->pool, screen->planned->chosen, sizeof *parts);
    (void)choose_parts(work, index, parts);
    for (size_t i = 0; i < screen->planned->chosen; i++)
        parts[i] = i != program && parts[i] == PART_CHECKED ? PART_VOTES : parts[i];
    const struct case_spec spec =
        trial_spec(screen->lanes->plan, screen->planned, screen->trials.at[index]);
    const struct attempt *const attempt = &trial_run(screen->lanes, &spec, parts)[program];
    work->tallies[program].failure = attempt_copy(work->pool, attempt);
    return counts_as_failure(screen, attempt);
}

static void *copy_of(struct pool *pool, const void *items, size_t count, size_t size)
{
    return memcpy(pool_array(pool, count, size), items, count * size);
}

/* False if a failure does not show again. */
static bool gather(struct work *work, struct screening *screening)
{
    const size_t count = work->screen->trials.count;
    *screening = (struct screening){
        .tallies = work->tallies,
        .digests = copy_of(work->pool, (void *)work->digests, count, sizeof(uint64_t)),
        .reference_limit = work->board->reference_limit,
        .is_cut_short = work->board->is_cut_short};
    work->screen->lanes->reference_limit = screening->reference_limit;
    bool is_sure = true;
    for (size_t i = 0; i < work->screen->planned->chosen; i++) {
        struct tally *const tally = &work->tallies[i];
        tally->failed_at = work->failed_at[i];
        tally->marks = copy_of(work->pool, &work->marks[i * count], count, sizeof *tally->marks);
        for (size_t t = 0; t < count && t < tally->failed_at; t++) {
            tally->right += tally->marks[t].is_passed && !tally->marks[t].is_unchecked;
            tally->unchecked += tally->marks[t].is_unchecked;
        }
        if (tally->failed_at != NO_INDEX && work->screen->lane_count > 1)
            is_sure &= fails_alone(work, i);
        work->has_lost_voter |= tally->failure.cause == CAUSE_UNCHECKED;
        if (interrupted() && work->screen->lane_count > 1)
            tally->failed_at = NO_INDEX;
    }
    return is_sure || interrupted();
}

bool screen_trials(struct pool *pool, const struct screen *screen, struct screening *screening,
                   struct error *error)
{
    const size_t programs = screen->planned->chosen, count = screen->trials.count;
    const size_t bytes = sizeof(struct board) + (programs + count) * sizeof(uint64_t) +
                         programs * count * sizeof(struct mark);
    struct work work = {screen, pool, clock_awake() + screen->seconds,
                        pool_array(pool, programs, sizeof *work.tallies),
                        .board = lanes_share(bytes)};
    work.failed_at = (_Atomic size_t *)(work.board + 1);
    work.digests = (_Atomic uint64_t *)(work.failed_at + programs);
    work.marks = (struct mark *)(work.digests + count);
    work.board->reference_limit = screen->lanes->reference_limit;
    for (size_t i = 0; i < programs; i++)
        work.failed_at[i] = NO_INDEX;
    const bool done = lanes_run(screen->lane_count, work_in_lane, &work, error);
    const bool is_sure = done && gather(&work, screening);
    lanes_unshare(work.board, bytes);
    if (!done || is_sure)
        return done;
    if (!work.has_lost_voter)
        note("a failure did not show again when its input ran alone, so the inputs are tried one "
             "at a "
             "time");
    struct screen alone = *screen;
    alone.lane_count = 1;
    return screen_trials(pool, &alone, screening, error);
}
