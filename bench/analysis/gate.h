/* The check behind --fail-slower. */
#ifndef ANALYSIS_GATE_H
#define ANALYSIS_GATE_H

#include "analysis/findings.h"

/* Fails if a strategy is anywhere clearly slower than the baseline by `margin`, such as 0.1. It
 * also fails where it cannot judge: a gate that passes unseen would be worse than none. */
bool gate_passes(struct pool *pool, const struct findings *findings, double margin,
                 struct error *error);

#endif
