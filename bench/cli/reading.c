#include "cli/shared.h"
#include "results/folder.h"

bool open_results(const struct arguments *arguments, const char **folder, struct results *results,
                  struct error *error)
{
    *results = (struct results){0};
    if (arguments->options.words.count)
        *folder = arguments->options.words.at[0];
    else if (folder_newest(arguments->pool, folder, error))
        note("reading %s", *folder);
    else
        return false;
    return folder_read(*folder, results, error);
}

static bool expect_names(struct pool *pool, const struct results *results,
                         const struct question *question, struct error *error)
{
    struct names strategies = {0}, workloads = {0};
    FOR_EACH (const struct operation_record, operation, results->operations,
              results->operation_count) {
        for (size_t i = 0; i < operation->strategy_count; i++)
            APPEND(pool, strategies.at, strategies.count, operation->strategies[i].name);
        for (size_t w = 0; w < operation->workload_count; w++)
            APPEND(pool, workloads.at, workloads.count, operation->workloads[w].name);
    }
    if (question->baseline && !names_have(strategies, question->baseline))
        return fail_unknown(error, "strategy of this run", question->baseline, strategies);
    if (!expect_known("strategy of this run", question->strategies, strategies, error))
        return false;
    return expect_known("workload of this run", question->workloads, workloads, error);
}

/* As it is asked for now, or else as the run was. */
static enum per per_of(const struct arguments *arguments, const struct results *results)
{
    const struct names words = recorded_words(arguments->pool, results->description);
    const size_t at = names_find(words, "--per");
    if (names_have(arguments->given, "per") || at == SIZE_MAX || at + 1 == words.count)
        return (enum per)arguments->options.per;
    const size_t per = names_find((struct names){(const char **)per_names, PERS}, words.at[at + 1]);
    return per == SIZE_MAX ? PER_CALL : (enum per)per;
}

struct question question_of(const struct arguments *arguments, const struct results *results,
                            bool is_for_people)
{
    const struct options *const options = &arguments->options;
    return (struct question){.baseline = options->baseline,
                             .min_effect = options->min_effect / 100,
                             .time_limit = options->time_limit,
                             .strategies = options->strategies,
                             .workloads = options->workloads,
                             .sizes = options->sizes,
                             .per = per_of(arguments, results),
                             .is_for_people = is_for_people};
}

static bool counts_bytes(const struct results *results)
{
    bool counts = false;
    FOR_EACH (const struct operation_record, operation, results->operations,
              results->operation_count) {
        for (size_t w = 0; w < operation->workload_count; w++) {
            for (size_t c = 0; c < operation->workloads[w].case_count; c++) {
                for (size_t i = 0; i < operation->strategy_count; i++)
                    counts |= operation->workloads[w].cases[c].cells[i].bytes > 0;
            }
        }
    }
    return counts;
}

bool expect_answerable(struct pool *pool, const struct results *results,
                       const struct question *question, struct error *error)
{
    if (!expect_names(pool, results, question, error))
        return false;
    if (question->per == PER_BYTE && !counts_bytes(results))
        return FAIL(error, EXIT_USAGE, "--per byte needs a problem that gives its .bytes");
    bool has_times = false, has_baseline = !question->baseline;
    for (size_t o = 0; o < results->operation_count; o++) {
        const struct operation_record *const operation = &results->operations[o];
        const bool *const chosen = choose_strategies(pool, operation, question);
        if (narrow_operation(pool, operation, chosen, question)->workload_count == 0)
            continue;
        has_times = true;
        has_baseline = has_baseline || strategy_index(operation, question->baseline) != NO_INDEX;
    }
    if (has_times && has_baseline)
        return true;
    if (has_times)
        return FAIL(error, EXIT_USAGE, "the baseline %s did not run on what was asked for",
                    question->baseline);
    if (question->sizes.count > 0)
        return FAIL(error, EXIT_USAGE,
                    "nothing that was asked for ran at those sizes; a range such as --size "
                    "100..10000 takes every size within it");
    return FAIL(error, EXIT_USAGE, "none of those strategies ran on any of those workloads");
}
