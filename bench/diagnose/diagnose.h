/* The experiments that tell why a strategy takes its time. README.md has the method. */
#ifndef DIAGNOSE_DIAGNOSE_H
#define DIAGNOSE_DIAGNOSE_H

#include "execute/runner.h"

/* Gives the results a diagnosis for each function that was timed on each workload. An experiment
 * that fails only leaves its figure out, so this fails only if it is interrupted. */
bool diagnose(const struct plan *plan, const struct runner *runner, struct results *results,
              struct error *error);

#endif
