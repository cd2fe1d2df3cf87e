/* Try each gap in turn, the shortest first.
 *
 * A way back to a cell takes an even number of steps, so only even gaps need trying. That is quick
 * where the answer is small, and O(T^2) where there is none.
 *
 *     walkbench run mower --add shifts.c --strategy pairwise,hash */
#include <walkbench/mower.h>

enum { MAX_STEPS = 100000000 };

/* Writes the cell at each time as one number: x * 2^32 + y. */
static void walk(const struct mower_path *path, int64_t *cells)
{
    static const int64_t step[] = {[MOWER_NORTH] = 1,
                                   [MOWER_EAST] = INT64_C(1) << 32,
                                   [MOWER_SOUTH] = -1,
                                   [MOWER_WEST] = -(INT64_C(1) << 32)};
    size_t time = 0;
    cells[0] = 0;
    for (size_t i = 0; i < path->count; i++) {
        for (uint32_t taken = 0; taken < path->moves[i].distance; taken++, time++)
            cells[time + 1] = cells[time] + step[path->moves[i].direction];
    }
}

static int64_t search(const int64_t *cells, uint64_t steps)
{
    for (uint64_t gap = 2; gap <= steps; gap += 2) {
        for (uint64_t time = gap; time <= steps; time++) {
            if (cells[time] == cells[time - gap])
                return (int64_t)gap;
        }
    }
    return MOWER_NO_REVISIT;
}

static enum wb_status shortest_gap(const struct mower_path *path, const struct wb_context *context,
                                   int64_t *gap)
{
    uint64_t steps = 0;
    for (size_t i = 0; i < path->count; i++)
        steps += path->moves[i].distance;
    if (steps > MAX_STEPS)
        return WB_TOO_LARGE;
    int64_t *const cells = wb_allocate(context, steps + 1, sizeof *cells);
    if (!cells)
        return WB_OUT_OF_MEMORY;
    walk(path, cells);
    *gap = search(cells, steps);
    wb_release(context, cells);
    return WB_OK;
}

const struct mower_strategy mower_shifts = {
    .info = {.name = "shifts",
             .summary = "try each gap, the shortest first",
             .time = {WB_QUADRATIC, "steps"},
             .space = {WB_LINEAR, "steps"},
             .largest = MAX_STEPS},
    .shortest_gap = shortest_gap,
};
