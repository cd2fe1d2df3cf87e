/* How `auto` calls off a search whose cost it cannot know beforehand. */
#ifndef WB_MOWER_ALLOWANCE_H
#define WB_MOWER_ALLOWANCE_H

#include <walkbench/core.h>

enum { MOWER_SHARES = 12, MOWER_SHARES_AHEAD = 5 };

/* Work is handed out in shares. What is spent cannot be had back, so only the pace counts: a search
 * gets the next share if, at its pace in the last, five more would take it into the last sixteenth
 * of the path. It must be that far ahead because a search tends to slow down as it goes. */
struct mower_allowance {
    int64_t left, share;
    uint32_t shares_taken;
    size_t done; /* when the last share began */
};

#define MOWER_NO_LIMIT ((struct mower_allowance){.left = INT64_MAX})

/* For a search that may spend `work` in all. */
static inline struct mower_allowance mower_allowance_of(uint64_t work)
{
    const int64_t share = (int64_t)(work / MOWER_SHARES);
    return (struct mower_allowance){.left = share, .share = share};
}

/* False if the search should give up. It has passed `done` of its `total` lines or legs. */
static inline bool mower_spend(struct mower_allowance *allowance, int64_t work, size_t done,
                               size_t total)
{
    allowance->left -= work;
    if (allowance->left >= 0)
        return true;
    const bool is_on_course =
        total - done <= MOWER_SHARES_AHEAD * (done - allowance->done) + total / 16;
    allowance->left += allowance->share; /* a debt carries over */
    allowance->done = done;
    return is_on_course && ++allowance->shares_taken < MOWER_SHARES;
}

#endif
