/* What the commands print and save. */
#pragma once

#include "analysis/findings.h"
#include "report/document.h"
#include "support/files.h"

/* views.c: what `run` and `compare` print for people. */

/* The answer for each operation. Times follow for a small run, or with `all`. */
void add_times_view(struct document *document, const struct findings *findings, bool all);

void add_causes_view(struct document *document, const struct findings *findings);
void add_crossovers_view(struct document *document, const struct findings *findings);
void add_growth_view(struct document *document, const struct findings *findings);
void add_history_view(struct document *document, const struct findings *findings);
void add_reach_view(struct document *document, const struct findings *findings);

/* columns.c: findings as data for programs. README.md lists the fields. */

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

/* publish.c: writes a run's charts and report into its folder. */

/* `format` is svg, png or pdf. If the question is about only some strategies or workloads, those
 * charts go into a folder of their own, and the report is left as it is. Sets `*charts` to the
 * folder that the charts are in. */
bool publish(struct pool *pool, const struct results *results, const struct question *question,
             const char *folder, const char *format, const char **charts, struct error *error);

/* The gnuplot templates and the style sheet, embedded at build time. */

extern const struct embedded_file templates[], style_sheets[];
