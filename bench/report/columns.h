/* Findings as data for programs. README.md lists the fields. */
#ifndef REPORT_COLUMNS_H
#define REPORT_COLUMNS_H

#include "analysis/findings.h"

enum view {
    VIEW_TIMES,
    VIEW_CROSSOVERS,
    VIEW_GROWTH,
    VIEW_REACH,
    VIEW_CAUSES,
    VIEW_HISTORY,
    VIEW_COUNT
};

extern const char *const view_names[VIEW_COUNT];

void render_csv(struct text *out, const struct findings *findings, enum view view);
void render_json(struct text *out, const struct findings *findings, enum view view);

#endif
