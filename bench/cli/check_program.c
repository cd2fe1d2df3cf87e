#include "cli/check_program.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "analysis/statistics.h"
#include "cli/evidence.h"
#include "cli/excerpts.h"
#include "cli/terminal.h"
#include "report/programs.h"
#include "support/cores.h"
#include "support/files.h"
#include "support/interrupt.h"
#include "support/units.h"

enum { TIMINGS_NEAR_LIMIT = 3 };

static void show_progress(void *bar, double fraction, uint64_t inputs)
{
    char words[40];
    (void)snprintf(words, sizeof words, "%" PRIu64 " inputs", inputs);
    if (fraction < 0)
        progress_erase(bar);
    else
        progress_draw(bar, fraction, words);
}

/* With nothing else running. Near the time limit, it gives the median of a few times. */
static struct attempt run_alone(const struct screen *screen, size_t trial, size_t program)
{
    const struct plan *const plan = screen->lanes->plan;
    const struct case_spec spec = trial_spec(plan, screen->planned, screen->trials.at[trial]);
    enum part *const parts = pool_array(plan->pool, screen->planned->chosen, sizeof *parts);
    for (size_t i = 0; i < screen->planned->chosen; i++)
        parts[i] = i == program ? PART_CHECKED : PART_NONE;
    const double limit = plan->options->time_limit;
    double seconds[TIMINGS_NEAR_LIMIT];
    size_t count = 0;
    struct attempt attempt;
    screen->lanes->measures_memory = limit > 0;
    do {
        attempt = trial_run(screen->lanes, &spec, parts)[program];
        seconds[count++] = attempt.cause == CAUSE_HUNG ? plan->options->timeout : attempt.seconds;
    } while (count<TIMINGS_NEAR_LIMIT && * seconds> limit / 2 && *seconds < 2 * limit);
    attempt.seconds = median_of(seconds, count).value;
    return attempt_copy(plan->pool, &attempt);
}

/* Among those not yet `seen`. Of a generator's inputs, only the largest count unless they were
 * slow. */
static size_t find_slowest(const struct screen *screen, const struct mark *marks, const bool *seen)
{
    const struct trial *const trials = screen->trials.at;
    const double limit = screen->lanes->plan->options->time_limit;
    uint64_t largest = 0;
    for (size_t i = 0; i < screen->trials.count; i++) {
        if (takes_size(trials[i].workload) && trials[i].size > largest)
            largest = trials[i].size;
    }
    size_t slowest = NO_INDEX;
    for (size_t i = 0; i < screen->trials.count; i++) {
        const bool is_small = takes_size(trials[i].workload) && trials[i].size < largest &&
                              !(limit > 0 && marks[i].seconds > limit);
        if (marks[i].is_passed && marks[i].is_kept && !seen[i] && !is_small &&
            (slowest == NO_INDEX || marks[i].seconds > marks[slowest].seconds))
            slowest = i;
    }
    return slowest;
}

/* Returns whether it is over the time limit. Any input that seemed so among others is timed again.
 */
static bool add_slowest(struct text *out, const struct screen *screen, const struct tally *tally,
                        size_t program)
{
    struct pool *const pool = out->pool;
    const double limit = screen->lanes->plan->options->time_limit;
    bool *const seen = pool_array(pool, screen->trials.count, sizeof *seen);
    struct attempt slowest = {0};
    size_t slowest_at = NO_INDEX;
    for (size_t at;
         (at = find_slowest(screen, tally->marks, seen)) != NO_INDEX && !interrupted();) {
        if (slowest_at != NO_INDEX &&
            (limit == 0 || slowest.seconds > limit || tally->marks[at].seconds <= limit))
            break;
        const struct attempt attempt = run_alone(screen, at, program);
        seen[at] = true;
        if (attempt.seconds >= slowest.seconds) {
            slowest = attempt;
            slowest_at = at;
        }
    }
    if (slowest_at == NO_INDEX || interrupted())
        return false;
    const char *const place = show_trial(pool, screen->trials.at[slowest_at]);
    const char *const took = pool_format(pool, "Its slowest took %s, start-up included",
                                         show_time(pool, slowest.seconds * 1e9));
    if (limit > 0 && slowest.seconds > limit && slowest.cores > 0 && cores_are_taken(slowest.cores))
        text_add(out,
                 "%s, on %s. Other programs held the cores that it needed, so it is not judged "
                 "against the time limit.\n",
                 took, place);
    else if (limit > 0)
        text_add(out, "It is %s, on %s.\n",
                 limit_in_words(pool, limit, slowest.seconds, slowest.peak_bytes), place);
    else if (screen->planned->problem->judge)
        excerpt_start(out, took, text_string(&slowest.input));
    else
        text_add(out, "%s, on %s.\n", took, place);
    return limit > 0 && slowest.seconds > limit;
}

