/* Decides whose answers are right at one site. */
#ifndef MEASURE_REFEREE_H
#define MEASURE_REFEREE_H

#include "measure/sampler.h"

/* The mean value, over the survey's inputs, of the variable of the entrant's time claim. */
double survey_variable(const struct site *site, const struct reply *survey, size_t entrant);

/* Seconds for one call if each unit of its claim took a nanosecond. */
double claimed_seconds(const struct site *site, const struct reply *survey, size_t entrant);

/* How long to wait for a check when the claim is all there is to go by. */
double unforecast_patience(const struct site *site, const struct reply *survey, size_t entrant);

/* Whether the entrant says in advance that these inputs are beyond it. */
bool entrant_declines(const struct site *site, const struct reply *survey, size_t entrant);

/* `checks` has a reply for every entrant, STATUS_UNPLANNED for those not asked. Asks witnesses
 * where it needs them, and turns each reply with a wrong answer into STATUS_WRONG. */
void referee_judge(const struct sampler *sampler, const struct site *site,
                   const struct reply *survey, struct reply *checks);

#endif
