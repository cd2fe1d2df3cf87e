#include "tests/support.h"

#include "results/folder.h"
#include "results/tests/tiny_run.h"

#define HEADER                                                                                 \
    "operation,workload,size,strategy,round,rounds,calls,elapsed_ns,n,peak_bytes,work,detail," \
    "status"
#define ROW "op,load,16,b,1,2,10,250,16,64,99,,ok"

static struct results results;
static struct error error;

static bool parse(const char *first_name, const char *csv, size_t length)
{
    results_free(&results);
    assert_true(results_describe(&results, tiny_description(first_name), &error));
    return samples_csv_parse(&results, csv, length, "samples.csv", &error);
}

static void expect_the_row(const char *csv, size_t length)
{
    if (!parse("a", csv, length))
        fail_msg("%s\n%s", csv, error.message);
    const struct cell *cell = &results_case(&results, 0, 0, 16)->cells[1];
    assert_true(cell->taken == 1 && cell->nanoseconds[0] == 25 && cell->peak_bytes == 64 &&
                cell->work == 99);
}

static void what_a_spreadsheet_saves_reads_the_same(void **state)
{
    static const char *const files[] = {
        HEADER "\n" ROW "\n",
        "\xEF\xBB\xBF" HEADER "\r\n" ROW "\r\n,,,,,,,,,,,,\r\n",
        HEADER "\r" ROW,
        HEADER " \n op , load,16 ,b,1,2,10,250,16,64,99,,ok \n",
        "sep=;\noperation;workload;size;strategy;round;rounds;calls;elapsed_ns;n;peak_bytes;work;"
        "detail;status\n\"op\";\"load\";16;\"b\";1;2;10;250;16;64;99;\"\";\"ok\"\n",
        "mine," HEADER "\n\"a, note\"," ROW "\n",
        "\"my\nnotes\"," HEADER "\n\"\r\n\"\"two\"\"\n\nlines\"," ROW "\n",
        "caf\xE9," HEADER "\n5\" wide," ROW "\n",
    };
    for (size_t i = 0; i < COUNT(files); i++)
        expect_the_row(files[i], strlen(files[i]));
    char wide[512] = "\xFF\xFE";
    for (size_t i = 0; files[0][i]; i++)
        wide[2 + 2 * i] = (char)(files[0][i] == ',' ? '\t' : files[0][i]);
    expect_the_row(wide, 2 + 2 * strlen(files[0]));
}

static void a_row_torn_anywhere_is_left_out(void **state)
{
    static const char file[] = HEADER "\n" ROW "\nop,load,16,b,2,2,10,250,16,64,99,\"a, b\",ok";
    for (size_t length = sizeof HEADER + sizeof ROW + 1; length < strlen(file); length++) {
        expect_the_row(file, length);
        assert_true(results.torn);
    }
}

