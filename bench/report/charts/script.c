#include "report/charts/script.h"

#include <math.h>
#include <string.h>

#include "report/templates.h"
#include "support/unicode.h"

/* These follow style.gp. */
static const double FONT_PIXELS = 16, CHARACTER_SHARE = 0.58, TITLE_SCALE = 1.1, NOTE_SCALE = 0.9;
static const double LINE_SCALE = 1.25, PIXELS_PER_POINT = 96 / 72.0;
/* Text can be this much larger than in the chart's own proportions, and still not collide. */
static const double SPARE_ROOM = 1.35;

static const char *const reasons[] = {[STATUS_OK] = "",
                                      [STATUS_WRONG] = "wrong",
                                      [STATUS_DECLINED] = "too large",
                                      [STATUS_SKIPPED] = "to save time",
                                      [STATUS_TIMEOUT] = "hung",
                                      [STATUS_CRASHED] = "crashed",
                                      [STATUS_UNPLANNED] = "not measured"};

const char *script_reason(const struct cell *cell)
{
    if (cell_is_noisy(cell))
        return "noisy";
    return is_setup_failure(cell->cause) ? "no input" : reasons[cell->status];
}

struct script script_start(struct pool *pool)
{
    const struct text empty = {.pool = pool};
    return (struct script){.pool = pool,
                           .settings = empty,
                           .data = empty,
                           .labels = empty,
                           .styles = empty,
                           .yardsticks = empty,
                           .faint = empty,
                           .note = empty};
}

/* Inside double quotes gnuplot runs backquotes as commands, and it mangles single-quoted text.
 * Octal escapes are safe from both, but would swallow a digit that followed. */
const char *script_quote(struct pool *pool, const char *string)
{
    struct text quoted = {.pool = pool};
    bool follows_escape = false;
    text_add(&quoted, "\"");
    for (const char *at = string; *at; at++) {
        const bool is_digit = *at >= '0' && *at <= '9';
        follows_escape =
            strchr("\"\\`@", *at) || (uint8_t)*at < ' ' || (follows_escape && is_digit);
        if (*at == '\n') {
            text_add(&quoted, "\\n");
            follows_escape = false;
        } else {
            text_add(&quoted, follows_escape ? "\\%03o" : "%c", (uint8_t)*at);
        }
        if (strncmp(at, "\\U+", 3) == 0)
            text_add(&quoted, "\u200B"); /* gnuplot 6 expands \U+0041 unless it is split */
    }
    return pool_format(pool, "%s\"", quoted.at);
}

void script_set_text(struct script *script, const char *variable, const char *string)
{
    text_add(&script->settings, "%s = %s\n", variable, script_quote(script->pool, string));
}

/* gnuplot would not count an empty block, and each later strategy would get the wrong data. */
static void end_strategy(struct script *script)
{
    if (script->strategy_count)
        text_add(&script->data, "%s\n\n", script->points_of_strategy ? "" : "NaN NaN NaN NaN\n");
    script->points_of_strategy = 0;
}

void script_add_strategy(struct script *script, const struct strategy_record *strategy,
                         const char *remark, bool is_faint)
{
    end_strategy(script);
    const char *const comma = script->strategy_count++ ? ", " : "";
    const char *const label = pool_format(script->pool, "%s%s", strategy->name, remark);
    if (display_width(label) > script->widest_label)
        script->widest_label = display_width(label);
    text_add(&script->labels, "%s%s", comma, script_quote(script->pool, label));
    text_add(&script->styles, "%s%u", comma, strategy->style % 1000);
    text_add(&script->yardsticks, "%s%d", comma, strategy->yardstick);
    text_add(&script->faint, "%s%d", comma, is_faint);
}

void script_explain(struct script *script, const char *what, const char *reason, const char *name)
{
    if (!*reason)
        return;
    const char *const opening = pool_format(script->pool, "%s (%s)", what, reason);
    size_t i = 0;
    while (i < script->explanation_count && !same(script->explanations[i].opening, opening))
        i++;
    if (i == script->explanation_count)
        APPEND(script->pool, script->explanations, script->explanation_count,
               ((struct explanation){.opening = opening, .names.pool = script->pool}));
    struct text *const names = &script->explanations[i].names;
    text_add(names, "%s%s", names->length ? ", " : "", name);
}

static size_t characters_across(double pixels, double font_pixels)
{
    return (size_t)(pixels / (CHARACTER_SHARE * font_pixels));
}

void script_key(struct script *script)
{
    const size_t fitting =
        characters_across(CHART_PIXELS, FONT_PIXELS) / (script->widest_label + 3);
    const size_t columns = fitting ? fitting : 1;
    script->key_lines = (script->strategy_count + columns - 1) / columns;
    text_add(&script->settings, "key_columns = %zu\nkey_lines = %zu\n", columns, script->key_lines);
}

