/* Many strategies with awkward names, for the charts. */
#include <stdlib.h>
#include <walkbench/bench.h>

static void *make(size_t n, struct wb_random *random)
{
    uint64_t *seed = malloc(sizeof *seed);
    if (seed)
        *seed = wb_random_bits(random) + n;
    return seed;
}

#define SPIN(k)                                                \
    static void spin##k(void *input, size_t n, void *answer)   \
    {                                                          \
        for (volatile size_t i = 0; i < (40 - k) * n; i++) {   \
        }                                                      \
        *(uint64_t *)answer = *(uint64_t *)input;              \
    }
#define THREE(k) SPIN(1##k) SPIN(2##k) SPIN(3##k)
THREE(0) THREE(1) THREE(2) THREE(3) THREE(4) THREE(5) THREE(6) THREE(7) THREE(8) THREE(9)

#define NAMED(k)                                                                 \
    {"a_name_that_is_far_longer_than_any_chart_has_room_for_" #k, spin1##k},     \
    {"WWWWMMMMWWWWMMMM" #k, spin2##k}, {"<b>달팽이</b> & " #k, spin3##k}

const struct wb_problem crowd = {
    .name = "crowd",
    .workloads = {{"one", make}, {"another with a name that has to wrap", make}},
    .strategies = {NAMED(0), NAMED(1), NAMED(2), NAMED(3), NAMED(4), NAMED(5), NAMED(6), NAMED(7),
                   NAMED(8), NAMED(9)}};
