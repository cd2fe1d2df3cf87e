/* A run.json of one operation "op", one workload "load", strategies a, b, c and a yardstick y. */
#ifndef RESULTS_TESTS_TINY_RUN_H
#define RESULTS_TESTS_TINY_RUN_H

#include "results/results.h"

static inline json_t *tiny_strategy(const char *name, int style)
{
    return json_pack("{ss ss sb si s{ss ss}}", "name", name, "summary", "", "yardstick", style == 3,
                     "style", style, "time", "growth", "n", "variable", "steps");
}

static inline json_t *tiny_description(const char *first_name)
{
    return json_pack("{si s[{ss ss s[oooo] s[{ss ss ss sb ss si si s[] s[]}]}]}", "format", 1,
                     "operations", "name", "op", "summary", "", "strategies",
                     tiny_strategy(first_name, 0), tiny_strategy("b", 1), tiny_strategy("c", 2),
                     tiny_strategy("y", 3), "workloads", "name", "load", "summary", "", "axis",
                     "steps", "axis_is_symbol", 0, "unit", "step", "unit_power", 1, "judge_limit",
                     1000, "sizes", "sketch");
}

#endif
