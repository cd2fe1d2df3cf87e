#include "execute/worker/habits.h"

#include <math.h>
#include <string.h>

#include "analysis/statistics.h"
#include "support/interrupt.h"

enum { RARE_COST_CALLS = 5120 };
static const double STANDS_OUT = 4;       /* times the median */
static const double CLOCK_NOISE = 0.5e-6; /* seconds */
static const double SHARE_THAT_MATTERS = 1.0 / 3;
static const double PROBE_SECONDS = 0.1;

static double usual_limit(const double *seconds, uint32_t count)
{
    static double sorted[MAX_INPUTS];
    memcpy(sorted, seconds, count * sizeof *seconds);
    return STANDS_OUT * median_of(sorted, count).value + CLOCK_NOISE;
}

static bool a_few_matter(const double *seconds, uint32_t count, double limit)
{
    double all = 0, rare = 0;
    for (uint32_t i = 0; i < count; i++) {
        all += seconds[i];
        rare += seconds[i] > limit ? seconds[i] : 0;
    }
    return rare > SHARE_THAT_MATTERS * all;
}

bool is_uneven(struct caller *caller, double *seconds, uint32_t inputs)
{
    const double limit = usual_limit(seconds, inputs);
    const double deadline = clock_now() + PROBE_SECONDS;
    for (uint32_t input = 0; input < inputs && clock_now() < deadline; input++) {
        if (seconds[input] > limit) /* it may have been interrupted, or cold */
            seconds[input] = fmin(seconds[input], time_one_call(caller, input));
    }
    return a_few_matter(seconds, inputs, limit);
}

uint32_t find_rare_cost(struct caller *caller)
{
    static double seconds[RARE_COST_CALLS];
    /* Only a strategy whose variables change from call to call can have one. */
    (void)time_one_call(caller, 0);
    const uint64_t globals = module_digest_globals(caller->calls.callee);
    const double usual_call = time_one_call(caller, 0);
    if (module_digest_globals(caller->calls.callee) == globals)
        return 0;
    const uint32_t calls = (uint32_t)fmin(RARE_COST_CALLS, 1 + 2 * PROBE_SECONDS / usual_call);
    for (uint32_t i = 0; i < calls; i++)
        seconds[i] = time_one_call(caller, 0);
    return a_few_matter(seconds, calls, usual_limit(seconds, calls)) ? calls : 0;
}
