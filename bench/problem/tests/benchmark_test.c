#include "problem/suite.h"

#include "tests/support.h"

static struct pool pool;

static void a_name_gives_a_family_a_size_and_a_workload(void **state)
{
    static const struct {
        const char *name, *family, *workload, *axis;
        uint64_t size;
    } rows[] = {
        {"f", "f", "", "", 0},
        {"f/8/3", "f", "3", "n", 8},
        {"f/rows:8/columns:3/real_time", "f", "columns:3/real_time", "rows", 8},
        {"f/0/3", "f", "0/3", "", 0},
        {"f/-1", "f", "-1", "", 0},
        {"f/min_time:0.500/iterations:9/repeats:2/threads:4", "f", "threads:4", "", 0},
        {"Fixture<int>/find/case_2/8/hot", "Fixture<int>/find/case_2", "hot", "n", 8},
        {"f<std::array<int, 8 / 2>>/16", "f<std::array<int, 8 / 2>>", "", "n", 16},
        {"8/16", "8", "", "n", 16},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct benchmarks list = {0};
        benchmarks_add(&pool, &list, rows[i].name);
        assert_string_equal(list.at->family, rows[i].family);
        assert_string_equal(list.at->workload, rows[i].workload);
        assert_string_equal(list.at->axis, rows[i].axis);
        assert_int_equal(list.at->size, rows[i].size);
    }
}

static void instances_share_their_template(void **state)
{
    assert_string_equal(template_of(&pool, "f<set<int>>"), "f");
    assert_string_equal(template_of(&pool, "Fixture<int>/find"), "Fixture/find");
    assert_string_equal(template_of(&pool, "operator</a"), "operator</a");
    assert_string_equal(template_of(&pool, "a->b"), "a->b");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_gives_a_family_a_size_and_a_workload),
        cmocka_unit_test(instances_share_their_template),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
