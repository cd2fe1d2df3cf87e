/* One suite for every listed mower strategy. */
#include "tests/support.h"

#include <inttypes.h>

#include "mower/path.h"

enum { MOST_MOVES = 2000 };

static struct mower_move moves[MOST_MOVES];

static struct mower_path parse(const char *text)
{
    struct mower_path path = {moves, 0};
    for (char *end; *text; text = end + (*end == ' ')) {
        const uint32_t direction = (uint32_t)(strchr("NESW", *text) - "NESW");
        moves[path.count++] = (struct mower_move){direction, (uint32_t)strtoul(text + 1, &end, 10)};
    }
    return path;
}

/* Shares no code with any strategy: from each moment, walk on until the mower is back. */
static int64_t naive_gap(const struct mower_path *path)
{
    static char steps[MOST_MOVES * 16];
    size_t count = 0;
    for (size_t i = 0; i < path->count; i++) {
        assert_true(count + path->moves[i].distance <= sizeof steps);
        memset(steps + count, "NESW"[path->moves[i].direction], path -> moves[i].distance);
        count += path->moves[i].distance;
    }
    int64_t best = -1;
    for (size_t from = 0; from < count; from++) {
        int x = 0, y = 0;
        for (size_t to = from; to < count && (best < 0 || (int64_t)(to - from) < best); to++) {
            x += (steps[to] == 'E') - (steps[to] == 'W');
            y += (steps[to] == 'N') - (steps[to] == 'S');
            if (x == 0 && y == 0)
                best = (int64_t)(to - from + 1);
        }
    }
    return best;
}

static bool ignores_distances(const struct mower_strategy *strategy)
{
    return strcmp(strategy->info.time.variable, "moves") == 0;
}

static void expect_gap(const struct mower_path *path, int64_t expected)
{
    uint64_t steps = 0;
    assert_int_equal(mower_count_steps(path, UINT64_MAX, &steps), WB_OK);
    const struct mower_strategy *strategy;
    for (size_t i = 0; (strategy = mower_strategy_at(i)); i++) {
        const bool quadratic = strategy->info.time.growth == WB_QUADRATIC;
        if (!ignores_distances(strategy) && steps > (quadratic ? 5000U : 1000000U))
            continue;
        for (size_t way = 0; way < COUNT(both_paths); way++) {
            int64_t gap = -2;
            const enum wb_status status = strategy->shortest_gap(path, &both_paths[way], &gap);
            if (status == WB_OK && gap == expected)
                continue;
            for (size_t m = 0; m < path->count; m++)
                print_error("%c%u ", "NESW"[path->moves[m].direction], path -> moves[m].distance);
            fail_msg("%s: status %d, gap %" PRId64 ", expected %" PRId64, strategy->info.name,
                     status, gap, expected);
        }
    }
}

static void known_answers(void **state)
{
    static const struct {
        const char *path;
        int64_t gap;
    } cases[] = {
        {"", -1},
        {"N0", -1},
        {"N10 E2 S3 W4 S5 E8", 10},
        {"N1 S1", 2},
        {"N2 S1", 2},
        {"N2 S0 N2", -1},
        {"N2 E0 S1", 2},
        {"N3 E2 S3 W2", 10},
        {"E6 N3 W3 S4 W1 N1 E1 N1 E1", 4},
        {"E5 N1 W7 S1 E4", 16},
        {"E5 N1 E3 S1 W6", 8},
        {"N65536 E1 S65536 W1", 131074},
        {"W65536 N1 E65535", -1},
        {"N1000000000 E1000000000 S1000000000 W1000000000", INT64_C(4000000000)},
        /* These pass 2^31 and 2^32, where narrow coordinates would wrap onto the start. */
        {"E1000000000 E1000000000 E1000000000 E1000000000 E294967296 N1", -1},
        {"S1000000000 S1000000000 S147483648 W1 N1000000000 N1000000000 N147483648 E1",
         INT64_C(4294967298)},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const struct mower_path path = parse(cases[i].path);
        expect_gap(&path, cases[i].gap);
    }
}

static void every_path(size_t count, uint32_t least, uint32_t distances)
{
    const uint32_t choices = 4 * distances;
    uint32_t total = 1;
    for (size_t i = 0; i < count; i++)
        total *= choices;
    for (uint32_t code = 0; code < total; code++) {
        for (uint32_t i = 0, rest = code; i < count; i++, rest /= choices)
            moves[i] = (struct mower_move){rest % 4, least + rest % choices / 4};
        const struct mower_path path = {moves, count};
        expect_gap(&path, naive_gap(&path));
    }
}

