/* The check behind --fail-slower. */
#ifndef ANALYSIS_GATE_H
#define ANALYSIS_GATE_H

#include "analysis/model.h"

/* Fails if a strategy is anywhere clearly slower by `margin`, such as 0.1, than in a base build if
 * the run has one, and otherwise than the baseline. It also fails where it cannot judge: a gate
 * that passes unseen would be worse than none. */
bool gate_passes(struct pool *pool, const struct findings *findings, double margin,
                 struct error *error);

/* For one that has passed, with what it could not compare. */
const char *gate_pass_in_words(struct pool *pool, const struct findings *findings);

#endif
