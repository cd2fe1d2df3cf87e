/* Takes the search for one strategy's worst input up through the sizes. */
#ifndef SEARCH_SEARCHER_H
#define SEARCH_SEARCHER_H

#include "execute/runner.h"
#include "execute/search/board.h"

struct searcher {
    const struct runner *runner;
    struct case_spec spec; /* its workload is the generator */
    size_t strategy;
    const uint64_t *sizes; /* up to MAX_WORST_SIZES, and then 0 */
    double seconds;
    struct search_board *board;
};

/* Whether the searched strategy can be set against that one. */
bool is_rival(const struct searcher *searcher, size_t strategy);

/* Its outcome is WORST_STOPPED, or else WORST_NOTHING until it is confirmed. It may have no sizes.
 */
struct worst search_each_size(const struct searcher *searcher);

#endif
