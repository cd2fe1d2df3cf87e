#include "report/charts/sheet.h"

enum {
    LEAST_LOG_RANGE = 6,
    TIME_SPACING = 21,
    LINEAR_SPACING = 36,
    NARROW_AREA = 250,
    TIC_PIXELS = 4
};

LIST_TYPE(tics, double);

void ruler_include(struct ruler *ruler, double value)
{
    if (value > 0) {
        ruler->least = ruler->least > 0 ? fmin(ruler->least, value) : value;
        ruler->most = fmax(ruler->most, value);
    }
}

struct ruler ruler_finished(struct ruler ruler)
{
    const bool is_size = ruler.scale == SCALE_COUNT;
    const double spare = is_size ? 0.02 : 0.07;
    ruler.is_linear |= ruler.most < LEAST_LOG_RANGE * ruler.least;
    if (ruler.is_linear) {
        const double margin = spare * (is_size ? ruler.most - ruler.least : ruler.most);
        ruler.least = is_size ? ruler.least - margin : 0;
        ruler.most += margin;
    } else {
        const double margin = pow(ruler.most / ruler.least, spare);
        ruler.least /= margin;
        ruler.most *= margin;
    }
    return ruler;
}

double ruler_share(struct ruler ruler, double value)
{
    if (ruler.is_linear)
        return (value - ruler.least) / (ruler.most - ruler.least);
    return log(value / ruler.least) / log(ruler.most / ruler.least);
}

/* Round values, at least that share of the ruler apart. */
static struct tics tics_of(struct pool *pool, struct ruler ruler, double share)
{
    static const double steps[] = {1, 2, 5, 10};
    struct tics tics = {0};
    if (ruler.is_linear) {
        const double least = fmax(share * (ruler.most - ruler.least), ruler.scale == SCALE_COUNT);
        const double power = pow(10, floor(log10(least)));
        size_t i = 0;
        while (i + 1 < COUNT_OF(steps) && steps[i] * power < least)
            i++;
        const double step = steps[i] * power, first = ceil(ruler.least / step);
        for (uint32_t k = 0; k * share <= 1 && (first + k) * step <= ruler.most; k++)
            APPEND(pool, tics.at, tics.count, (first + k) * step);
        return tics;
    }
    const double decades = share * log10(ruler.most / ruler.least);
    const int32_t stride = (int32_t)fmax(ceil(decades), 1);
    const int32_t first = (int32_t)ceil(log10(ruler.least)) - (stride == 1);
    for (int32_t power = first; pow(10, power) <= ruler.most; power += stride) {
        for (size_t i = 0; i < (decades < log10(2) ? 3 : 1); i++) {
            const double tic = steps[i] * pow(10, power);
            if (tic >= ruler.least && tic <= ruler.most)
                APPEND(pool, tics.at, tics.count, tic);
        }
    }
    return tics;
}

/* 1,000, 2M, 1 µs or 2 GB/s. A count below `in_full` has all its digits. */
static struct caption label_at(struct pool *pool, enum scale scale, double value, double in_full)
{
    static const char *const units[][4] = {[SCALE_COUNT] = {"", "k", "M", "G"},
                                           [SCALE_SCORE] = {"", "k", "M", "G"},
                                           [SCALE_TIME] = {" ns", " µs", " ms", " s"},
                                           [SCALE_RATE] = {" B/s", " kB/s", " MB/s", " GB/s"}};
    if (scale == SCALE_SCORE && (fabs(value) < 1e3 || fabs(value) >= 1e12))
        return caption_of(pool, pool_format(pool, "%.6g", value + 0), SMALL_TEXT, INFINITY);
    if (value == 0 || (scale == SCALE_COUNT && value < in_full))
        return caption_of(pool, show_count(pool, (uint64_t)round(value)), SMALL_TEXT, INFINITY);
    if (scale == SCALE_TIME && value < 0.0099)
        return caption_of(pool, pool_format(pool, "%g ps", 1000 * value), SMALL_TEXT, INFINITY);
    size_t unit = 0;
    for (; unit < 3 && fabs(value) >= 999.5; unit++)
        value /= 1000;
    return caption_of(pool, pool_format(pool, "%.6g%s", value, units[scale][unit]), SMALL_TEXT,
                      INFINITY);
}

void add_size_tics(struct sheet *sheet, struct ruler ruler, struct rectangle area)
{
    const double in_full = area.width < NARROW_AREA ? 1e3 : 1e6;
    const double spacing = GAP + label_at(sheet->pool, SCALE_COUNT, in_full / 10, in_full).width;
    const struct tics tics = tics_of(sheet->pool, ruler, spacing / area.width);
    const double bottom = area.top + area.height, right = area.left + area.width;
    const char *const style = "nohead back lc rgb grey";
    sheet_stroke(sheet, (struct point){area.left, bottom}, (struct point){right, bottom}, style);
    double free_from = area.left - GAP;
    for (size_t i = 0; i < tics.count; i++) {
        const double x = area.left + area.width * ruler_share(ruler, tics.at[i]);
        const struct caption label = label_at(sheet->pool, ruler.scale, tics.at[i], in_full);
        sheet_stroke(sheet, (struct point){x, bottom}, (struct point){x, bottom + TIC_PIXELS},
                     style);
        /* One at an end moves inwards, clear of the next panel. */
        const double left =
            fmin(fmax(x - label.width / 2, area.left - GAP / 2.0), right + GAP / 2.0 - label.width);
        if (left < free_from)
            continue;
        sheet_text(sheet, label, (struct point){left + label.width / 2, bottom + 14}, ALIGN_CENTRE,
                   "grey");
        free_from = left + label.width + GAP / 2.0;
    }
}

void add_time_tics(struct sheet *sheet, struct ruler ruler, struct rectangle area, bool has_labels)
{
    const double spacing = ruler.is_linear ? fmin(LINEAR_SPACING, area.height / 4) : TIME_SPACING;
    const struct tics tics = tics_of(sheet->pool, ruler, spacing / area.height);
    for (size_t i = 0; i < tics.count; i++) {
        const double y = area.top + area.height * (1 - ruler_share(ruler, tics.at[i]));
        sheet_stroke(sheet, (struct point){area.left, y}, (struct point){area.left + area.width, y},
                     "nohead back lc rgb rule");
        if (has_labels)
            sheet_text(sheet, label_at(sheet->pool, ruler.scale, tics.at[i], 0),
                       (struct point){area.left - GAP, y}, ALIGN_RIGHT, "grey");
    }
}
