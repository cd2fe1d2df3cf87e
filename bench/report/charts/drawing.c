/* Pictures of inputs. */
#include "report/charts/sheet.h"
#include "report/phrases.h"

enum { SMALL_PIXELS = 380, SMALL_SPAN = 12, MAX_RULED_SPAN = 40, LEAST_HEIGHT = 120 };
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

static void add_line(struct sheet *sheet, struct polyline line)
{
    for (size_t i = 0; i < line.count; i++)
        text_add(&sheet->data, "%.17g %.17g\n", line.at[i].x, line.at[i].y);
    text_add(&sheet->data, "\n\n");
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

static void add_label(struct sheet *sheet, const struct drawing *drawing, const struct label *label,
                      struct bounds bounds)
{
    struct text *const out = &sheet->commands;
    const char *const text = gnuplot_string(sheet->pool, label->text);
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

/* With room round the path, and whole cells where they are ruled. Returns its length. */
static double length_of(double span, double longest, bool has_cells)
{
    const double room = has_cells ? 0.5 : fmax(1.5, 0.06 * longest);
    return span + 2 * (room + fmax(0, ceil((NARROWEST_SHARE * longest - span) / 2)));
}

static void add_drawing(struct sheet *sheet, const struct drawing *drawing)
{
    struct pool *const pool = sheet->pool;
    const struct bounds bounds = bounds_of(drawing->path);
    const double longest = fmax(bounds.span.x, bounds.span.y);
    const bool has_cells = drawing->label_count > 0 && drawing->labels->kind <= LABEL_MARKED_CELL;
    const bool is_ruled = longest <= MAX_RULED_SPAN;
    const bool is_small = longest <= SMALL_SPAN / (has_cells ? 2.0 : 1) || drawing->label_count < 2;
    const struct point length = {length_of(bounds.span.x, longest, has_cells),
                                 length_of(bounds.span.y, longest, has_cells)};
    sheet_head(sheet, drawing->caption,
               is_ruled ? ""
                        : pool_format(pool, "The drawing is %s cells wide and %s high.",
                                      show_count(pool, (uint64_t)bounds.span.x + 1),
                                      show_count(pool, (uint64_t)bounds.span.y + 1)),
               "");
    const double room =
        fmax(LEAST_HEIGHT, sheet_room(sheet, is_small ? SMALL_PIXELS : CHART_PIXELS + sheet->top));
    const double cell = fmin(sheet->width / length.x, room / length.y);
    text_add(&sheet->commands, "top = %.1f; bottom = %.1f; left = %.1f\n", sheet->top,
             sheet->top + cell * length.y, (sheet->frame.width - cell * length.x) / 2);
    sheet->top += cell * length.y;
    text_add(&sheet->commands, "set xrange [%.17e:%.17e]\nset yrange [%.17e:%.17e]\n",
             bounds.middle.x - length.x / 2, bounds.middle.x + length.x / 2,
             bounds.middle.y - length.y / 2, bounds.middle.y + length.y / 2);
    text_add(&sheet->commands, "is_ruled = %d; has_cells = %d; has_loop = %d\n", is_ruled,
             has_cells, drawing->marked.count > 0);
    add_line(sheet, drawing->path);
    add_line(sheet, drawing->marked);
    for (size_t i = 0; i < drawing->label_count; i++)
        add_label(sheet, drawing, &drawing->labels[i], bounds);
    sheet->template = "drawing.gp";
}

struct chart chart_drawing(struct pool *pool, const struct drawing *drawing)
{
    struct sheet sheet = sheet_start(pool, (struct frame){0});
    add_drawing(&sheet, drawing);
    return sheet_finish(&sheet);
}

void draw_example(struct sheet *sheet, const struct workload_finding *any)
{
    if (any->operation->record->example.caption)
        add_drawing(sheet, &any->operation->record->example);
}

void draw_path(struct sheet *sheet, const struct workload_finding *workload)
{
    const struct workload_record *const record = workload->record;
    if (record->sketch.count < 2)
        return;
    add_drawing(sheet, &(struct drawing){
                           .caption = with_summary(sheet->pool, record->name, record->summary),
                           .path = record->sketch,
                           .labels = &(struct label){*record->sketch.at, "", LABEL_POINT},
                           .label_count = 1});
}
