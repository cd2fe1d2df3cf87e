/* Writes a run's charts and report into its folder. */
#ifndef REPORT_PUBLISH_H
#define REPORT_PUBLISH_H

#include "analysis/question.h"

/* `format` is svg, png or pdf. If the question is about only some strategies or workloads, those
 * charts go into a folder of their own, and the report is left as it is. Sets `*charts` to the
 * folder that the charts are in. */
bool publish(struct pool *pool, const struct results *results, const struct question *question,
             const char *folder, const char *format, const char **charts, struct error *error);

#endif
