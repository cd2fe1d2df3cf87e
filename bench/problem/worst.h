/* The inputs on which a strategy does worst, as the draws that make a generator give them. */
#ifndef PROBLEM_WORST_H
#define PROBLEM_WORST_H

#include <stdint.h>
#include <walkbench/bench.h>

#include "support/error.h"
#include "support/pool.h"
#include "support/worst_record.h"

enum { MAX_WORST_SIZES = 4 };

LIST_TYPE(draws, const uint64_t);

struct worst {
    const char *problem, *generator; /* the names of a problem and of one of its workloads */
    struct worst_record record;
    uint64_t sizes[MAX_WORST_SIZES + 1]; /* ends in 0 */
    struct draws draws[MAX_WORST_SIZES];
    uint64_t work[MAX_WORST_SIZES];        /* that the search counted */
    const char *patterns[MAX_WORST_SIZES]; /* in words; a results folder does not keep them */
};

LIST_TYPE(worsts, struct worst);

/* None if it has no input of that size. */
struct draws worst_draws(const struct worst *worst, uint64_t size);

/* Gives the draws, and then random numbers. Only the latest such source works. */
struct wb_random replay(struct draws draws);

/* What a source gives as its draw `index`, once the chosen ones have run out. */
uint64_t spare_draw(uint64_t index, uint64_t bound);

#endif
