/* Each workload has the property that it claims, and the same bytes everywhere. */
#include "tests/support.h"

#include <inttypes.h>

#include "mower/legs.h"

#include "problem/inputs.h"
#include "support/base.h"

static const struct problem *mower;

struct made {
    const struct mower_path *path;
    struct written written;
    int64_t gap;
    double steps, area;
};

/* The input as the problem's reader makes it from the workload's text. */
static void *generate(const struct problem *problem, const struct workload *workload, uint64_t size,
                      uint64_t seed, struct written *written)
{
    size_t length = 0;
    char *text = input_text(workload, size, seed, &length, written);
    void *input = input_from(problem, text, false);
    assert_non_null(input);
    free(text);
    return input;
}

static void for_each_input(const char *name, uint64_t smallest,
                           void (*check)(const struct made *, uint64_t size))
{
    static const uint64_t sizes[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 16, 41, 100, 1000, 2003};
    const struct workload *workload = workload_named(mower, name);
    for (size_t i = 0; i < COUNT(sizes); i++) {
        for (uint64_t seed = 0; seed < 12; seed++) {
            struct made made;
            void *input = generate(mower, workload, sizes[i], seed, &made.written);
            made.path = input;
            made.steps = input_variable(mower, input, "steps");
            made.area = input_variable(mower, input, "area");
            assert_int_equal(mower_strategy_named("segments")->shortest_gap(input, NULL, &made.gap),
                             WB_OK);
            assert_int_equal(made.written.size,
                             (uint64_t)input_variable(mower, input, workload->axis->name));
            assert_true(!made.written.answer_known || made.written.numbers[0] == made.gap);
            if (sizes[i] >= smallest)
                check(&made, sizes[i]);
            free(input);
        }
    }
}

static uint32_t count_turns(const struct mower_path *path, uint32_t quarter_turns)
{
    uint32_t count = 0;
    for (size_t i = 1; i < path->count; i++)
        count += (path->moves[i].direction - path->moves[i - 1].direction) % 4 == quarter_turns;
    return count;
}

static void has_the_judges_distances(const struct made *made, uint64_t size)
{
    assert_int_equal(made->written.size, size);
    for (size_t i = 0; i < made->path->count; i++)
        assert_in_range(made->path->moves[i].distance, 1, 10);
}

static void is_random(const struct made *made, uint64_t size)
{
    has_the_judges_distances(made, size);
    for (uint32_t turn = 0; size >= 1000 && turn < 4; turn++)
        assert_true(count_turns(made->path, turn) > made->path->count / 8);
}

static void always_turns(const struct made *made, uint64_t size)
{
    has_the_judges_distances(made, size);
    assert_int_equal(count_turns(made->path, 0) + count_turns(made->path, 2), 0);
    assert_true(size < 1000 ||
                (count_turns(made->path, 1) > 40 && count_turns(made->path, 3) > 40));
}

static void is_stairs(const struct made *made, uint64_t size)
{
    has_the_judges_distances(made, size);
    assert_int_equal(made->gap, MOWER_NO_REVISIT);
    assert_true(size < 1000 || made->area > made->steps * made->steps / 5);
}

static void repeats_one_pair(const struct made *made, uint64_t size)
{
    const struct mower_move *moves = made->path->moves;
    assert_int_equal(made->written.size, size);
    assert_int_equal(made->gap, MOWER_NO_REVISIT);
    assert_true(size < 1000 || made->path->count > 12);
    for (size_t i = 2; i + 1 < made->path->count; i++)
        assert_memory_equal(&moves[i], &moves[i - 2], sizeof *moves);
}

static void is_a_dense_spiral(const struct made *made, uint64_t size)
{
    assert_int_equal(made->written.size, size);
    assert_int_equal(made->gap, MOWER_NO_REVISIT);
    assert_true(made->area <= 1.5 * made->steps + 1);
}

static void is_nearly_all_revisits(const struct made *made, uint64_t size)
{
    const struct mower_box box = mower_bounds(made->path);
    assert_int_equal(made->written.size, size);
    assert_int_equal(made->gap, 2 * (box.east - box.west + box.north - box.south));
    assert_in_range(made->gap, size / 30, size / 20);
}

static size_t count_meetings(const struct mower_path *path)
{
    struct mower_legs legs = {0};
    assert_int_equal(mower_list_legs(path, NULL, &legs), WB_OK);
    size_t meetings = 0;
    for (size_t i = 0; i < legs.count; i++) {
        for (size_t j = 0; j < i; j++)
            meetings += mower_boxes_touch(&legs.at[i].box, &legs.at[j].box);
    }
    wb_release(NULL, legs.at);
    return meetings;
}

static void has_one_loop(const struct made *made, uint64_t size)
{
    assert_int_equal(count_meetings(made->path), 1);
    assert_true(made->written.answer_known && made->gap >= 4);
    assert_int_equal(made->written.size, size < 4 ? 4 : size);
}