void range_include(struct range *range, double value)
{
    if (value > 0) {
        range->least = range->least > 0 ? fmin(range->least, value) : value;
        range->most = fmax(range->most, value);
    }
}

double range_share(struct range range, double value)
{
    return log(value / range.least) / log(range.most / range.least);
}

void script_point(struct script *script, double x, double y, double low, double high)
{
    text_add(&script->data, "%.10g %.5g %.5g %.5g\n", x, y, low, high);
    range_include(&script->x, x);
    range_include(&script->y, y);
    script->points_of_strategy++;
    script->point_count++;
}

void script_box(struct script *script, struct range x, double y, double height)
{
    text_add(&script->data, "%.10g %.5g %.5g %.5g %.3g\n", sqrt(x.least * x.most), y, x.least,
             x.most, height);
    range_include(&script->x, x.least);
    range_include(&script->x, x.most);
    script->points_of_strategy++;
    script->point_count++;
}

const char *scale_label(struct pool *pool, enum scale scale, double value)
{
    static const char *const units[][4] = {[SCALE_COUNT] = {"", "k", "M", "G"},
                                           [SCALE_TIME] = {" ns", " µs", " ms", " s"},
                                           [SCALE_BYTES] = {" B", " kB", " MB", " GB"},
                                           [SCALE_RATIO] = {"x", ",000x", "Mx", "Gx"}};
    size_t unit = 0;
    for (; unit < 3 && value >= 999.5; unit++)
        value /= 1000;
    return pool_format(pool, value < 999.5 ? "%.3g%s" : "%.0f%s", value, units[scale][unit]);
}

struct range script_log_axis(struct script *script, char axis, struct range range, enum scale scale)
{
    const double margin = fmax(1.15, pow(range.most / range.least, 0.03));
    const double widening = range.most < 3 * range.least ? 1.7 : 1; /* to take in two tics */
    const double least = range.least / margin / widening;
    const double most = range.most * margin * widening;
    static const double steps[] = {1, 2, 5};
    const size_t step_count = most / least < (axis == 'x' ? 60 : 300) ? COUNT_OF(steps) : 1;
    const int32_t stride = most / least > (axis == 'x' ? 1e7 : 1e11) ? 3 : 1;
    text_add(&script->settings, "set logscale %c\nset %crange [%.5g:%.5g]\nset %ctics (", axis,
             axis, least, most, axis);
    const char *comma = "";
    size_t widest = 0;
    for (int32_t power = -30; power <= 30; power += stride) {
        for (size_t i = 0; i < step_count; i++) {
            const double tic = steps[i] * pow(10, power);
            if (tic < least || tic > most)
                continue;
            const char *const label = scale_label(script->pool, scale, tic);
            text_add(&script->settings, "%s%s %g", comma, script_quote(script->pool, label), tic);
            if (display_width(label) > widest)
                widest = display_width(label);
            comma = ", ";
        }
    }
    text_add(&script->settings, ")\n");
    if (axis == 'y')
        text_add(&script->settings, "left_characters = %zu\n", widest + 4);
    return (struct range){least, most};
}

void script_steps(struct script *script, struct names names, enum scale scale)
{
    struct pool *const pool = script->pool;
    size_t widest = 0;
    text_add(&script->settings, "set xrange [0.5:%zu.5]\nset xtics (", names.count);
    for (size_t i = 0; i < names.count; i++) {
        widest = display_width(names.at[i]) > widest ? display_width(names.at[i]) : widest;
        text_add(&script->settings, "%s%s %zu", i ? ", " : "",
                 script_quote(pool, replaced(pool, names.at[i], "%", "%%")), i + 1);
    }
    const bool is_crowded =
        (widest + 1) * names.count > characters_across(CHART_PIXELS, FONT_PIXELS) - 12;
    text_add(&script->settings, ")\n%stic_lines = %.1f\n",
             is_crowded ? "set xtics rotate by 90 right\n" : "",
             is_crowded ? 0.5 * (double)widest : 1);

    const double most = 1.08 * script->y.most, power = pow(10, floor(log10(most / 2.5)));
    const double step = most / power > 12 ? 5 * power : power * (most / power > 6 ? 2 : 1);
    text_add(&script->settings, "set yrange [0:%.5g]\nset ytics (\"0\" 0", most);
    for (uint32_t i = 1; i * step <= most; i++)
        text_add(&script->settings, ", %s %.5g",
                 script_quote(pool, scale_label(pool, scale, i * step)), i * step);
    text_add(&script->settings, ")\nleft_characters = 11\n");
}

