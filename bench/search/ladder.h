/* Takes the search for one strategy's worst input up through the sizes. */
#ifndef SEARCH_LADDER_H
#define SEARCH_LADDER_H

#include "execute/runner.h"
#include "search/board.h"

struct ladder {
    const struct runner *runner;
    struct case_spec spec; /* its workload is the generator */
    size_t strategy;
    const uint64_t *sizes; /* up to MAX_WORST_SIZES, and then 0 */
    double seconds;
    struct search_board *board;
};

/* Whether the searched strategy can be set against that one. */
bool is_rival(const struct ladder *ladder, size_t strategy);

/* Its outcome is WORST_STOPPED, or else WORST_NOTHING until it is confirmed. It may have no sizes.
 */
struct worst climb_ladder(const struct ladder *ladder);

#endif
