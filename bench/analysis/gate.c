#include "analysis/findings.h"

enum { MOST_NAMED = 3 };

/* What the gate judges: each strategy against its base, or else against the baseline. */
static struct changes pairs_of(struct pool *pool, const struct findings *findings,
                               const struct operation_finding *operation)
{
    const struct operation_record *const record = operation->record;
    const char *const named = findings->question.baseline;
    struct changes pairs = operation->changes;
    if (findings->has_other_builds || record->workload_count == 0 ||
        (named && strategy_index(record, named) == NO_INDEX))
        return pairs;
    for (size_t i = 0; i < record->strategy_count; i++) {
        if (i != operation->baseline && operation->chosen[i] && !record->strategies[i].yardstick)
            APPEND(pool, pairs.at, pairs.count,
                   find_change(pool, operation, i, operation->baseline, 0, false));
    }
    return pairs;
}

static bool fail_at_gap(struct pool *pool, const struct operation_finding *operation,
                        struct change_gap gap, const char *words, struct error *error)
{
    return FAIL(error, EXIT_FAILED, "gate failed: for %s, %s, %s (%s)", operation->record->name,
                show_place(pool, gap.workload, gap.size), words, gap.cell->detail);
}

static const char *show_difference(struct pool *pool, const struct cell *cell, const char *name,
                                   const char *other)
{
    if (cell->cause == CAUSE_OTHER_INPUTS)
        return pool_format(
            pool, "it cannot judge %s, since %s cannot take today's inputs or gives other answers",
            name, other);
    if (cell->cause == CAUSE_NOT_COMPARED)
        return pool_format(pool, "it cannot tell whether %s answers as %s does", name, other);
    if (cell->cause == CAUSE_ANSWERS_CHANGED)
        return pool_format(pool, "the answers changed between %s and %s", other, name);
    return pool_format(pool, "the answers changed: %s was wrong, so it cannot judge %s", other,
                       name);
}

/* Whether the other side has had nothing to time, so that nothing can have become slower. */
static bool is_new(const struct change *change)
{
    bool lacks_all = change->case_count == 0;
    FOR_EACH (const struct change_gap, gap, change->missing, change->missing_count)
        lacks_all &= gap->cell->cause == CAUSE_ABSENT || gap->cell->cause == CAUSE_SELF_SKIPPED;
    return lacks_all;
}

static bool change_passes(struct pool *pool, const struct operation_finding *operation,
                          const struct change *change, double margin, struct error *error)
{
    const struct strategy_record *const strategies = operation->record->strategies;
    const char *const name = strategies[change->present].name;
    const char *const other = strategies[change->other].name;
    if (change->differing.workload)
        return fail_at_gap(pool, operation, change->differing,
                           show_difference(pool, change->differing.cell, name, other), error);
    if (change->is_same_code)
        return true;
    /* Or code could pass by no longer doing its job. */
    if (change->worse.share > margin)
        return FAIL(error, EXIT_FAILED,
                    "gate failed: %s has worse %s than %s %s: %.7g against %.7g", name,
                    operation->record->score.name, other,
                    show_place(pool, change->worse.workload, change->worse.size), change->worse.now,
                    change->worse.before);
    /* Two builds of a strategy suffer alike from a busy machine, but two strategies do not. */
    if (change->noisy.workload && !is_other_build(strategies[change->other].build))
        return FAIL(error, EXIT_FAILED,
                    "gate failed: other processes disturbed %s or %s, so it cannot judge", name,
                    other);
    bool has_intervals = true;
    FOR_EACH (const struct change_at, at, change->cases, change->case_count) {
        has_intervals &= !isnan(at->ratio.low);
        if (at->ratio.low > 1 + margin)
            return FAIL(error, EXIT_FAILED, "gate failed: for %s, %s %s", operation->record->name,
                        show_comparison(pool, name, other, inverse_of(at->ratio)),
                        show_place(pool, at->workload, at->size));
    }
    if (change->dropped.workload)
        return fail_at_gap(pool, operation, change->dropped,
                           pool_format(pool, "%s finished but %s was %s", other, name,
                                       status_names[change->dropped.cell->status]),
                           error);
    if (change->case_count == 0)
        return FAIL(error, EXIT_FAILED,
                    "gate failed: no case has times for both %s and %s, so it cannot judge", name,
                    other);
    return has_intervals ||
           FAIL(error, EXIT_FAILED,
                "gate failed: %s and %s share too few rounds for an interval, so it cannot judge",
                name, other);
}