static void add_misplaced(struct text *out, const struct screen *screen, const struct tally *tally,
                          size_t program)
{
    size_t at = 0;
    while (at < screen->trials.count &&
           !(tally->marks[at].is_misplaced && tally->marks[at].is_kept))
        at++;
    if (at == screen->trials.count || interrupted())
        return;
    const struct attempt attempt = run_alone(screen, at, program);
    excerpt_start(out,
                  pool_format(out->pool,
                              "Its tokens are right, but its lines are not, which a strict judge "
                              "would refuse.\nToken %zu is on the wrong line for this input",
                              attempt.difference.misplaced_token),
                  text_string(&attempt.input));
}

static void add_count(struct text *out, const struct problem *problem, const struct tally *tally)
{
    const char *const unchecked =
        pool_format(out->pool, "%s %sinput%s", show_count(out->pool, tally->unchecked),
                    tally->right ? "more " : "", plural(tally->unchecked));
    if (tally->right > 0)
        text_add(out, "The program %s on %s input%s.\n",
                 problem->judge || problem->reference || problem->workloads->path
                     ? "is right"
                     : "agrees with the others",
                 show_count(out->pool, tally->right), plural(tally->right));
    if (tally->unchecked > 0 && problem->checker)
        text_add(out,
                 "The checker accepts its output on %s, with no other answer to compare it with.\n",
                 unchecked);
    else if (tally->unchecked > 0)
        text_add(out, "It ran on %s, but its answers there are unchecked: nothing else gave one.\n",
                 unchecked);
}

/* A pass on one input would otherwise be taken for a stress test. */
static bool expect_variety(const struct screen *screen, const struct screening *screening,
                           const struct workload *generator, struct error *error)
{
    uint64_t first = 0, tries = 0;
    for (size_t i = 0; i < screen->trials.count; i++) {
        if (screen->trials.at[i].workload != generator || !screening->digests[i])
            continue;
        if (tries++ > 0 && screening->digests[i] != first)
            return true;
        first = screening->digests[i];
    }
    const bool is_fixed_by_n = takes_size(generator) && !strstr(generator->summary, "{seed}") &&
                               screen->lanes->plan->options->sizes.count > 0;
    return tries < 10 || is_fixed_by_n ||
           FAIL(error, EXIT_FAILED,
                "the generator failed: \"%s\" printed the same input %" PRIu64
                " times; it must use its seed",
                generator->summary, tries);
}

static bool expect_sound_setup(struct pool *pool, const struct screen *screen,
                               const struct screening *screening, struct error *error)
{
    FOR_EACH (const struct tally, at, screening->tallies, screen->planned->chosen) {
        if (at->failed_at == NO_INDEX)
            continue;
        if (at->failure.cause == CAUSE_CANNOT_START)
            return FAIL(error, EXIT_USAGE, "%s", at->failure.complaint);
        if (is_setup_failure(at->failure.cause) || at->failure.cause == CAUSE_NO_MEMORY)
            return report_setup_failure(
                pool, screen->trials.at[at->failed_at],
                screen->planned->strategies.at[at - screening->tallies].name, &at->failure, error);
    }
    for (size_t w = 0; w < screen->planned->workload_count; w++) {
        if (!expect_variety(screen, screening, screen->planned->workloads[w].workload, error))
            return false;
    }
    if (screening->reference_limit > 0)
        note("the reference did not finish at size %s, so from there up the programs only check "
             "each other",
             show_count(pool, screening->reference_limit));
    return true;
}

