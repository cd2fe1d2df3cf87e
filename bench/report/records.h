/* Findings as data for programs. README.md lists the fields. */
#ifndef REPORT_RECORDS_H
#define REPORT_RECORDS_H

#include "report/findings/findings.h"

enum view { VIEW_TIMES, VIEW_CROSSOVERS, VIEW_GROWTH, VIEW_COUNT };

extern const char *const view_names[VIEW_COUNT];

void render_csv(struct text *out, const struct findings *findings, enum view view);
void render_json(struct text *out, const struct findings *findings, enum view view);

#endif
