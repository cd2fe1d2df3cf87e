#include "report/charts/line_labels.h"

#include <math.h>

/* How much text the plot itself holds at the usual size. */
enum { PLOT_LINES = 17 };
enum { SPREADING_PASSES = 300 };

static double value_at(struct range range, double share)
{
    return range.least * pow(range.most / range.least, share);
}

/* Pushes neighbours apart, from both sides, until each has a line of its own within the plot. */
static void spread(double *heights, const size_t *order, size_t count)
{
    const double line = 1 / fmax(PLOT_LINES, (double)count);
    for (size_t pass = 0; pass < SPREADING_PASSES; pass++) {
        for (size_t i = 1; i < count; i++) {
            const double lack = fmax(0, line - (heights[order[i]] - heights[order[i - 1]]));
            heights[order[i]] = fmin(heights[order[i]] + lack / 2, 1);
            heights[order[i - 1]] = fmax(heights[order[i - 1]] - lack / 2, line / 2);
        }
    }
}

void place_line_labels(struct script *script, const struct line_end *ends, size_t count,
                       struct range x, struct range y)
{
    double *const heights = pool_array(script->pool, count, sizeof *heights);
    size_t *const order = pool_array(script->pool, count, sizeof *order); /* from the bottom */
    size_t *const numbers = pool_array(script->pool, count, sizeof *numbers);
    for (size_t i = 0; i < count; i++) {
        const bool is_early = ends[i].at.x < script->x.most;
        heights[i] = is_early
                         ? 3 - range_share(x, ends[i].at.x) + 0.01 * range_share(y, ends[i].at.y)
                         : range_share(y, ends[i].at.y);
        size_t place = i;
        for (; place > 0 && heights[order[place - 1]] > heights[i]; place--)
            order[place] = order[place - 1];
        order[place] = i;
    }
    /* A stroke from a line that stops early would pass for data, so a number links it to its name.
     */
    for (size_t place = count; place-- > 0 && heights[order[place]] > 1;) {
        numbers[order[place]] = count - place;
        heights[order[place]] = 1;
    }
    spread(heights, order, count);

    size_t widest = 0;
    text_add(&script->settings, "# Where each line ends, where its name stands, and its number if "
                                "it has one.\n$ends << END\n");
    for (size_t i = 0; i < count; i++) {
        const size_t width = ends[i].label_width + (numbers[i] ? 3 : 0);
        widest = width > widest ? width : widest;
        text_add(&script->settings, "%.4e %.4e %.4e %.4e %zu\n", ends[i].at.x, ends[i].at.y, x.most,
                 value_at(y, heights[i]), numbers[i]);
    }
    text_add(&script->settings, "END\nright_characters = %zu\n", widest + 1);
}
