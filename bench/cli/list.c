#include "cli/choices.h"
#include "cli/terminal.h"

static const char *show_claim(struct pool *pool, struct wb_claim claim)
{
    static const char *const forms[GROWTH_CLASSES] = {"1",       "log ?",     "sqrt ?", "?",
                                                      "? log ?", "? log^2 ?", "?^2"};
    struct text text = {.pool = pool};
    text_add_escaped(&text, forms[claim.growth], "?", &claim.variable);
    return text.at;
}

static void list_operation(struct document *document, const struct operation *operation)
{
    struct pool *const pool = document->pool;
    size_t count = 0;
    const struct strategy *const entrants = strategies_of(pool, operation, &count);
    document_add(document, BLOCK_HEADING,
                 pool_format(pool, "%s: %s", operation->name, operation->summary));
    document_table(document, "llll", "strategy|time|space|idea");
    for (const struct strategy *entrant = entrants; entrant < entrants + count; entrant++) {
        document_entry(document, TONE_PLAIN,
                       is_yardstick(entrant) ? pool_format(pool, "[%s]", entrant->name)
                                             : entrant->name);
        document_entry(document, TONE_PLAIN, show_claim(pool, entrant->info->time));
        document_entry(document, TONE_PLAIN, show_claim(pool, entrant->info->space));
        document_entry(document, TONE_PLAIN, entrant->info->summary);
    }
    for (const struct yardstick *yardstick = operation->yardsticks; yardstick && yardstick->name;
         yardstick++) {
        if (!yardstick->info)
            document_add(document, BLOCK_ITEM,
                         pool_format(pool,
                                     "[%s] is missing from this build: CMake did not find %s.",
                                     yardstick->name, yardstick->needs));
    }
    document_table(document, "lll", "workload|size|shape");
    for (const struct workload *workload = operation->workloads; workload->name; workload++) {
        document_entry(document, TONE_PLAIN, workload->name);
        document_entry(document, TONE_PLAIN, workload->axis->name);
        document_entry(document, TONE_PLAIN, workload->summary);
    }
}

static bool list(const struct arguments *arguments, struct error *error)
{
    const struct operation *only = NULL;
    struct document document = {.pool = arguments->pool};
    if (arguments->words.count && !select_first_operation(arguments, &only, error))
        return false;
    for (size_t i = 0; operations[i]; i++) {
        if (!only || operations[i] == only)
            list_operation(&document, operations[i]);
    }
    document_add(&document, BLOCK_PARAGRAPH,
                 "The first strategy is the baseline. Yardsticks, in brackets, are timed for scale "
                 "and never win.");
    return print_document(&document, error);
}

const struct command list_command = {
    .name = "list",
    .usage = "[OPERATION]",
    .summary = "List the operations, with their strategies and workloads.",
    .example = "mower",
    .max_words = 1,
    .run = list,
};
