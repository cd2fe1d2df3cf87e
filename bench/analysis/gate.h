/* The check behind --fail-slower. */
#ifndef ANALYSIS_GATE_H
#define ANALYSIS_GATE_H

#include "analysis/model.h"

/* Fails if a strategy is anywhere clearly slower by `margin`, such as 0.1, than its other builds if
 * the run has any, and otherwise than the baseline. It
 * also fails where it cannot judge: a gate that passes unseen would be worse than none. */
bool gate_passes(struct pool *pool, const struct findings *findings, double margin,
                 struct error *error);

#endif