static void damage_is_named_by_line(void **state)
{
    static const char *const cases[][2] = {
        {"", "samples.csv:1: the file is empty"},
        {ROW "\n", "samples.csv:1: the first row must be the header"},
        {HEADER "\nop,load,16\n" ROW "\n", "samples.csv:2: the row has 3 fields"},
        {HEADER "\nop,load,16,b,1,2,10,250,16,64,99,,\"\n" ROW,
         "samples.csv:2: the row has an unclosed"},
        {HEADER "\nop,load,4,a,,,,,,,,\"a\r\nb\nc\",wrong\nop\n",
         "samples.csv:5: the row has 1 field"},
        {HEADER "\nop,load,4,a,,,,,,,,\"a,wrong\nop,load,8,a,,,,,,,,\"b\",wrong\n",
         "samples.csv:2: the row has an unclosed"},
        {HEADER "\n" ROW "\n" ROW "\n", "samples.csv:3: an earlier row already holds"},
        {HEADER "\nop,load,16,b,1,2,10,2.5E+11,16,64,99,,ok\n",
         "samples.csv:2: elapsed_ns \"2.5E+11\" is not a whole"},
        {HEADER "\nop,load,16,z,1,2,10,250,16,64,99,,ok\n",
         "samples.csv:2: strategy \"z\" is not in run.json"},
        {HEADER "\nop,load,16,b,3,2,10,250,16,64,99,,ok\n", "samples.csv:2: the round must lie"},
        {HEADER "\nop,load,16,b,1,2,0,250,16,64,99,,ok\n", "samples.csv:2: a sample needs"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_false(parse("a", cases[i][0], strlen(cases[i][0])));
        assert_int_equal(error.status, EXIT_USAGE);
        assert_memory_equal(error.message, cases[i][1], strlen(cases[i][1]));
    }
}

static void any_name_survives_and_is_no_formula(void **state)
{
    static const char *const names[][2] = {{"=1+1", ",'=1+1,"},
                                           {"@a", ",'@a,"},
                                           {"a ", ",\"a \","},
                                           {"'x", ",''x,"},
                                           {"a,\"b\"", ",\"a,\"\"b\"\"\","},
                                           {"달 `_%<|", ",달 `_%<|,"}};
    for (size_t i = 0; i < COUNT(names); i++) {
        struct pool pool = {0};
        struct text csv = {.pool = &pool};
        samples_csv_add_header(&csv, &results);
        assert_true(parse(names[i][0], csv.at, csv.length));
        samples_csv_add_row(
            &csv, &results,
            &(struct row){.size = 4, .status = STATUS_WRONG, .detail = names[i][0]});
        assert_non_null(strstr(csv.at, names[i][1]));
        assert_true(parse(names[i][0], csv.at, csv.length));
        assert_string_equal(results_case(&results, 0, 0, 4)->cells[0].detail, names[i][0]);
        pool_free(&pool);
    }
}

static void only_a_run_that_stops_early_may_raise_a_cells_rounds(void **state)
{
    static const char file[] =
        HEADER "\nop,load,16,b,9,12,1,5,16,0,0,,ok\nop,load,16,b,1,8,1,7,16,0,0,,ok\n";
    assert_false(parse("a", file, strlen(file)));
    assert_non_null(strstr(error.message, "another number of rounds"));
    json_t *description = tiny_description("a");
    json_object_set_new(description, "format", json_integer(2));
    results_free(&results);
    assert_true(results_describe(&results, description, &error));
    assert_true(samples_csv_parse(&results, file, strlen(file), "", &error));
    const struct cell *cell = &results_case(&results, 0, 0, 16)->cells[1];
    assert_true(cell->rounds == 12 && cell->nanoseconds[0] == 7 && cell->nanoseconds[8] == 5);
}

static bool parse_format_3(const char *csv, size_t length)
{
    json_t *description = tiny_description("a");
    json_object_set_new(description, "format", json_integer(3));
    results_free(&results);
    assert_true(results_describe(&results, description, &error));
    return samples_csv_parse(&results, csv, length, "", &error);
}

static void every_cause_is_read_back_and_never_from_a_torn_row(void **state)
{
    for (enum cause cause = CAUSE_NONE; cause < CAUSE_COUNT; cause++) {
        struct pool pool = {0};
        struct text csv = {.pool = &pool};
        samples_csv_add_header(&csv, &results);
        const size_t header = csv.length;
        assert_true(parse_format_3(csv.at, header));
        samples_csv_add_row(
            &csv, &results,
            &(struct row){
                .size = 4, .status = STATUS_WRONG, .cause = cause, .detail = "", .found_at = 3});
        for (size_t length = header + 1; length < csv.length - 1; length++)
            assert_true(parse_format_3(csv.at, length) && results.torn);
        assert_true(parse_format_3(csv.at, csv.length));
        assert_int_equal(results_case(&results, 0, 0, 4)->cells->cause, cause);
        assert_int_equal(results_case(&results, 0, 0, 4)->cells->found_at, 3);
        pool_free(&pool);
    }
}

static void an_older_formats_details_give_their_causes(void **state)
{
    static const char file[] =
        HEADER "\nop,load,4,a,1,2,1,5,4,0,0,unchecked,ok\n"
               "op,load,4,b,,,,,,,,the generator failed: Aborted,skipped\n"
               "op,load,4,c,,,,,,,,\"beyond the judge's limits, Aborted\",crashed\n"
               "op,load,4,y,,,,,,,,Aborted,crashed\n";
    static const enum cause causes[] = {CAUSE_UNCHECKED, CAUSE_GENERATOR_FAILED,
                                        CAUSE_BEYOND_LIMITS, CAUSE_UNRECORDED};
    assert_true(parse("a", file, strlen(file)));
    for (size_t i = 0; i < COUNT(causes); i++)
        assert_int_equal(results_case(&results, 0, 0, 4)->cells[i].cause, causes[i]);
}

static void a_newer_format_is_refused_as_such(void **state)
{
    results_free(&results);
    assert_false(
        results_describe(&results, json_pack("{si}", "format", RESULTS_FORMAT + 1), &error));
    assert_non_null(strstr(error.message, "a newer walkbench wrote this"));
}

static void programs_and_functions_in_one_operation_are_refused(void **state)
{
    json_t *description = tiny_description("a");
    json_t *operation = json_array_get(json_object_get(description, "operations"), 0);
    json_object_set_new(json_array_get(json_object_get(operation, "strategies"), 1), "program",
                        json_true());
    results_free(&results);
    assert_false(results_describe(&results, description, &error));
    assert_non_null(strstr(error.message, "program"));
}

/* data/v1 is never regenerated: every later release must open it. */
static void format_version_1_opens_whole(void **state)
{
    results_free(&results);
    assert_true(folder_read(SOURCE_DIR "/bench/results/tests/data/v1", &results, &error));
    size_t samples = 0, skipped = 0;
    for (size_t o = 0; o < results.operation_count; o++) {
        const struct operation_record *operation = &results.operations[o];
        assert_int_equal(operation->workload_count, 1);
        assert_int_equal(operation->headline_workload, 0);
        for (size_t g = 0; g < operation->workloads->case_count; g++) {
            const struct case_record *this_case = &operation->workloads->cases[g];
            samples += this_case->control.taken;
            for (size_t i = 0; i < operation->strategy_count; i++) {
                samples += this_case->cells[i].taken;
                skipped += this_case->cells[i].status == STATUS_SKIPPED;
            }
        }
    }
    assert_int_equal(samples, 228);
    assert_int_equal(skipped, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_spreadsheet_saves_reads_the_same),
        cmocka_unit_test(a_row_torn_anywhere_is_left_out),
        cmocka_unit_test(damage_is_named_by_line),
        cmocka_unit_test(any_name_survives_and_is_no_formula),
        cmocka_unit_test(only_a_run_that_stops_early_may_raise_a_cells_rounds),
        cmocka_unit_test(every_cause_is_read_back_and_never_from_a_torn_row),
        cmocka_unit_test(an_older_formats_details_give_their_causes),
        cmocka_unit_test(a_newer_format_is_refused_as_such),
        cmocka_unit_test(programs_and_functions_in_one_operation_are_refused),
        cmocka_unit_test(format_version_1_opens_whole)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
