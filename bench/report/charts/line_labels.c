#include "report/charts/line_labels.h"

#include <math.h>

/* How much text the plot itself holds at the usual size. */
enum { PLOT_LINES = 17, PLOT_CHARACTERS = 30 };
enum { SPREADING_PASSES = 300, MAX_NAMES_AT_ENDS = 6 };
static const double LEADER_SHARE = 0.04; /* of the plot's width, between a line and its name */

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

/* Whether a line that goes on further may run through a name at the end of this one. */
static bool is_overtaken(const struct line_end *ends, size_t count, size_t line, struct range y)
{
    for (size_t i = 0; i < count; i++) {
        const double lead = range_share(y, ends[line].at.y) - range_share(y, ends[i].at.y);
        if (ends[i].at.x > ends[line].at.x && lead < 1.0 / PLOT_LINES)
            return true;
    }
    return false;
}

void place_line_labels(struct script *script, const struct line_end *ends, size_t count,
                       struct range x, struct range y)
{
    double *const heights = pool_array(script->pool, count, sizeof *heights);
    size_t *const order = pool_array(script->pool, count, sizeof *order); /* from the bottom */
    /* Names that would cover lines go to the edge of the plot, in the order in which their lines
     * would reach it. */
    bool is_crowded = count > MAX_NAMES_AT_ENDS;
    for (size_t i = 0; i < count; i++)
        is_crowded |= is_overtaken(ends, count, i, y);
    for (size_t i = 0; i < count; i++) {
        const double rise = is_crowded ? pow(x.most / ends[i].at.x, ends[i].slope) : 1;
        heights[i] = range_share(y, ends[i].at.y * rise);
        size_t place = i;
        for (; place > 0 && heights[order[place - 1]] > heights[i]; place--)
            order[place] = order[place - 1];
        order[place] = i;
    }
    for (size_t i = 0; i < count; i++)
        heights[i] = fmin(fmax(heights[i], 0), 1);
    spread(heights, order, count);

    double overhang = 0;
    text_add(&script->settings,
             "# Where each line ends, and where its name stands.\n$ends << END\n");
    for (size_t i = 0; i < count; i++) {
        const double across = (is_crowded ? 1 : range_share(x, ends[i].at.x)) + LEADER_SHARE;
        overhang = fmax(overhang, (double)ends[i].label_width - (1 - across) * PLOT_CHARACTERS);
        text_add(&script->settings, "%.4e %.4e %.4e %.4e\n", ends[i].at.x, ends[i].at.y,
                 value_at(x, across), value_at(y, heights[i]));
    }
    text_add(&script->settings, "END\nright_characters = %.0f\n", ceil(overhang) + 1);
}
