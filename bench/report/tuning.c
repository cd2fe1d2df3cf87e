#include "report/tuning.h"

#include <math.h>
#include <string.h>

#include "support/units.h"

static const char *tuning_in_words(struct pool *pool, const struct operation_record *operation,
                                   const struct tuning *tuning)
{
    if (tuning->best == NO_INDEX)
        return "its values cannot be compared, as no case has times for them all";
    const char *const best = operation->strategies[tuning->settings[tuning->best].strategy].label;
    if (isnan(tuning->settings->ratio.low))
        return "there are too few rounds to say which value is best";
    struct names tied = {0};
    const struct setting *worst = tuning->settings;
    FOR_EACH (const struct setting, at, tuning->settings, tuning->count) {
        if (!at->is_slower)
            names_add(pool, &tied, strchr(operation->strategies[at->strategy].label, '=') + 1);
        if (at->ratio.value > worst->ratio.value)
            worst = at;
    }
    struct text out = {.pool = pool};
    text_add(&out, "%.*s=", (int)strcspn(best, "="), best);
    for (size_t i = 0; i < tied.count; i++)
        text_add(&out, "%s%s", list_separator(i, tied.count), tied.at[i]);
    text_add(&out, tied.count == 1 ? " is best" : " tie for best");
    if (worst->is_slower)
        text_add(&out, "; the worst, %s, takes %s as long",
                 operation->strategies[worst->strategy].label,
                 show_ratio(pool, worst->ratio.value));
    return out.at;
}

void add_tunings(struct document *document, const struct findings *findings)
{
    FOR_EACH (const struct operation_finding, at, findings->operations,
              findings->results->operation_count) {
        for (size_t i = 0; i < at->tuning_count; i++)
            add_item(document, TONE_GOOD, "%s: %s.", at->tunings[i].name,
                     tuning_in_words(document->pool, at->record, &at->tunings[i]));
    }
}
