/* Pictures of inputs. */
#include <math.h>

#include "report/charts/script.h"
#include "report/phrases.h"
#include "support/units.h"

enum {
    SKETCH_PIXELS = 260,
    SMALL_PIXELS = 380,
    LARGE_PIXELS = 640,
    TITLE_GAP_PIXELS = 20,
    SMALL_SPAN = 12,
    MAX_RULED_SPAN = 40
};
static const double NARROWEST_SHARE = 0.45; /* of the longer side, so that a label has room */

struct bounds {
    struct point middle, span;
};

static struct bounds bounds_of(struct polyline line)
{
    struct point least = line.at[0], most = line.at[0];
    for (size_t i = 0; i < line.count; i++) {
        least = (struct point){fmin(least.x, line.at[i].x), fmin(least.y, line.at[i].y)};
        most = (struct point){fmax(most.x, line.at[i].x), fmax(most.y, line.at[i].y)};
    }
    return (struct bounds){{(least.x + most.x) / 2, (least.y + most.y) / 2},
                           {most.x - least.x, most.y - least.y}};
}

static void add_line(struct script *script, struct polyline line)
{
    script_add_strategy(script, &(struct strategy_record){.name = ""}, "", false);
    for (size_t i = 0; i < line.count; i++)
        text_add(&script->data, "%.17g %.17g\n", line.at[i].x, line.at[i].y);
    script->points_of_strategy = line.count;
}

struct chart chart_sketch(struct pool *pool, const struct workload_finding *workload)
{
    const struct workload_record *const record = workload->record;
    struct chart chart = {
        .name = pool_format(pool, "%s-%s-path", workload->operation->record->name, record->name),
        .title = pool_format(pool, "%s: a small input", record->name),
        .absence = "this workload has no path to draw",
        .width = SKETCH_PIXELS};
    if (record->sketch.count < 2)
        return chart;
    struct script script = script_start(pool);
    const struct bounds bounds = bounds_of(record->sketch);
    add_line(&script, record->sketch);
    text_add(&script.settings, "middle_x = %.6e\nmiddle_y = %.6e\nreach = %.6e\n", bounds.middle.x,
             bounds.middle.y, 0.54 * fmax(1, fmax(bounds.span.x, bounds.span.y)));
    chart.height = SKETCH_PIXELS;
    script_finish(&script, "path.gp", &chart);
    return chart;
}

/* The label of a marked point goes above or below it, whichever is away from the marked part. Any
 * other goes to the opposite side. */
static bool is_above(const struct drawing *drawing, const struct label *label)
{
    if (drawing->marked.count == 0)
        return label->kind == LABEL_MARKED_POINT;
    const bool has_room_above = bounds_of(drawing->marked).middle.y <= drawing->marked.at[0].y;
    return has_room_above == (label->kind == LABEL_MARKED_POINT);
}

static void add_label(struct script *script, const struct drawing *drawing,
                      const struct label *label, struct bounds bounds)
{
    struct text *const out = &script->settings;
    const char *const text = script_quote(script->pool, label->text);
    const struct point at = label->at;
    if (label->kind == LABEL_MARKED_CELL)
        text_add(
            out,
            "set object rectangle center %.17g, %.17g size 1., 1. behind fillcolor rgb \"#A8E0C8\" "
            "fillstyle solid noborder\n",
            at.x, at.y);
    if (label->kind == LABEL_CELL || label->kind == LABEL_MARKED_CELL) {
        text_add(out, "set label %s at %.17g, %.17g center front\n", text, at.x, at.y);
        return;
    }
    /* The text goes towards the middle, where it cannot fall off the edge. */
    const bool is_right = at.x > bounds.middle.x, is_marked = label->kind == LABEL_MARKED_POINT;
    const char *const colour = is_marked ? "#006B47" : "#303030";
    text_add(out,
             "set object circle at %.17e, %.17e size character 0.45 front fillcolor rgb \"%s\" "
             "fillstyle solid noborder\n",
             at.x, at.y, colour);
    text_add(out,
             "set label %s at %.17e, %.17e %s front boxed offset %.1f, %.1f textcolor rgb \"%s\"\n",
             text, at.x, at.y, is_right ? "right" : "left", is_right ? -0.7 : 0.7,
             is_above(drawing, label) ? 0.75 : -0.75, colour);
}

/* With room round the path, and whole cells where they are ruled. */
static double add_range(struct script *script, char axis, double middle, double span,
                        double longest, bool has_cells)
{
    const double room = has_cells ? 0.5 : fmax(1.5, 0.06 * longest);
    const double wider = fmax(0, ceil((NARROWEST_SHARE * longest - span) / 2));
    const double half = span / 2 + wider + room;
    text_add(&script->settings, "set %crange [%.17e:%.17e]\n", axis, middle - half, middle + half);
    return 2 * half;
}

struct chart chart_drawing(struct pool *pool, const char *name, const struct drawing *drawing)
{
    const struct bounds bounds = bounds_of(drawing->path);
    const double longest = fmax(bounds.span.x, bounds.span.y);
    const bool has_cells = drawing->label_count > 0 && drawing->labels->kind <= LABEL_MARKED_CELL;
    struct chart chart = {.name = name,
                          .title = drawing->caption,
                          .width = longest <= (has_cells ? SMALL_SPAN / 2 : SMALL_SPAN)
                                       ? SMALL_PIXELS
                                       : LARGE_PIXELS};
    struct script script = script_start(pool);
    add_line(&script, drawing->path);
    add_line(&script, drawing->marked);
    for (size_t i = 0; i < drawing->label_count; i++)
        add_label(&script, drawing, &drawing->labels[i], bounds);
    const double across =
        add_range(&script, 'x', bounds.middle.x, bounds.span.x, longest, has_cells);
    const double down = add_range(&script, 'y', bounds.middle.y, bounds.span.y, longest, has_cells);
    const bool is_ruled = longest <= MAX_RULED_SPAN;
    if (!is_ruled)
        text_add(&script.note, "The drawing is %s cells wide and %s high.",
                 show_count(pool, (uint64_t)bounds.span.x + 1),
                 show_count(pool, (uint64_t)bounds.span.y + 1));
    text_add(&script.settings, "is_ruled = %d\nhas_cells = %d\nhas_loop = %d\n", is_ruled,
             has_cells, drawing->marked.count > 0);
    const double tallest = has_cells && longest <= SMALL_SPAN ? 0.7 : 1;
    chart.height = (uint32_t)(TITLE_GAP_PIXELS + chart.width * fmin(down / across, tallest));
    script_finish(&script, "drawing.gp", &chart);
    return chart;
}
