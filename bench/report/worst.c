#include "report/parts.h"
#include "report/phrases.h"

static void add_growth(struct text *out, const struct workload_finding *workload, size_t strategy)
{
    const struct strategy_record *const record = &workload->operation->record->strategies[strategy];
    const struct growth_finding *const growth = &workload->growth[strategy];
    const char *const measured = show_growth(out->pool, growth, record->symbol, " there grows as ");
    if (!*measured)
        text_add(out, " That is known for this size only.");
    else if (growth->exceeds_claim)
        text_add(out, " Its %s, which breaks its claim of %s.", measured,
                 show_class(out->pool, record->time.growth, record->symbol));
    else
        text_add(out, " Its %s.", measured);
}

static void add_found(struct document *document, const struct workload_finding *workload,
                      size_t strategy)
{
    const struct worst_record *const worst = &workload->record->worst;
    struct text out = {.pool = document->pool};
    const struct estimate speedup = bare(1 / worst->time_ratio);
    text_add(
        &out, "On the worst input found for it, at %s, %s",
        show_size(out.pool, workload->record, worst->size),
        show_comparison(out.pool, worst->strategy, worst->rival ? worst->rival : "usual", speedup));
    if (!worst->rival)
        text_add(&out, ", with %s the counted work",
                 show_factor(out.pool, bare(worst->work_ratio)));
    text_add(&out, ".");
    add_growth(&out, workload, strategy);
    add_item(document, TONE_BAD, "%s The generator makes it from %s.", out.at, worst->pattern);
}

static void add_stopped(struct document *document, const struct workload_finding *workload)
{
    struct pool *const pool = document->pool;
    const struct operation_record *const whole = workload->operation->whole;
    const struct workload_record *const record = workload->record;
    struct names failed = {0};
    for (size_t c = 0; c < record->case_count; c++) {
        for (size_t i = 0; i < whole->strategy_count; i++) {
            if (cell_failed(&record->cases[c].cells[i]))
                names_add_once(pool, &failed, whole->strategies[i].name);
        }
    }
    const char *const cause =
        failed.count ? pool_format(pool, "%s failed", names_joined(pool, failed, " and "))
                     : "a strategy failed or took too long";
    add_item(document, TONE_BAD,
             "The search for the worst input of %s stopped at %s, where %s. That input is in the "
             "workload %s.",
             record->worst.strategy, show_size(pool, record, record->worst.size), cause,
             record->name);
}

void add_worst_inputs(struct document *document, const struct operation_finding *operation)
{
    struct names unharmed = {0};
    for (size_t w = 0; w < operation->record->workload_count; w++) {
        const struct workload_finding *const workload = &operation->workloads[w];
        const struct worst_record *const worst = &workload->record->worst;
        const size_t strategy =
            worst->strategy ? strategy_index(operation->record, worst->strategy) : NO_INDEX;
        if (strategy == NO_INDEX || !operation->chosen[strategy])
            continue;
        if (worst->outcome == WORST_FOUND)
            add_found(document, workload, strategy);
        else if (worst->outcome == WORST_STOPPED)
            add_stopped(document, workload);
        else if (worst->outcome == WORST_NOT_SEARCHED)
            add_item(document, TONE_PLAIN,
                     "%s could not be searched: most of its time is in libraries, where work is "
                     "not counted.",
                     worst->strategy);
        else if (worst->outcome == WORST_NOTHING)
            names_add(document->pool, &unharmed, worst->strategy);
    }
    if (unharmed.count > 0)
        add_item(document, TONE_PLAIN,
                 "The search found no input that is much worse than usual for %s. That does not "
                 "prove that there is none.",
                 names_joined(document->pool, unharmed, ", "));
}