/* The earlier program that has shown the same dispute, or NO_INDEX. */
static size_t find_disputant(const struct tally *tallies, size_t program)
{
    for (size_t i = 0; i < program && tallies[program].failure.cause == CAUSE_DISAGREED; i++) {
        if (tallies[i].failed_at == tallies[program].failed_at &&
            tallies[i].failure.cause == CAUSE_DISAGREED)
            return i;
    }
    return NO_INDEX;
}

/* False only if it could not be reported. */
static bool report_program(const struct arguments *arguments, const struct screen *screen,
                           const struct screening *screening, size_t program, size_t *failures,
                           struct error *error)
{
    const struct strategy *const all = screen->planned->strategies.at;
    const struct tally *const tally = &screening->tallies[program];
    struct text out = {.pool = arguments->pool};
    if (screen->planned->chosen > 1)
        text_add(&out, "%s== %s ==\n", program ? "\n" : "", all[program].info.summary);
    if (tally->failed_at == NO_INDEX) {
        add_count(&out, screen->planned->problem, tally);
        *failures += add_slowest(&out, screen, tally, program);
        add_misplaced(&out, screen, tally, program);
        return print_text(&out, error);
    }
    (*failures)++;
    const size_t disputant = find_disputant(screening->tallies, program);
    if (disputant != NO_INDEX)
        text_add(&out, "It is in the dispute that is shown for %s.\n", all[disputant].name);
    if (!print_text(&out, error))
        return false;
    return disputant != NO_INDEX || report_failure(arguments, *screen, screening, program, error);
}

static bool check_in_lanes(const struct arguments *arguments, const struct screen *screen,
                           struct error *error)
{
    const size_t count = screen->planned->chosen;
    struct screening screening;
    const bool is_screened = screen_trials(arguments->pool, screen, &screening, error);
    progress_erase(screen->state);
    if (!is_screened || !expect_sound_setup(arguments->pool, screen, &screening, error))
        return false;
    size_t failures = 0;
    for (size_t i = 0; i < count; i++) {
        if (!report_program(arguments, screen, &screening, i, &failures, error))
            return false;
    }
    const uint64_t passed = screening.tallies->right + screening.tallies->unchecked;
    if (!not_interrupted(error) || failures == 0)
        return !interrupted();
    if (count > 1)
        return FAIL(error, EXIT_FAILED, "%zu of the %zu programs failed", failures, count);
    if (screening.tallies->failed_at == NO_INDEX)
        return FAIL(error, EXIT_FAILED, "the program is over the time limit");
    return FAIL(error, EXIT_FAILED, "the program failed, after passing %" PRIu64 " input%s", passed,
                plural(passed));
}

bool check_programs(const struct arguments *arguments, const struct plan *plan, struct error *error)
{
    struct pool *const pool = plan->pool;
    struct progress_bar bar = {0};
    struct screen screen = {.planned = plan->problems,
                            .trials = trials_of(pool, plan, plan->problems),
                            .parts = pool_array(pool, plan->problems->chosen, sizeof *screen.parts),
                            .seconds = plan->budget > 0 ? plan->budget : INFINITY,
                            .progress = show_progress,
                            .state = &bar};
    screen.lane_count = screen.trials.count > 1 ? plan->context.threads : 1;
    screen.lanes = pool_array(pool, screen.lane_count, sizeof *screen.lanes);
    for (uint32_t i = 0; i < screen.lane_count; i++) {
        if (!program_runner_open(&screen.lanes[i], plan, plan->options->files, error))
            return false;
        screen.lanes[i].kept = screen.lanes->kept;
    }
    const bool done = check_in_lanes(arguments, &screen, error);
    screen.lanes->runner.end_round(screen.lanes);
    return done;
}
