/* Checks answers without timing them. */
#ifndef MEASURE_AUDIT_H
#define MEASURE_AUDIT_H

#include "measure/sampler.h"

struct audit {
    enum status status; /* of its first failure, after which an entrant is left alone */
    const char *detail;
    uint64_t checked, passed_over; /* inputs */
};

/* One audit for each chosen entrant. One that could be checked on nothing is STATUS_SKIPPED. */
const struct audit *audit_contest(struct pool *pool, const struct sampler *sampler,
                                  const struct plan *plan, const struct operation_plan *contest);

#endif
