/* Builds results from made-up times. */
#ifndef ANALYSIS_TESTS_MADE_UP_H
#define ANALYSIS_TESTS_MADE_UP_H

#include "tests/support.h"

#include <math.h>

#include "analysis/findings.h"
#include "results/tests/tiny_run.h"

enum { A, B, C, YARDSTICK, ROUNDS = 20 };

static struct results results;

static inline void start_run(const char *first_name)
{
    results_free(&results);
    assert_true(results_describe(&results, tiny_description(first_name), &(struct error){0}));
}

/* Makes `other` a base build of "a". */
static inline void make_base(size_t other, enum build_kind kind)
{
    static struct build_record builds[C + 1];
    struct operation_record *operation = results.operations;
    builds[A] = (struct build_record){BUILD_PLAIN, SIDE_PRESENT, BUILD_MEASURED, A, "", "", "", ""};
    builds[other] =
        (struct build_record){kind, SIDE_BASE, BUILD_MEASURED, other, "base", "", "", ""};
    operation->builds = (struct build_records){builds, other + 1};
    operation->strategies[A].build = &builds[A];
    operation->strategies[other].build = &builds[other];
    operation->strategies[other].plain_name = "a";
}

static inline void add_row(struct row row)
{
    row.detail = row.detail ? row.detail : "";
    assert_null(results_add(&results, &row));
    results_case(&results, 0, 0, row.size)->planned = true;
}

/* The machine's pace swings threefold from round to round, and alike for every strategy. */
static inline void add_cell(size_t strategy, uint64_t size, double nanoseconds, double work)
{
    for (uint64_t round = 1; round <= ROUNDS; round++)
        add_row(
            (struct row){.strategy = strategy,
                         .size = size,
                         .round = round,
                         .rounds = ROUNDS,
                         .calls = 1000,
                         .elapsed_ns = (uint64_t)(1000 * nanoseconds * (double)(1 + round % 3) / 2),
                         .n = size,
                         .work = (uint64_t)work});
}

static inline void add_size(uint64_t size, double a, double b, double c)
{
    const double times[] = {a, b, c};
    for (size_t i = 0; i < COUNT(times); i++) {
        if (times[i] > 0)
            add_cell(i, size, times[i], 0);
        else
            add_row((struct row){
                .strategy = i, .size = size, .status = STATUS_SKIPPED, .cause = CAUSE_TOO_SLOW});
    }
}

static inline const struct findings *findings(void)
{
    return findings_of(&results.pool, &results,
                       &(struct question){.min_effect = DEFAULT_MIN_EFFECT});
}

static inline const struct workload_finding *workload(void)
{
    return findings()->operations->workloads;
}

#endif
