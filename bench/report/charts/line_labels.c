#include "report/charts/line_labels.h"

#include <math.h>

/* How much text the plot itself holds at the usual size. */
enum { PLOT_LINES = 17, PLOT_CHARACTERS = 30 };
enum { SPREADING_PASSES = 300 };
static const double LEADER_SHARE = 0.02; /* of the plot's width, between a line and its name */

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
    size_t *const orders[] = {pool_array(script->pool, count, sizeof(size_t)),
                              pool_array(script->pool, count, sizeof(size_t))};
    size_t counts[] = {
        0, 0}; /* from the bottom: those that reach the last size, and those that stop early */
    for (size_t i = 0; i < count; i++) {
        const bool is_early = ends[i].at.x < script->x.most;
        size_t *const order = orders[is_early], place = counts[is_early]++;
        heights[i] = range_share(y, ends[i].at.y) + (is_early ? 0.5 / PLOT_LINES : 0);
        for (; place > 0 && heights[order[place - 1]] > heights[i]; place--)
            order[place] = order[place - 1];
        order[place] = i;
    }
    spread(heights, orders[0], counts[0]);
    spread(heights, orders[1], counts[1]);

    /* A line that stops early has its name above its end, with no stroke that could pass for data.
     */
    size_t widest = 0;
    text_add(&script->settings, "# Where each line ends, where its name stands, and whether the "
                                "name ends there.\n$ends << END\n");
    for (size_t i = 0; i < count; i++) {
        const bool is_early = ends[i].at.x < script->x.most;
        const double end = range_share(x, ends[i].at.x);
        const double across = is_early ? fmax(end, (double)ends[i].label_width / PLOT_CHARACTERS)
                                       : end + LEADER_SHARE;
        if (!is_early && ends[i].label_width > widest)
            widest = ends[i].label_width;
        text_add(&script->settings, "%.4e %.4e %.4e %.4e %d\n", ends[i].at.x, ends[i].at.y,
                 value_at(x, fmin(across, 1)), value_at(y, heights[i]), is_early);
    }
    text_add(&script->settings, "END\nright_characters = %zu\n", widest + 2);
}
