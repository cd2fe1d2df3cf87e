/* Draws a run's charts into its folder. */
#ifndef REPORT_PUBLISH_H
#define REPORT_PUBLISH_H

#include "samples/results.h"

bool publish(const struct results *results, const char *folder, struct error *error);

#endif
