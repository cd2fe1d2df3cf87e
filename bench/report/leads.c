#include "report/phrases.h"

enum { MOST_NAMED = 3 };

const char *show_holders(struct pool *pool, const struct workload_finding *workload,
                         const struct lead *lead)
{
    const size_t count = lead->holders.count;
    struct names names = {0};
    for (size_t i = 0; i < count; i++)
        names_add(pool, &names, name_of(workload->operation, lead->holders.at[i]));
    if (count > MOST_NAMED)
        return pool_format(pool, "%zu strategies", count);
    return names_joined(pool, names, " or ");
}

const char *show_span(struct pool *pool, const struct workload_finding *workload,
                      const struct lead *lead)
{
    const struct workload_record *const record = workload->record;
    const uint64_t first = round_size((double)lead->first), last = round_size((double)lead->last);
    const bool is_first = lead->first == record->cases->size;
    const bool is_last = lead->last == record->cases[record->case_count - 1].size;
    if (lead->first == lead->last)
        return pool_format(pool, "at %s", show_size(pool, record, lead->last));
    if (is_first && is_last)
        return "at every size";
    if (is_last)
        return pool_format(pool, "from about %s", show_size(pool, record, first));
    if (is_first)
        return pool_format(pool, "up to about %s", show_size(pool, record, last));
    if (first == last)
        return pool_format(pool, "at about %s", show_size(pool, record, last));
    if (record->axis_is_symbol)
        return pool_format(pool, "from about %s to %s", show_size(pool, record, first),
                           show_count(pool, last));
    return pool_format(pool, "from about %s to %s", show_count(pool, first),
                       show_size(pool, record, last));
}

const char *show_lead(struct pool *pool, const struct workload_finding *workload,
                      const struct lead *lead)
{
    const char *const holders = show_holders(pool, workload, lead);
    const char *const span = show_span(pool, workload, lead);
    if (!lead->has_rival)
        return pool_format(pool, "only %s has a time to rank %s", holders, span);
    if (lead->holders.count > MOST_NAMED)
        return pool_format(pool, "%s tie for fastest %s", holders, span);
    return pool_format(pool, "%s is fastest%s %s", holders,
                       lead->has_ties && lead->holders.count == 1 ? " or tied" : "", span);
}

size_t count_told_leads(const struct workload_finding *workload)
{
    size_t count = workload->lead_count;
    bool has_race = false;
    FOR_EACH (const struct lead, lead, workload->leads, count)
        has_race |= lead->has_rival;
    if (!has_race || !has_sizes(workload->record))
        return 0;
    while (count > 0 && workload->leads[count - 1].last < SMALL_SIZE)
        count--;
    return count > 0 ? count : workload->lead_count;
}

const char *leads_in_words(struct pool *pool, const struct workload_finding *workload)
{
    struct text out = {.pool = pool};
    for (size_t i = count_told_leads(workload); i-- > 0;)
        text_add(&out, "%s%s", show_lead(pool, workload, &workload->leads[i]), i ? "; " : ".");
    return text_string(&out);
}
