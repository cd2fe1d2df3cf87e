/* The growth classes as names and as functions. */
#ifndef SUPPORT_GROWTH_H
#define SUPPORT_GROWTH_H

#include <walkbench/core.h>

enum { GROWTH_CLASSES = WB_EXPONENTIAL + 1 };

/* In place of a class, for a strategy that claims none. Its name is empty. */
#define NO_CLAIM ((enum wb_growth)GROWTH_CLASSES)

extern const char *const growth_names[GROWTH_CLASSES + 1];

/* At least 1. NO_CLAIM is taken for quadratic. */
double growth_at(enum wb_growth growth, double n);

#endif
