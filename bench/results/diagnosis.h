/* What the experiments after a run have shown about one strategy on one workload. */
#ifndef RESULTS_DIAGNOSIS_H
#define RESULTS_DIAGNOSIS_H

#include "support/names.h"

/* A figure that was not measured is 0, and a name NULL. */
struct diagnosis {
    uint64_t size; /* of all but the branch factor; 0: there is no diagnosis */
    uint64_t branch_size;
    double branch_factor; /* its time on a new input, over that on one that has been learnt */
    uint64_t memory_size;
    double memory_factor; /* the time of a unit of work, over that at this smaller size */
    bool is_from_memory;  /* that factor is large, and has no other cause that could be found */
    double cores;         /* that it keeps busy */
    const char *hot_line, *library; /* "sums.c:14", and a function that is not the strategy's own */
    double hot_percent, library_percent;
    struct names source; /* round the hot line, each with its number */
};

struct results;

/* Puts every workload's diagnoses into the content of run.json, and takes them from it. */
void diagnoses_write(struct results *results);
void diagnoses_read(struct results *results);

#endif
