#include "report/charts/sheet.h"

enum { BAR_HEIGHT = 18, ROW_HEIGHT = 25, WIDEST_HEADING = 110, SEAM = 2 };
static const double NAMES_SHARE = 0.4, WORDS_SHARE = 0.33; /* of the width, at most */

static struct caption name_caption(const struct sheet *sheet, const struct bar *bar)
{
    return caption_of(sheet->pool, bar->name, SMALL_TEXT, NAMES_SHARE * sheet->width);
}

static struct caption words_caption(const struct sheet *sheet, const struct bar *bar)
{
    return caption_of(sheet->pool, bar->words, SMALL_TEXT, WORDS_SHARE * sheet->width);
}

/* Where the bars or cells start, right of the names. */
static double left_of(const struct sheet *sheet, struct bars bars)
{
    double widest = 0;
    FOR_EACH (const struct bar, bar, bars.at, bars.count)
        widest = fmax(widest, bar->words ? name_caption(sheet, bar).width : 0);
    return MARGIN + widest + GAP;
}

/* Names a row of at least that height, and returns its place. */
static struct rectangle add_row(struct sheet *sheet, const struct bar *bar, double left,
                                double height)
{
    const struct caption name = name_caption(sheet, bar);
    const struct rectangle row = {left, sheet->top, 0,
                                  fmax(ROW_HEIGHT, fmax(name.height, height) + GAP / 2.0)};
    sheet_text(sheet, name, (struct point){left - GAP, row.top + row.height / 2}, ALIGN_RIGHT,
               "ink");
    sheet->top += row.height;
    return row;
}

static void add_bar(struct sheet *sheet, const struct bar *bar, double left, double scale)
{
    const struct caption words = words_caption(sheet, bar);
    const struct rectangle row = add_row(sheet, bar, left, words.height);
    const double middle = row.top + row.height / 2;
    const struct estimate length = bar->length;
    if (!isnan(length.value))
        sheet_box(sheet,
                  (struct rectangle){left, middle - BAR_HEIGHT / 2.0, fmax(1, scale * length.value),
                                     BAR_HEIGHT},
                  pool_format(sheet->pool, "tint(%s, 0.6)", bar->colour), bar->tip);
    if (length.high > length.low)
        sheet_stroke(sheet, (struct point){left + scale * length.low, middle},
                     (struct point){left + scale * length.high, middle},
                     "nohead front lw 1.5 lc rgb ink");
    const double end = left + scale * fmax(0, fmax(length.value, length.high));
    sheet_text(sheet, words, (struct point){end + GAP, middle}, ALIGN_LEFT,
               isnan(length.value) ? "grey" : "ink");
}

void add_bars(struct sheet *sheet, struct bars bars)
{
    const double left = left_of(sheet, bars), room = MARGIN + sheet->width - left - GAP;
    double scale = INFINITY; /* pixels a unit, so that every bar leaves room for its words */
    FOR_EACH (const struct bar, bar, bars.at, bars.count) {
        if (bar->words && bar->length.value > 0)
            scale = fmin(scale, (room - words_caption(sheet, bar).width) /
                                    fmax(bar->length.value, bar->length.high));
    }
    FOR_EACH (const struct bar, bar, bars.at, bars.count) {
        if (bar->words) {
            add_bar(sheet, bar, left, isinf(scale) ? 0 : scale);
        } else {
            sheet->top += GAP;
            sheet_paragraph(sheet, bar->name, "ink");
        }
    }
}

static void add_cell(struct sheet *sheet, struct bars column, const struct bar *cell,
                     struct rectangle box)
{
    double least = INFINITY;
    FOR_EACH (const struct bar, other, column.at, column.count)
        least = fmin(least, other->sets_the_scale ? other->cost : NAN);
    const double closeness = cell->cost <= least ? 1 : fmax(0, least / cell->cost);
    /* The middle shades are skipped, as neither white nor black text is clear on them. */
    const bool is_dark = closeness > 0.75;
    const double shade = is_dark ? 0.2 + 0.8 * closeness : 0.04 + 0.6 * closeness;
    const char *const ink = isnan(cell->cost) ? "grey" : "ink";
    sheet_box(sheet, box, pool_format(sheet->pool, "tint(blue, %.2f)", shade), cell->tip);
    sheet_text(sheet, words_caption(sheet, cell),
               (struct point){box.left + box.width / 2, box.top + box.height / 2}, ALIGN_CENTRE,
               is_dark ? "white" : ink);
}

/* As many columns as fit side by side. */
static void add_block(struct sheet *sheet, const struct column *columns, size_t count, double width)
{
    const double left = left_of(sheet, columns->cells);
    double height = 0;
    for (size_t i = 0; i < count; i++) {
        const struct caption heading =
            caption_of(sheet->pool, columns[i].heading, SMALL_TEXT, width - GAP / 2.0);
        sheet_text(
            sheet, heading,
            (struct point){left + ((double)i + 0.5) * width, sheet->top + heading.height / 2},
            ALIGN_CENTRE, "ink");
        height = fmax(height, heading.height);
    }
    sheet->top += height + GAP / 2.0;
    for (size_t r = 0; r < columns->cells.count; r++) {
        bool has_figure = false;
        for (size_t i = 0; i < count; i++)
            has_figure |= !isnan(columns[i].cells.at[r].cost);
        if (!has_figure)
            continue;
        const struct rectangle row = add_row(sheet, &columns->cells.at[r], left, 0);
        for (size_t i = 0; i < count; i++)
            add_cell(sheet, columns[i].cells, &columns[i].cells.at[r],
                     (struct rectangle){left + (double)i * width, row.top, width - SEAM,
                                        row.height - SEAM});
    }
    sheet->top += GAP;
}

void add_shaded_table(struct sheet *sheet, const struct column *columns, size_t count)
{
    double widest = 0;
    FOR_EACH (const struct column, column, columns, count) {
        widest = fmax(widest,
                      caption_of(sheet->pool, column->heading, SMALL_TEXT, WIDEST_HEADING).width);
        FOR_EACH (const struct bar, cell, column->cells.at, column->cells.count)
            widest = fmax(widest, words_caption(sheet, cell).width);
    }
    const double room = MARGIN + sheet->width - left_of(sheet, columns->cells);
    const double blocks = ceil((double)count / fmax(1, floor(room / (widest + GAP / 2.0 + 1))));
    const size_t across = (size_t)ceil((double)count / blocks);
    for (size_t first = 0; first < count; first += across)
        add_block(sheet, &columns[first], count - first < across ? count - first : across,
                  fmin(room / (double)across, 2 * widest));
}
