#include <ctype.h>

#include "report/charts/sheet.h"
#include "report/views.h"

/* Inside double quotes gnuplot runs backquotes as commands, and it mangles single-quoted text.
 * Octal escapes are safe from both, but would swallow a digit that followed. */
const char *gnuplot_string(struct pool *pool, const char *string)
{
    struct text quoted = text_of_string(pool, "\"");
    bool is_escaped = false;
    for (const char *at = string; *at; at++) {
        const uint8_t byte = (uint8_t)*at;
        is_escaped = strchr("\"\\`@", byte) || byte < ' ' || (is_escaped && isdigit(byte));
        text_add(&quoted, is_escaped ? "\\%03o" : "%c", byte);
        /* Unless they are split, gnuplot expands \U+0041, and passes &#x41; on to an SVG. */
        if (starts_with(at, "\\U+") || starts_with(at, "&#x"))
            text_add(&quoted, "\u200B");
    }
    return pool_format(pool, "%s\"", quoted.at);
}

const char *colour_of(struct pool *pool, const struct strategy_record *strategy)
{
    return strategy->yardstick ? "grey" : pool_format(pool, "colour(%u)", strategy->style % 1000);
}

struct sheet sheet_start(struct pool *pool, struct frame frame)
{
    if (frame.width == 0)
        frame.width = CHART_PIXELS;
    return (struct sheet){.pool = pool,
                          .frame = frame,
                          .top = MARGIN,
                          .width = frame.width - 2 * MARGIN,
                          .commands.pool = pool,
                          .data.pool = pool};
}

void sheet_text(struct sheet *sheet, struct caption caption, struct point at, enum align align,
                const char *colour)
{
    static const char *const words[] = {"left", "center", "right"};
    for (size_t i = 0; i < caption.lines.count; i++) {
        const double share = ((double)i + 0.5) / (double)caption.lines.count - 0.5;
        text_add(&sheet->commands,
                 "set label %s at screen x(%.1f), y(%.1f) %s front font sized(%d) tc rgb %s\n",
                 gnuplot_string(sheet->pool, caption.lines.at[i]), at.x,
                 at.y + share * caption.height, words[align], caption.size, colour);
    }
}

static void add_across(struct sheet *sheet, struct caption caption, const char *colour)
{
    sheet_text(sheet, caption, (struct point){MARGIN, sheet->top + caption.height / 2}, ALIGN_LEFT,
               colour);
    sheet->top += caption.height + (caption.lines.count > 0 ? GAP / 2.0 : 0);
}

void sheet_paragraph(struct sheet *sheet, const char *text, const char *colour)
{
    add_across(sheet, caption_of(sheet->pool, text, SMALL_TEXT, sheet->width), colour);
}

void sheet_head(struct sheet *sheet, const char *title, const char *legend, const char *note)
{
    sheet->chart.title = sheet->frame.title ? sheet->frame.title : title;
    add_across(sheet, caption_of(sheet->pool, sheet->chart.title, TITLE_TEXT, sheet->width), "ink");
    sheet_paragraph(sheet, legend, "grey");
    sheet->top += GAP;
    sheet->note = caption_of(sheet->pool, note, SMALL_TEXT, sheet->width);
}

static double foot_of(const struct sheet *sheet)
{
    return sheet->note.height + (sheet->note.lines.count > 0 ? GAP : 0) + GAP;
}

double sheet_room(const struct sheet *sheet, double usual)
{
    const double height = sheet->frame.height > 0 ? sheet->frame.height : usual;
    return floor(height - sheet->top - foot_of(sheet));
}

void sheet_stroke(struct sheet *sheet, struct point from, struct point to, const char *style)
{
    text_add(&sheet->commands,
             "set arrow from screen x(%.1f), y(%.1f) to screen x(%.1f), y(%.1f) %s\n", from.x,
             from.y, to.x, to.y, style);
}

void sheet_part(struct sheet *sheet, const char *colour, const char *tip)
{
    sheet->parts++;
    text_add(&sheet->commands, "Colour[%zu] = %s; Tip[%zu] = %s\n", sheet->parts, colour,
             sheet->parts, gnuplot_string(sheet->pool, tip));
    text_add(&sheet->data, "\n\n");
}

void sheet_box(struct sheet *sheet, struct rectangle box, const char *colour, const char *tip)
{
    sheet->template = "boxes.gp";
    text_add(&sheet->data, "%.1f %.1f %.1f %.1f\n", box.left, box.left + box.width, box.top,
             box.top + box.height);
    sheet_part(sheet, colour, tip);
}

struct chart sheet_finish(struct sheet *sheet)
{
    struct chart chart = sheet->chart;
    if (!sheet->template)
        return chart;
    chart.width = sheet->frame.width;
    chart.height = fmax(sheet->frame.height, ceil(sheet->top + foot_of(sheet)));
    sheet->top += GAP;
    add_across(sheet, sheet->note, "grey");
    struct text out = {.pool = sheet->pool};
    text_add(&out, "# Redraw with: gnuplot THIS.gp > THIS.svg\n# or: gnuplot -e \"format='png'\" "
                   "THIS.gp > THIS.png\nset encoding utf8\n");
    text_add(&out, "width = %.3f\nheight = %.3f\n\n%s\n", chart.width, chart.height,
             embedded_content(templates, "style.gp"));
    if (sheet->parts > 0)
        text_add(&out, "array Colour[%zu]\narray Tip[%zu]\n", sheet->parts, sheet->parts);
    text_add(&out, "%s\n$data << END\n%sEND\n\n%s", sheet->commands.at, sheet->data.at,
             embedded_content(templates, sheet->template));
    chart.script = out.at;
    return chart;
}