/* A question that names strategies or workloads leaves out the others on purpose. */
static bool nothing_is_gone(struct pool *pool, const struct operation_record *operation,
                            const struct question *question, struct error *error)
{
    for (size_t i = 0; i < operation->gone_count; i++) {
        const struct gone *const gone = &operation->gone[i];
        if ((gone->is_workload ? question->workloads : question->strategies).count == 0)
            return FAIL(error, EXIT_FAILED, "gate failed: on %s, %s", operation->name,
                        show_gone(pool, gone));
    }
    return true;
}

/* Says why it fails with no pair to judge. A range's base may not have raced. */
static bool passes_unjudged(struct build_records builds, struct error *error)
{
    const struct build_record *sides[SIDES] = {0};
    FOR_EACH (const struct build_record, build, builds.at, builds.count)
        sides[build->side] = build;
    if (!sides[SIDE_BASE] || !sides[SIDE_PRESENT])
        return FAIL(error, EXIT_FAILED, "gate failed: the run has no strategy but the baseline");
    return are_same_code(sides[SIDE_BASE], sides[SIDE_PRESENT]) ||
           FAIL(error, EXIT_FAILED, "gate failed: nothing was compared with %s, so it cannot judge",
                sides[SIDE_BASE]->label);
}

bool gate_passes(struct pool *pool, const struct findings *findings, double margin,
                 struct error *error)
{
    size_t judged = 0;
    FOR_EACH (const struct operation_finding, operation, findings->operations,
              findings->results->operation_count) {
        if (operation->record->workload_count > 0 &&
            !nothing_is_gone(pool, operation->record, &findings->question, error))
            return false;
        const struct changes pairs = pairs_of(pool, findings, operation);
        for (size_t i = 0; i < pairs.count; i++) {
            if (is_new(&pairs.at[i]))
                continue;
            if (!change_passes(pool, operation, &pairs.at[i], margin, error))
                return false;
            judged++;
        }
    }
    if (findings->failed_cells)
        return FAIL(error, EXIT_FAILED,
                    "gate failed: a strategy of the run crashed, hung or was wrong");
    if (findings->cells_without_setup)
        return FAIL(error, EXIT_FAILED, "gate failed: a generator of the run crashed or hung");
    if (findings->is_unfinished)
        return FAIL(
            error, EXIT_FAILED,
            "gate failed: the run is unfinished; continue it with \"walkbench run --resume\"");
    return judged > 0 || passes_unjudged(findings->operations->record->builds, error);
}

static void add_left_out(struct pool *pool, const struct findings *findings,
                         const struct operation_finding *operation, struct names *left_out)
{
    const struct operation_record *const record = operation->record;
    const struct changes pairs = pairs_of(pool, findings, operation);
    bool *const is_judged = pool_array(pool, record->strategy_count, sizeof *is_judged);
    FOR_EACH (const struct change, pair, pairs.at, pairs.count) {
        is_judged[pair->present] = true;
        FOR_EACH (const struct change_gap, gap, pair->missing, pair->missing_count)
            names_add_once(pool, left_out,
                           pool_format(pool, "%s %s", record->strategies[pair->present].name,
                                       show_place(pool, gap->workload, gap->size)));
    }
    for (size_t i = 0; operation->changes.count > 0 && i < record->strategy_count; i++) {
        if (operation->chosen[i] && !is_judged[i] && !is_other_build(record->strategies[i].build))
            names_add(pool, left_out, record->strategies[i].name);
    }
}

const char *gate_pass_in_words(struct pool *pool, const struct findings *findings)
{
    struct names left_out = {0};
    for (size_t o = 0; o < findings->results->operation_count; o++)
        add_left_out(pool, findings, &findings->operations[o], &left_out);
    if (left_out.count == 0)
        return "gate passed";
    const size_t named = left_out.count < MOST_NAMED ? left_out.count : MOST_NAMED;
    return pool_format(
        pool, "gate passed, but it left out what has no time on both sides: %s%s",
        names_joined(pool, (struct names){left_out.at, named}, "; "),
        left_out.count > named ? pool_format(pool, "; and %zu more", left_out.count - named) : "");
}