void script_rows(struct script *script, const char *const *names, size_t count)
{
    size_t widest = 0;
    text_add(&script->settings, "rows = %zu\nset yrange [rows + 0.5:0.5]\nset ytics (", count);
    for (size_t i = 0; i < count; i++) {
        for (const char *line = names[i]; line; line = strchr(line + 1, '\n')) {
            const size_t width = display_width(
                pool_format(script->pool, "%.*s", (int)strcspn(line + 1, "\n") + 1, line));
            widest = width > widest ? width : widest;
        }
        struct text format = {.pool = script->pool}; /* a tic's label is a printf format */
        text_add_escaped(&format, names[i], "%", (const char *const[]){"%%"});
        text_add(&script->settings, "%s%s %zu", i ? ", " : "",
                 script_quote(script->pool, format.at), i + 1);
    }
    text_add(&script->settings, ")\nleft_characters = %zu\n", widest + 3);
}

static size_t count_lines(const char *lines)
{
    size_t count = *lines != '\0';
    for (const char *at = lines; *at; at++)
        count += *at == '\n';
    return count;
}

/* Sets VARIABLE to the text in lines of at most `width` characters, and VARIABLE_lines to how many
 * there are, which it returns. Two lines are evened out, so that no word is left alone. */
static size_t set_wrapped(struct text *out, const char *variable, const char *string, size_t width)
{
    const size_t count = count_lines(wrapped(out->pool, string, width, ""));
    while (count == 2 && width > 1 &&
           count_lines(wrapped(out->pool, string, width - 1, "")) == count)
        width--;
    text_add(out, "%s = %s\n%s_lines = %zu\n", variable,
             script_quote(out->pool, wrapped(out->pool, string, width, "")), variable, count);
    return count;
}

void script_finish(struct script *script, const char *template, struct chart *chart)
{
    end_strategy(script);
    for (size_t i = 0; i < script->explanation_count; i++)
        text_add(&script->note, "%s%s: %s.", script->note.length ? " " : "",
                 script->explanations[i].opening, script->explanations[i].names.at);
    struct text out = {.pool = script->pool};
    const size_t count = script->strategy_count;
    text_add(&out, "# Redraw with: gnuplot THIS.gp > THIS.svg\n# or: gnuplot -e \"format='png'\" "
                   "THIS.gp > THIS.png\nset encoding utf8\n");
    chart->note = text_string(&script->note);
    size_t lines = script->key_lines;
    lines += set_wrapped(&out, "heading", chart->title,
                         characters_across(chart->width, TITLE_SCALE * FONT_PIXELS));
    lines += set_wrapped(&out, "note", chart->note,
                         characters_across(chart->width, NOTE_SCALE * FONT_PIXELS));
    chart->height += (uint32_t)((double)lines * LINE_SCALE * FONT_PIXELS);
    text_add(&out, "width = %u\nheight = %u\n", chart->width, chart->height);
    text_add(&out, "%sarray Label[%zu] = [%s]\narray Style[%zu] = [%s]\n",
             text_string(&script->settings), count, script->labels.at, count, script->styles.at);
    text_add(&out, "array Yardstick[%zu] = [%s]\narray Faint[%zu] = [%s]\n", count,
             script->yardsticks.at, count, script->faint.at);
    text_add(&out, "$data << END\n%sEND\n\n%s\n%s", script->data.at,
             embedded_content(templates, "style.gp"), embedded_content(templates, template));
    chart->script = out.at;
}

/* How many times its own size the chart can be on the canvas, in its own proportions. */
static double magnification(const struct chart *chart, struct canvas canvas)
{
    return fmin((double)canvas.width / chart->width, (double)canvas.height / chart->height);
}

double chart_largest_font(const struct chart *chart, struct canvas canvas)
{
    return floor(SPARE_ROOM * magnification(chart, canvas) * FONT_PIXELS / PIXELS_PER_POINT);
}

struct chart chart_on_canvas(struct pool *pool, struct chart chart, struct canvas canvas)
{
    /* The text and the canvas follow each other, unless both are given. */
    double font_pixels = canvas.font_points * PIXELS_PER_POINT;
    if (font_pixels == 0)
        font_pixels = FONT_PIXELS * (canvas.width ? magnification(&chart, canvas) : 1);
    const double width = canvas.width ? canvas.width : chart.width * font_pixels / FONT_PIXELS;
    const double height = canvas.width ? canvas.height : chart.height * font_pixels / FONT_PIXELS;
    struct text out = {.pool = pool};
    text_add(
        &out,
        "set encoding utf8\ncanvas_width = %.0f\ncanvas_height = %.0f\ncanvas_font_size = %.2f\n"
        "canvas_zoom = %d\n",
        width, height, font_pixels, canvas.width || canvas.font_points > 0 ? 1 : 2);
    set_wrapped(&out, "canvas_heading", canvas.title ? printable(pool, canvas.title) : chart.title,
                characters_across(width, TITLE_SCALE * font_pixels));
    set_wrapped(&out, "canvas_note", chart.note,
                characters_across(width, NOTE_SCALE * font_pixels));
    text_add(&out, "%s", chart.script);
    chart.script = out.at;
    return chart;
}