static void all_short_paths(void **state)
{
    for (size_t count = 1; count <= 4; count++)
        every_path(count, 0, 3);
    every_path(5, 1, 2);
    every_path(7, 1, 1);
}

/* Most random paths close a tiny loop at once, which hides every other fault. This one grows
 * only by moves that keep the gap at `least` or more. */
static struct mower_path path_without_short_loops(unsigned short *seed, size_t count, int64_t least)
{
    struct mower_path path = {moves, 0};
    for (size_t tries = 0; path.count < count && tries < 20 * count; tries++) {
        moves[path.count++] = (struct mower_move){draw(seed, 4), draw(seed, 12)};
        const size_t recent = path.count < 24 ? path.count : 24;
        const int64_t gap = naive_gap(&(struct mower_path){moves + path.count - recent, recent});
        if (gap >= 0 && gap < least)
            path.count -= draw(seed, 4) == 0 && path.count > 3 ? 3 : 1;
    }
    return path;
}

static void seeded_paths_and_their_symmetries(void **state)
{
    unsigned short seed[3] = {1, 2, 3};
    for (size_t trial = 0; trial < 200; trial++) {
        struct mower_path path =
            path_without_short_loops(seed, 1 + draw(seed, trial % 8 ? 80 : 400), draw(seed, 160));
        const int64_t gap = naive_gap(&path);
        expect_gap(&path, gap);
        for (size_t i = 0; i < path.count; i++) /* rotated */
            moves[i].direction = (moves[i].direction + 1) % 4;
        expect_gap(&path, gap);
        for (size_t i = 0; i < path.count; i++) /* mirrored */
            moves[i].direction = (4 - moves[i].direction) % 4;
        expect_gap(&path, gap);
        for (size_t i = 0; i < path.count; i++) /* magnified; turning back stays a gap of 2 */
            moves[i].distance *= 80000000;
        expect_gap(&path, gap <= 2 ? gap : gap * 80000000);
    }
}

/* One loop at every offset, so that it straddles each boundary that a strategy might cut at. */
static void one_loop_anywhere(void **state)
{
    static const struct mower_move loop[] = {
        {MOWER_EAST, 3}, {MOWER_SOUTH, 1}, {MOWER_WEST, 2}, {MOWER_NORTH, 2}};
    for (size_t place = 0; place <= 150; place++) {
        for (uint32_t i = 0; i < 154; i++)
            moves[i] = (struct mower_move){i % 2, 1 + i % 3};
        memcpy(moves + place, loop, sizeof loop);
        expect_gap(&(struct mower_path){moves, 154}, 6);
    }
}

static void skipping_the_origin_drops_only_the_first_visit(void **state)
{
    struct mower_path path = parse("E0 N1 S1");
    mower_skip_origin(moves, path.count);
    expect_gap(&path, -1);
    path = parse("N2 S2");
    mower_skip_origin(moves, path.count);
    expect_gap(&path, 2);
}

static void limits_are_refused(void **state)
{
    const struct mower_strategy *strategy;
    for (size_t i = 0; (strategy = mower_strategy_at(i)); i++) {
        int64_t gap = 0;
        struct mower_path path = parse("N1 E1000000001");
        assert_int_equal(strategy->shortest_gap(&path, NULL, &gap), WB_INVALID);
        moves[1] = (struct mower_move){4, 1};
        assert_int_equal(strategy->shortest_gap(&path, NULL, &gap), WB_INVALID);
        path = parse("N1000000000 E1000000000");
        assert_int_equal(strategy->shortest_gap(&path, NULL, &gap),
                         strategy->info.largest ? WB_TOO_LARGE : WB_OK);
        assert_ptr_equal(mower_strategy_named(strategy->info.name), strategy);
    }
    assert_null(mower_strategy_named("hsah"));
}

static enum wb_status solve_stairs(const void *subject, const struct wb_context *context)
{
    for (uint32_t i = 0; i < 300; i++)
        moves[i] = (struct mower_move){i % 2, 3};
    int64_t gap = 0;
    const enum wb_status status =
        ((const struct mower_strategy *)subject)
            ->shortest_gap(&(struct mower_path){moves, 300}, context, &gap);
    assert_true(status != WB_OK || gap == -1);
    return status;
}

static void each_allocation_may_fail(void **state)
{
    for (size_t i = 0; mower_strategy_at(i); i++)
        fail_each_allocation(solve_stairs, mower_strategy_at(i));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_answers),
        cmocka_unit_test(all_short_paths),
        cmocka_unit_test(seeded_paths_and_their_symmetries),
        cmocka_unit_test(one_loop_anywhere),
        cmocka_unit_test(skipping_the_origin_drops_only_the_first_visit),
        cmocka_unit_test(limits_are_refused),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
