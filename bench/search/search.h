/* The search for worst inputs. */
#pragma once

#include "execute/runner.h"
#include "execute/search/board.h"

/* search.c: --find-worst: adds a workload of each strategy's worst inputs to a plan. */

bool find_worst(const struct plan *plan, const struct runner *runner, struct worsts *worsts,
                struct error *error);

/* For --worst-from: warns of each input that its draws no longer make. */
void note_changed_generators(const struct plan *plan, const struct runner *runner);

/* searcher.c: takes the search for one strategy's worst input up through the sizes. */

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

/* confirm.c: the count only guides a search. The clock has the last word. */

/* Gives `worst` its ratios and its outcome. An automatic strategy is set against the quickest other
 * on that input, and any other against itself on the `usual` workload. */
void confirm_worst(const struct searcher *searcher, const struct workload *usual,
                   struct worst *worst);
