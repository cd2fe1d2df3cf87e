/* The map of winners: a row for each workload, and a named box for each lead. */
#include "report/charts/sheet.h"
#include "report/phrases.h"

enum { BOX_HEIGHT = 26, SEAM = 2 };
static const double OVERHANG = 1.4; /* of a box, past the smallest or largest size */

/* Half way to the nearest planned size or other lead, on a log axis. */
static double edge_of(const struct workload_finding *workload, size_t index, bool is_right)
{
    const struct lead *const lead = &workload->leads[index];
    const uint64_t own = is_right ? lead->last : lead->first;
    uint64_t other = is_right ? UINT64_MAX : 0;
    if (is_right && index > 0)
        other = lead[-1].first;
    if (!is_right && index + 1 < workload->lead_count)
        other = lead[1].last;
    FOR_EACH (const struct case_record, at, workload->record->cases, workload->record->case_count) {
        const bool is_between =
            is_right ? at->size > own && at->size < other : at->size < own && at->size > other;
        if (at->planned && is_between)
            other = at->size;
    }
    if (other == 0 || other == UINT64_MAX)
        return (double)own * (is_right ? OVERHANG : 1 / OVERHANG);
    return sqrt((double)own * (double)other);
}

/* A name that does not fit in its box goes under it, and lower still if it would meet another. */
static void add_row(struct sheet *sheet, const struct workload_finding *workload,
                    struct ruler ruler, struct rectangle area)
{
    struct pool *const pool = sheet->pool;
    const struct caption name = caption_of(pool, workload->record->name, SMALL_TEXT, WIDEST_NAME);
    const double height = fmax(BOX_HEIGHT, name.height), middle = sheet->top + height / 2;
    sheet_text(sheet, name, (struct point){area.left - GAP, middle}, ALIGN_RIGHT, "ink");
    double bottom = sheet->top + height, taken_from = INFINITY;
    for (size_t i = 0; i < workload->lead_count; i++) {
        const struct lead *const lead = &workload->leads[i];
        const double left =
            area.left + area.width * ruler_share(ruler, edge_of(workload, i, false));
        const double right =
            area.left + area.width * ruler_share(ruler, edge_of(workload, i, true));
        const char *const colour =
            lead->holders.count > 1
                ? "grey"
                : colour_of(pool, &workload->operation->record->strategies[*lead->holders.at]);
        sheet_box(
            sheet, (struct rectangle){left, sheet->top, fmax(1, right - left - SEAM), height},
            pool_format(pool, "tint(%s, 0.3)", colour),
            pool_format(pool, "%s: %s", workload->record->name, show_lead(pool, workload, lead)));
        const struct caption holders =
            caption_of(pool, show_holders(pool, workload, lead), SMALL_TEXT, area.width);
        const struct point centre = {(left + right - SEAM) / 2, middle};
        if (holders.width + 2 * SEAM <= right - left && holders.height <= height) {
            sheet_text(sheet, holders, centre, ALIGN_CENTRE, "ink");
            continue;
        }
        /* The leads come from the right, so a name hangs to the right of its stroke if it can. */
        const double start = fmin(centre.x - GAP, area.left + area.width - holders.width);
        const bool is_clear = start + holders.width + GAP <= taken_from;
        const double top = is_clear ? sheet->top + height + SEAM : bottom;
        sheet_stroke(sheet, (struct point){centre.x, sheet->top + height - GAP},
                     (struct point){centre.x, top + SEAM}, "nohead front lc rgb grey");
        sheet_text(sheet, holders, (struct point){start, top + holders.height / 2}, ALIGN_LEFT,
                   "ink");
        taken_from = fmin(taken_from, start);
        bottom = fmax(bottom, top + holders.height);
    }
    sheet->top = bottom + GAP;
}

/* The workloads whose sizes are in the same unit share an axis. */
static void add_map(struct sheet *sheet, const struct operation_finding *operation,
                    const char *label, double left)
{
    struct pool *const pool = sheet->pool;
    const size_t count = operation->record->workload_count;
    struct ruler ruler = {.scale = SCALE_COUNT};
    FOR_EACH (const struct workload_finding, at, operation->workloads, count) {
        for (size_t i = 0; same(axis_label(pool, at), label) && i < at->lead_count; i++) {
            ruler_include(&ruler, edge_of(at, i, false));
            ruler_include(&ruler, edge_of(at, i, true));
        }
    }
    struct rectangle area = {.left = left, .width = MARGIN + sheet->width - left};
    FOR_EACH (const struct workload_finding, at, operation->workloads, count) {
        if (same(axis_label(pool, at), label) && at->lead_count > 0)
            add_row(sheet, at, ruler, area);
    }
    area.top = sheet->top;
    add_size_tics(sheet, ruler, area);
    const struct caption caption = caption_of(pool, label, SMALL_TEXT, area.width);
    sheet->top += SIZE_TICS_PIXELS;
    sheet_text(sheet, caption,
               (struct point){left + area.width / 2, sheet->top + caption.height / 2}, ALIGN_CENTRE,
               "grey");
    sheet->top += caption.height + MARGIN;
}

const char *ranking_note(struct pool *pool, const struct operation_finding *operation)
{
    struct names unranked = {0};
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        const struct strategy_record *const record = &operation->record->strategies[i];
        if (operation->chosen[i] && (record->automatic || record->yardstick))
            names_add(pool, &unranked, record->name);
    }
    if (operation->has_noisy_times)
        names_add(pool, &unranked, "the noisy times");
    return unranked.count ? pool_format(pool, "Not ranked: %s.", names_joined(pool, unranked, ", "))
                          : "";
}

void draw_winners(struct sheet *sheet, const struct workload_finding *any)
{
    struct pool *const pool = sheet->pool;
    const struct operation_finding *const operation = any->operation;
    struct names labels = {0};
    size_t leads = 0;
    size_t *const held = pool_array(pool, operation->record->strategy_count, sizeof *held);
    double widest = 0;
    FOR_EACH (const struct workload_finding, at, operation->workloads,
              operation->record->workload_count) {
        FOR_EACH (const struct lead, lead, at->leads, at->lead_count) {
            names_add_once(pool, &labels, axis_label(pool, at));
            leads++;
            for (size_t i = 0; i < lead->holders.count; i++)
                held[lead->holders.at[i]]++;
            widest =
                fmax(widest, caption_of(pool, at->record->name, SMALL_TEXT, WIDEST_NAME).width);
        }
    }
    if (leads == 0 || (!has_sizes(any->record) && operation->record->workload_count == 1))
        return;
    size_t everywhere = NO_INDEX;
    for (size_t i = operation->record->strategy_count; i-- > 0;)
        everywhere = held[i] == leads ? i : everywhere;
    sheet->chart.is_dull = everywhere != NO_INDEX || !has_ranking(operation) ||
                           any->record->is_test || any->record->is_file;
    sheet_head(sheet,
               everywhere == NO_INDEX
                   ? "No strategy is fastest on every input"
                   : pool_format(pool, "%s is fastest or tied", name_of(operation, everywhere)),
               pool_format(pool, "%s: each box names the fastest at its sizes, or one that ties.",
                           operation->record->name),
               ranking_note(pool, operation));
    for (size_t i = 0; i < labels.count; i++)
        add_map(sheet, operation, labels.at[i], MARGIN + widest + GAP);
}