static void the_steps_workloads_have_their_shapes(void **state)
{
    for_each_input("random", 1, is_random);
    for_each_input("turns", 1, always_turns);
    for_each_input("stairs", 1, is_stairs);
    for_each_input("spiral", 1, is_a_dense_spiral);
    for_each_input("laps", 100, is_nearly_all_revisits);
    for_each_input("planted", 1, has_one_loop);
    for_each_input("periodic", 1, repeats_one_pair);
}

static void is_long(const struct made *made, uint64_t size)
{
    assert_int_equal(made->written.size, size);
    assert_int_equal(count_turns(made->path, 0) + count_turns(made->path, 2), 0);
    assert_true(size < 100 || made->steps > 4e8 * (double)size);
}

static void is_woven(const struct made *made, uint64_t size)
{
    assert_int_equal(made->written.size, size - size % 4);
    assert_int_equal(count_meetings(made->path), size / 4 * (size / 4));
}

/* Any eighth of the path has a box that overlaps that of any other. */
static void meanders(const struct made *made, uint64_t size)
{
    assert_int_equal(made->written.size, size);
    assert_int_equal(made->gap, MOWER_NO_REVISIT);
    struct mower_legs legs = {0};
    struct mower_box boxes[8] = {0};
    assert_int_equal(mower_list_legs(made->path, NULL, &legs), WB_OK);
    for (size_t i = 0, filled = 0; i < legs.count; i++) {
        const struct mower_box leg = legs.at[i].box;
        struct mower_box *box = &boxes[i * 8 / legs.count];
        *box = i * 8 / legs.count == filled && ++filled
                   ? leg
                   : (struct mower_box){
                         mower_min(box->west, leg.west), mower_max(box->east, leg.east),
                         mower_min(box->south, leg.south), mower_max(box->north, leg.north)};
    }
    wb_release(NULL, legs.at);
    for (size_t pair = 0; size >= 100 && pair < 64; pair++)
        assert_true(mower_boxes_touch(&boxes[pair / 8], &boxes[pair % 8]));
}

static void the_moves_workloads_have_their_shapes(void **state)
{
    for_each_input("long", 1, is_long);
    for_each_input("weave", 4, is_woven);
    for_each_input("meander", 1, meanders);
}

static void every_workload_is_read_back_and_reaches_the_judges_limit(void **state)
{
    for (size_t i = 0; built_in_problems[i]; i++) {
        for (const struct workload *workload = built_in_problems[i]->workloads; workload->name;
             workload++) {
            const struct axis *axis = workload->axis;
            size_t limits = 0;
            for (const uint64_t *size = axis->default_sizes; *size; size++) {
                struct written written;
                free(generate(built_in_problems[i], workload, *size, 1, &written));
                assert_in_range(written.size, *size - *size / 4, *size);
                assert_in_range(axis->inputs(*size), 1, MAX_INPUTS);

                limits += *size == axis->judge_limit;
            }
            for (const uint64_t *size = axis->full_sizes; *size; size++)
                limits += *size == axis->judge_limit;
            assert_int_equal(limits, axis->judge_limit ? 2 : 0);
        }
    }
}

/* A recorded run names its inputs by seed alone, so a workload's bytes may never change. */
static void the_bytes_of_a_seed_are_fixed(void **state)
{
    static const struct {
        const char *name;
        uint64_t digest;
    } fixed[] = {
        {"random", 0x61DD411B65580514},   {"turns", 0x984E777A10B8636D},
        {"stairs", 0xC81E6E703E16784E},   {"spiral", 0xA92C1AF826376857},
        {"laps", 0x6C4386044AAB3BB4},     {"planted", 0x0840C8ABA365DFD4},
        {"long", 0x6862EAC370C38EDA},     {"weave", 0x332C0B06F0B950FA},
        {"meander", 0x8D32E986CE17B3BA},  {"square", 0x04226D0DA3C9C0D2},
        {"periodic", 0x2DC90DD9A3C19A99},
    };
    for (size_t i = 0; built_in_problems[i]; i++) {
        for (const struct workload *workload = built_in_problems[i]->workloads; workload->name;
             workload++) {
            size_t length = 0;
            char *text = input_text(workload, 999, 7, &length, &(struct written){0});
            const uint64_t digest = digest_of(text, length);
            free(text);
            bool found = false;
            for (size_t f = 0; f < COUNT(fixed); f++)
                found |= same(fixed[f].name, workload->name) && fixed[f].digest == digest;
            if (!found)
                fail_msg("{\"%s\", 0x%016" PRIX64 "} is not in the list", workload->name, digest);
        }
    }
}

int main(void)
{

    mower = built_in_problems[0];
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_steps_workloads_have_their_shapes),
        cmocka_unit_test(the_moves_workloads_have_their_shapes),
        cmocka_unit_test(every_workload_is_read_back_and_reaches_the_judges_limit),
        cmocka_unit_test(the_bytes_of_a_seed_are_fixed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
