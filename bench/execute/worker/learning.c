/* A processor learns the branches of a small input that it meets again and again, so the calls get
 * faster by what those cost. A cache, or a remembered answer, would do that too. But those give
 * nearly all their gain to the second call, and a predictor goes on learning:
 *
 *     call                  1     2    ...  24
 *     a filter            5.4   1.7         1
 *     a large table        32   1.2         1
 */
#include "analysis/statistics.h"
#include "execute/worker/caller.h"
#include "support/process.h"

enum { MOST_INPUTS = 15, FEWEST_INPUTS = 3, CALLS = 24, FEWEST_CALLS = 3, LATE_CALLS = 5 };
static const double ENOUGH_SECONDS = 0.002;
static const double LEFT_TO_LEARN = 0.11; /* of the gain, on a log scale, after the first call */
static const double STANDS_OUT = 1.25, COLD_SECONDS = 0.5e-6; /* of a new process's second call */

/* The times of the first two calls on an input, over that of the last ones. */
struct lesson {
    double first, second;
    double first_seconds, all_seconds;
};

/* Wall time will do for calls so short, as the medians leave out one that was interrupted. */
static struct lesson learn_input(struct caller *caller, uint32_t input)
{
    double seconds[CALLS], spent = 0;
    uint32_t calls = 0;
    for (; calls < CALLS && (calls < FEWEST_CALLS || spent < ENOUGH_SECONDS); calls++) {
        ready_inputs(caller, input, 1);
        const double start = clock_now();
        (void)caller_loop(caller, 1);
        seconds[calls] = fmax(clock_now() - start, 1e-9);
        spent += calls > 0 ? seconds[calls] : 0;
    }
    const uint32_t late = calls < 2 + LATE_CALLS ? calls - 2 : LATE_CALLS;
    const double learnt = median_of(&seconds[calls - late], late).value;
    return (struct lesson){seconds[0] / learnt, seconds[1] / learnt, seconds[0], spent};
}

void learn_inputs(struct caller *caller, struct reply *reply)
{
    double firsts[MOST_INPUTS], seconds[MOST_INPUTS];
    const struct lesson opening = learn_input(caller, caller->inputs->count - 1);
    const double wanted = fmax(ENOUGH_SECONDS / opening.all_seconds,
                               opening.all_seconds < ENOUGH_SECONDS ? FEWEST_INPUTS : 1);
    const uint32_t inputs = (uint32_t)fmin(fmin(wanted, MOST_INPUTS), caller->inputs->count);
    for (uint32_t input = 0; input < inputs; input++) {
        const struct lesson lesson = learn_input(caller, input);
        firsts[input] = lesson.first;
        seconds[input] = lesson.second;
        reply->learnt.seconds += lesson.first_seconds / inputs;
    }
    const double first = median_of(firsts, inputs).value, second = median_of(seconds, inputs).value;
    reply->learnt.inputs = inputs;
    reply->learnt.factor = second >= pow(first, LEFT_TO_LEARN) ? first : second;
    const double learnt = opening.first_seconds / opening.first;
    reply->learnt.serves_all = opening.second > STANDS_OUT * second + COLD_SECONDS / learnt;
}
