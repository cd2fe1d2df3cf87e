#include "cli/shared.h"
#include "cli/shared_options.h"
#include "plan/steps.h"
#include "report/parts.h"
#include "report/phrases.h"

static struct table_row strategy_row(struct pool *pool, const struct strategy *strategy)
{
    const char *const name =
        pool_format(pool, is_yardstick(strategy) ? "[%s]" : "%s", strategy->name);
    const struct wb_claim time = strategy->info.time, space = strategy->info.space;
    return (struct table_row){{
        left_column("strategy", TONE_PLAIN, name),
        left_column("time", TONE_PLAIN, show_class(pool, time.growth, time.variable)),
        left_column("space", TONE_PLAIN, show_class(pool, space.growth, space.variable)),
        left_column("idea", TONE_PLAIN, strategy->info.summary),
    }};
}

static struct table_row workload_row(const struct workload *workload)
{
    return (struct table_row){{
        left_column("workload", TONE_PLAIN, workload->name),
        left_column("size", TONE_PLAIN, workload->axis->name),
        left_column("shape", TONE_PLAIN, workload->summary),
    }};
}

static void list_problem(struct document *document, const struct problem *problem)
{
    struct pool *const pool = document->pool;
    const struct strategies all = problem->strategies;
    document_add(document, BLOCK_HEADING, with_summary(pool, problem->name, problem->summary));
    struct table_rows strategies = {0}, workloads = {0};
    for (size_t i = 0; i < all.count; i++)
        rows_add(pool, &strategies, strategy_row(pool, &all.at[i]));
    document_table(document, strategies);
    for (const struct yardstick *yardstick = problem->library ? problem->library->yardsticks : NULL;
         yardstick && yardstick->name; yardstick++) {
        if (!yardstick->info)
            add_item(document, TONE_PLAIN,
                     "[%s] is missing from this build: CMake did not find %s.", yardstick->name,
                     yardstick->needs);
    }
    if (problem->read)
        add_item(document, TONE_PLAIN, "It reads the files of --input.");

    for (const struct workload *workload = problem->workloads; workload->name; workload++)
        rows_add(pool, &workloads, workload_row(workload));
    document_table(document, workloads);
}

static bool list(const struct arguments *arguments, struct error *error)
{
    const struct names named = arguments->options.words;
    struct plan plan;
    interrupt_defers();
    if (!plan_load_problems(arguments->pool, &arguments->options, FOR_CHECK, &plan, error))
        return false;
    if (named.count > 0 && !choose_problem(plan.pool, plan.all_problems, named.at[0], error))
        return false;
    struct document document = {.pool = plan.pool};
    bool has_yardsticks = false;
    for (const struct problem *const *at = plan.all_problems; *at; at++) {
        if (named.count > 0 && !same((*at)->name, named.at[0]))
            continue;
        list_problem(&document, *at);
        has_yardsticks |= is_yardstick(&(*at)->strategies.at[(*at)->strategies.count - 1]);
    }
    add_paragraph(&document, TONE_PLAIN, "The first strategy is the baseline.%s",
                  has_yardsticks ? " " YARDSTICK_NOTE : "");
    return print_document(&document, error);
}

const struct command list_command = {
    .name = "list",
    .usage = "[OPERATION] [OPTION...]",
    .summary = "List the operations, with their strategies and workloads.",
    .example = "mower",
    .options = (const struct option_spec[]){PROBLEM_OPTIONS, {0}},
    .max_words = 1,
    .run = list,
};
