/* Writes a run's charts and report into its folder. */
#ifndef REPORT_PUBLISH_H
#define REPORT_PUBLISH_H

#include "results/results.h"

struct report_options {
    const char *format; /* svg, png or pdf */
    /* With either list, only those charts are drawn, into a folder of their own, and the report
     * is left as it is. */
    const char *const *strategies, *const *workloads;
    size_t strategy_count, workload_count;
    const char *charts; /* set to the folder that the charts are in */
};

bool publish(struct pool *pool, const struct results *results, const char *folder,
             struct report_options *options, struct error *error);

#endif
