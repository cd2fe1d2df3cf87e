/* The growth classes as names and as functions. */
#ifndef SUPPORT_GROWTH_H
#define SUPPORT_GROWTH_H

#include <walkbench/core.h>

enum { GROWTH_CLASSES = WB_QUADRATIC + 1 };

extern const char *const growth_names[GROWTH_CLASSES];

/* At least 1. */
double growth_at(enum wb_growth growth, double n);

#endif
