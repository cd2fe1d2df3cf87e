/* A heat is all the cells of one workload at one size, checked and then timed in shared rounds. */
#ifndef MEASURE_HEAT_H
#define MEASURE_HEAT_H

#include "measure/forecast.h"
#include "measure/sampler.h"

/* Who hears of a run as it goes. */
struct observer {
    bool (*row)(void *state, const struct results *results, const struct row *row,
                struct error *error);
    void (*progress)(void *state, const struct site *site, double fraction, double seconds_left);
    void *state;
};

struct run {
    const struct plan *plan;
    const struct sampler *sampler;
    const struct observer *observer;
    struct results *results; /* laid out as the plan is */
    double started, expected_end;
};

struct heat {
    size_t contest, course;
    uint64_t size;
    struct trend *trends; /* by entrant */
    double price;         /* the most seconds that one cell may take */
    const bool *invited;  /* by entrant; NULL: all */
};

/* Seconds for a whole cell whose pass over the inputs takes this long. */
double cell_cost(const struct plan *plan, double pass_seconds);

/* Takes whatever samples the heat's cells still lack. */
bool heat_run(struct run *run, const struct heat *heat, struct error *error);

/* Feeds the trends with one untimed pass each at a smaller size. A failure there is the heat's. */
bool heat_scout(struct run *run, const struct heat *heat, uint64_t size, struct error *error);

/* Adds a row to the results, and tells the observer. */
bool heat_record(struct run *run, const struct row *row, struct error *error);

#endif
