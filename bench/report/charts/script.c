#include "report/charts/script.h"

#include <math.h>
#include <string.h>

#include "report/templates.h"
#include "support/unicode.h"

static const char *const reasons[] = {[STATUS_OK] = "",
                                      [STATUS_WRONG] = "wrong",
                                      [STATUS_DECLINED] = "too large",
                                      [STATUS_SKIPPED] = "too slow",
                                      [STATUS_TIMEOUT] = "hung",
                                      [STATUS_CRASHED] = "crashed",
                                      [STATUS_UNPLANNED] = "not measured"};

const char *script_reason(const struct cell *cell)
{
    return generator_failure(cell->detail) ? "no input" : reasons[cell->status];
}

struct script script_start(struct pool *pool)
{
    const struct text empty = {.pool = pool};
    return (struct script){.pool = pool,
                           .settings = empty,
                           .data = empty,
                           .labels = empty,
                           .styles = empty,
                           .yardsticks = empty};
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
        text_add(&quoted, follows_escape ? "\\%03o" : "%c", (uint8_t)*at);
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
                         const char *remark)
{
    end_strategy(script);
    const char *const comma = script->strategy_count++ ? ", " : "";
    const char *const label =
        *remark ? pool_format(script->pool, "%s (%s)", strategy->name, remark) : strategy->name;
    if (display_width(label) > script->widest_label)
        script->widest_label = display_width(label);
    text_add(&script->labels, "%s%s", comma, script_quote(script->pool, label));
    text_add(&script->styles, "%s%u", comma, strategy->style % 1000);
    text_add(&script->yardsticks, "%s%d", comma, strategy->yardstick);
}

void range_include(struct range *range, double value)
{
    if (value > 0) {
        range->least = range->least > 0 ? fmin(range->least, value) : value;
        range->most = fmax(range->most, value);
    }
}

void script_point(struct script *script, double x, double y, double low, double high)
{
    text_add(&script->data, "%.10g %.5g %.5g %.5g\n", x, y, low, high);
    range_include(&script->x, x);
    range_include(&script->y, y);
    script->points_of_strategy++;
    script->point_count++;
}

const char *scale_label(struct pool *pool, enum scale scale, double value)
{
    static const char *const units[][4] = {[SCALE_COUNT] = {"", "k", "M", "G"},
                                           [SCALE_TIME] = {" ns", " µs", " ms", " s"},
                                           [SCALE_BYTES] = {" B", " kB", " MB", " GB"},
                                           [SCALE_RATIO] = {"x", "kx", "Mx", "Gx"}};
    size_t unit = 0;
    for (; unit < 3 && value >= 999.5; unit++)
        value /= 1000;
    return pool_format(pool, value < 999.5 ? "%.3g%s" : "%.0f%s", value, units[scale][unit]);
}

void script_log_axis(struct script *script, char axis, struct range range, enum scale scale)
{
    const double margin = fmax(1.15, pow(range.most / range.least, 0.03));
    const double widening = range.most < 2 * range.least ? 1.5 : 1;
    const double least = range.least / margin / widening;
    const double most = range.most * margin * widening;
    static const double steps[] = {1, 2, 5};
    const size_t step_count = most / least < 300 ? COUNT_OF(steps) : 1;
    const int32_t stride = most / least > 1e13 ? 3 : 1;
    text_add(&script->settings, "set logscale %c\nset %crange [%.5g:%.5g]\nset %ctics (", axis,
             axis, least, most, axis);
    const char *comma = "";
    for (int32_t power = -30; power <= 30; power += stride) {
        for (size_t i = 0; i < step_count; i++) {
            const double tic = steps[i] * pow(10, power);
            if (tic < least || tic > most)
                continue;
            text_add(&script->settings, "%s%s %g", comma,
                     script_quote(script->pool, scale_label(script->pool, scale, tic)), tic);
            comma = ", ";
        }
    }
    text_add(&script->settings, ")\n");
}

void script_rows(struct script *script, const char *const *names, size_t count)
{
    text_add(&script->settings, "rows = %zu\nset yrange [rows + 0.5:0.5]\nset ytics (", count);
    for (size_t i = 0; i < count; i++) {
        struct text format = {.pool = script->pool}; /* a tic's label is a printf format */
        text_add_escaped(&format, names[i], "%", (const char *const[]){"%%"});
        text_add(&script->settings, "%s%s %zu", i ? ", " : "",
                 script_quote(script->pool, format.at), i + 1);
    }
    text_add(&script->settings, ")\n");
}

void script_finish(struct script *script, const char *template, struct chart *chart)
{
    end_strategy(script);
    struct text out = {.pool = script->pool};
    const size_t count = script->strategy_count;
    text_add(&out,
             "# Redraw with: gnuplot THIS.gp > THIS.svg\n# or: gnuplot -e \"format='png'\" THIS.gp "
             "> THIS.png\n"
             "set encoding utf8\nheading = %s\n%skey_width = %zu\n",
             script_quote(out.pool, chart->title), text_string(&script->settings),
             script->widest_label);
    text_add(&out,
             "array Label[%zu] = [%s]\narray Style[%zu] = [%s]\narray Yardstick[%zu] = [%s]\n",
             count, script->labels.at, count, script->styles.at, count, script->yardsticks.at);
    text_add(&out, "$data << END\n%sEND\n\n%s\n%s", script->data.at,
             embedded_content(templates, "style.gp"), embedded_content(templates, template));
    chart->script = out.at;
}
