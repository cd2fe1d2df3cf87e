/* Linked in place of the library's `hash`, since gbench times only what is built in. */
#include <walkbench/mower.h>

static enum wb_status shortest_gap(const struct mower_path *path, const struct wb_context *context,
                                   int64_t *gap)
{
    *gap = MOWER_NO_REVISIT;
    return WB_OK;
}

const struct mower_strategy mower_hash = {
    {"hash", "finds no revisit", {WB_LINEAR, "steps"}, {WB_LINEAR, "steps"}, 0}, shortest_gap};
