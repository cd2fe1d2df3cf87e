/* Finds room for the words within a plot. */
#ifndef REPORT_CHARTS_TAGS_H
#define REPORT_CHARTS_TAGS_H

#include "report/charts/lines.h"

enum { LEADER_PIXELS = 16, WIDEST_NAME = 150, WIDEST_POINT_NAME = 220 };

/* Names each line at its end, and draws the gap. Returns false, and adds nothing, if a line that
 * stops early has no room for its name. */
bool add_tags(struct sheet *sheet, const struct plot *plot, struct rectangle area);

/* Names each point: beside it, or at the end of a stroke. One with no room keeps only its tooltip.
 */
void add_point_tags(struct sheet *sheet, const struct plot *plot, struct rectangle area);

#endif
