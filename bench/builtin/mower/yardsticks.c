#include "builtin/mower/libraries.h"
#include "builtin/mower/mower.h"
#include "mower/path.h"

static const struct mower_strategy std_map = {
    .info = {.name = "std-map",
             .summary = "std::unordered_map of last visits",
             .time = {WB_LINEAR, "steps"},
             .space = {WB_LINEAR, "steps"},
             .largest = MOWER_MAX_WALKED_STEPS},
    .shortest_gap = mower_with_std_map,
};

#ifdef WALKBENCH_BOOST
static const struct mower_strategy boost_map = {
    .info = {.name = "boost-map",
             .summary = "boost::unordered_flat_map of last visits",
             .time = {WB_LINEAR, "steps"},
             .space = {WB_LINEAR, "steps"},
             .largest = MOWER_MAX_WALKED_STEPS},
    .shortest_gap = mower_with_boost_map,
};
#define BOOST_MAP (&boost_map.info)
#else
#define BOOST_MAP NULL
#endif

static const struct mower_strategy std_sort = {
    .info = {.name = "std-sort",
             .summary = "std::sort of one random 64-bit key a move",
             .time = {WB_N_LOG_N, "moves"},
             .space = {WB_LINEAR, "moves"}},
    .shortest_gap = mower_std_sort,
};

const struct yardstick mower_yardsticks[] = {
    {.name = "std-map", .info = &std_map.info, .solves = true},
    {.name = "boost-map", .info = BOOST_MAP, .solves = true, .needs = "Boost 1.81 or later"},
    {.name = "std-sort", .info = &std_sort.info, .is_hidden = true},
    {0},
};
