#include "cli/choices.h"
#include "cli/own_code.h"
#include "cli/terminal.h"
#include "report/phrases.h"
#include "report/warnings.h"
#include "support/interrupt.h"

static struct table_row strategy_row(struct pool *pool, const struct strategy *strategy)
{
    const char *const name =
        pool_format(pool, is_yardstick(strategy) ? "[%s]" : "%s", strategy->name);
    const struct wb_claim time = strategy->info->time, space = strategy->info->space;
    return (struct table_row){{
        left_column("strategy", TONE_PLAIN, name),
        left_column("time", TONE_PLAIN, show_class(pool, time.growth, time.variable)),
        left_column("space", TONE_PLAIN, show_class(pool, space.growth, space.variable)),
        left_column("idea", TONE_PLAIN, strategy->info->summary),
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

static void list_operation(struct document *document, const struct operation *operation)
{
    struct pool *const pool = document->pool;
    const struct strategies all = strategies_of(pool, operation);
    document_add(document, BLOCK_HEADING, with_summary(pool, operation->name, operation->summary));
    document_headings(document, strategy_row(pool, all.at));
    for (size_t i = 0; i < all.count; i++)
        document_row(document, strategy_row(pool, &all.at[i]));
    for (const struct yardstick *yardstick = operation->extension->yardsticks;
         yardstick && yardstick->name; yardstick++) {
        if (!yardstick->info)
            document_add(document, BLOCK_ITEM,
                         pool_format(pool,
                                     "[%s] is missing from this build: CMake did not find %s.",
                                     yardstick->name, yardstick->needs));
    }
    document_headings(document, workload_row(operation->workloads));
    for (const struct workload *workload = operation->workloads; workload->name; workload++)
        document_row(document, workload_row(workload));
}

static bool list(const struct arguments *given, struct error *error)
{
    struct arguments arguments = *given;
    interrupt_defers();
    struct build *builds = NULL;
    if (!select_builds(&arguments, &builds, &(size_t){0}, error) ||
        !select_problems(&arguments, builds, error))
        return false;
    const struct operation *only = NULL;
    if (arguments.words.count && !select_first_operation(&arguments, &only, error))
        return false;
    struct document document = {.pool = arguments.pool};
    bool has_yardsticks = false;
    for (const struct operation *const *at = arguments.operations; *at; at++) {
        if (only && *at != only)
            continue;
        list_operation(&document, *at);
        has_yardsticks |= (*at)->extension->yardsticks != NULL;
    }
    document_add(&document, BLOCK_PARAGRAPH,
                 pool_format(arguments.pool, "The first strategy is the baseline.%s",
                             has_yardsticks ? YARDSTICK_NOTE : ""));
    return print_document(&document, error);
}

const struct command list_command = {
    .name = "list",
    .usage = "[OPERATION] [OPTION...]",
    .summary = "List the operations, with their strategies and workloads.",
    .example = "mower",
    .options = (const struct option_spec[]){OWN_CODE_OPTIONS, {0}},
    .repeatable = (const char *const[]){"problem", "cflags", NULL},
    .max_words = 1,
    .run = list,
};
