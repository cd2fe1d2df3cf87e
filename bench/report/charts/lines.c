#include "report/charts/sheet.h"

enum {
    MOST_IN_ONE_PLOT = 5,
    USUAL_HEIGHT = 400,
    LEAST_PLOT_HEIGHT = 190,
    PANEL_WIDTH = 105,
    PANEL_HEIGHT = 95,
    PANEL_GAP = 16
};

static void add_area(struct sheet *sheet, const struct plot *plot, struct rectangle area,
                     struct text *areas)
{
    add_time_tics(sheet, plot->y, area, area.left == MARGIN + TIME_TICS_PIXELS);
    add_size_tics(sheet, plot->x, area);
    text_add(areas, "%.1f %.1f %.1f %.1f\n", area.left, area.left + area.width, area.top,
             area.top + area.height);
}

/* The room that the names take: the widest, the tallest, and all their heights together. */
struct names_room {
    double width, height, all_heights;
};

static struct names_room room_of_names(struct pool *pool, const struct plot *plot,
                                       enum text_size size, double width)
{
    struct names_room room = {0};
    FOR_EACH (const struct curve, curve, plot->curves, plot->count) {
        const struct caption name = caption_of(pool, curve->name, size, width);
        room = (struct names_room){fmax(room.width, name.width), fmax(room.height, name.height),
                                   room.all_heights + name.height};
    }
    return room;
}

static bool add_one_plot(struct sheet *sheet, const struct plot *plot, double foot,
                         struct text *areas)
{
    const struct names_room names = room_of_names(sheet->pool, plot, USUAL_TEXT, WIDEST_NAME);
    const double room = sheet_room(sheet, USUAL_HEIGHT) - SIZE_TICS_PIXELS - foot;
    const struct rectangle area = {MARGIN + TIME_TICS_PIXELS, sheet->top,
                                   sheet->width - TIME_TICS_PIXELS - LEADER_PIXELS - names.width,
                                   fmax(room, fmax(LEAST_PLOT_HEIGHT, names.all_heights))};
    if (plot->count > MOST_IN_ONE_PLOT || !add_tags(sheet, plot, area))
        return false;
    add_area(sheet, plot, area, areas);
    sheet->top += area.height + SIZE_TICS_PIXELS;
    return true;
}

static void add_panels(struct sheet *sheet, const struct plot *plot, double foot,
                       struct text *areas)
{
    const double across = sheet->width - TIME_TICS_PIXELS + PANEL_GAP;
    const double widest = room_of_names(sheet->pool, plot, SMALL_TEXT, INFINITY).width;
    const double wanted = fmax(PANEL_WIDTH, fmin(widest / 2, 2 * PANEL_WIDTH)) + PANEL_GAP;
    const double rows = ceil((double)plot->count / fmax(1, floor(across / wanted)));
    const size_t columns = (size_t)ceil((double)plot->count / rows);
    struct rectangle area = {.width = across / (double)columns - PANEL_GAP};
    const double head = room_of_names(sheet->pool, plot, SMALL_TEXT, area.width).height + GAP / 2.0;
    const double frame = head + SIZE_TICS_PIXELS + GAP;
    area.height =
        fmax(PANEL_HEIGHT, floor((sheet_room(sheet, USUAL_HEIGHT) - foot) / rows - frame));
    for (size_t i = 0; i < plot->count; i++) {
        const struct curve *const curve = &plot->curves[i];
        const struct caption name = caption_of(sheet->pool, curve->name, SMALL_TEXT, area.width);
        area.left = MARGIN + TIME_TICS_PIXELS + (double)(i % columns) * (area.width + PANEL_GAP);
        if (i % columns == 0) {
            area.top = sheet->top + head;
            sheet->top += area.height + frame;
        }
        sheet_text(sheet, name, (struct point){area.left, area.top - (GAP + name.height) / 2},
                   ALIGN_LEFT, curve->colour);
        add_area(sheet, plot, area, areas);
    }
}

static void add_marks(struct sheet *sheet, const struct curve *curve, int digits)
{
    /* fmin and fmax pass over the NaN of a missing interval. */
    FOR_EACH (const struct mark, at, curve->marks, curve->count)
        text_add(&sheet->data, "%.10g %.*g %.5g %.5g\n", at->size, digits, at->figure.value,
                 fmin(at->figure.low, at->figure.value), fmax(at->figure.high, at->figure.value));
}

static void set_range(struct sheet *sheet, char axis, struct ruler ruler)
{
    text_add(&sheet->commands, "%sset logscale %c; set %crange [%.9e:%.9e]\n",
             ruler.is_linear ? "un" : "", axis, axis, ruler.least, ruler.most);
}

/* The label under the areas, and the data within them. */
static void add_curves(struct sheet *sheet, const struct plot *plot, const char *x_label,
                       const struct text *areas)
{
    const struct caption foot = caption_of(sheet->pool, x_label, SMALL_TEXT, sheet->width);
    sheet_text(sheet, foot, (struct point){sheet->frame.width / 2, sheet->top + foot.height / 2},
               ALIGN_CENTRE, "grey");
    sheet->top += foot.height;
    const int digits = plot->y.scale == SCALE_SCORE ? 10 : 5; /* scores may differ very little */
    set_range(sheet, 'x', plot->x);
    set_range(sheet, 'y', plot->y);
    text_add(&sheet->commands, "$panels << END\n%sEND\n", areas->at);
    FOR_EACH (const struct curve, curve, plot->curves, plot->count) {
        add_marks(sheet, curve, digits);
        sheet_part(sheet, curve->colour, curve->tip);
    }
    add_marks(sheet, &plot->fastest, digits);
}

void add_lines(struct sheet *sheet, const struct plot *plot)
{
    const struct caption label = caption_of(sheet->pool, plot->x_label, SMALL_TEXT, sheet->width);
    struct text areas = {.pool = sheet->pool};
    const char *x_label = plot->x_label;
    if (!add_one_plot(sheet, plot, label.height, &areas)) {
        add_panels(sheet, plot, label.height, &areas);
        x_label = pool_format(sheet->pool, "%s; the grey line is the fastest", x_label);
    }
    add_curves(sheet, plot, x_label, &areas);
    sheet->template = "lines.gp";
}

void add_points(struct sheet *sheet, const struct plot *plot)
{
    const struct caption label = caption_of(sheet->pool, plot->x_label, SMALL_TEXT, sheet->width);
    const struct names_room names = room_of_names(sheet->pool, plot, SMALL_TEXT, WIDEST_POINT_NAME);
    const double room = sheet_room(sheet, USUAL_HEIGHT) - SIZE_TICS_PIXELS - label.height;
    const struct rectangle area = {
        MARGIN + TIME_TICS_PIXELS, sheet->top,
        sheet->width - TIME_TICS_PIXELS - fmin(names.width, WIDEST_NAME),
        fmax(room, fmax(LEAST_PLOT_HEIGHT, fmin(names.all_heights, 2 * USUAL_HEIGHT)))};
    struct text areas = {.pool = sheet->pool};
    add_point_tags(sheet, plot, area);
    add_area(sheet, plot, area, &areas);
    sheet->top += area.height + SIZE_TICS_PIXELS;
    add_curves(sheet, plot, plot->x_label, &areas);
    sheet->template = "points.gp";
}
