/* Both readers, on files as people really save them. */
#include "tests/support.h"

#include <errno.h>

#include <walkbench/mower.h>
#include <walkbench/snail.h>

struct bytes {
    const char *at;
    size_t count;
};

struct owned_path {
    struct mower_move *moves;
    size_t count;
};

#define BYTES(literal) ((struct bytes){literal, sizeof(literal) - 1})

static FILE *stream_of(struct bytes bytes)
{
    FILE *stream = tmpfile();
    assert_non_null(stream);
    assert_int_equal(fwrite(bytes.at, 1, bytes.count, stream), bytes.count);
    rewind(stream);
    return stream;
}

static enum wb_status read_path(struct bytes bytes, const struct wb_context *context,
                                struct owned_path *path, struct wb_reading *reading)
{
    FILE *stream = stream_of(bytes);
    const enum wb_status status = mower_read(stream, context, &path->moves, &path->count, reading);
    assert_int_equal(fclose(stream), 0);
    return status;
}

static enum wb_status read_query(const char *text, uint32_t max_side, struct snail_query *query,
                                 struct wb_reading *reading)
{
    FILE *stream = stream_of((struct bytes){text, strlen(text)});
    const enum wb_status status = snail_read(stream, NULL, max_side, query, reading);
    assert_int_equal(fclose(stream), 0);
    return status;
}

static void every_spelling_of_a_path(void **state)
{
    const struct {
        struct bytes text;
        uint64_t title_lines;
    } cases[] = {
        {BYTES("2\nN 10\nE 2\n"), 0},
        {BYTES("2\r\nN 10\r\nE 2\r\n\x1A"), 0},
        {BYTES("2\rN 10\rE 2"), 0},
        {BYTES("\n\n,\n2\n\n;;\nN 10\n\nE 2\n,,\n"), 0},
        {BYTES("\xEF\xBB\xBF"
               "2\nN 10\nE 2\n"),
         0},
        {BYTES("\xFF\xFE"
               "2\0\n\0N\0\xA0\0"
               "1\0"
               "0\0\n\0E\0 \0"
               "2\0"),
         0},
        {BYTES("\xFE\xFF\0"
               "2\0\n\0N\x30\0\0"
               "1\0"
               "0\0\n\0E\0 \0"
               "2"),
         0},
        {BYTES("2\u2028N\u00A010\u200B\nE\u30002\n"), 0},
        {BYTES("2\nN 10\nE\t2\n"), 0},
        {BYTES("N\n10\nE\n2\n"), 0},
        {BYTES("N 10\nE\n2\n"), 0},
        {BYTES("N = 2\nFarmer John's 2 fields, Ann\u2019s 3\n2\nN 10\nE 2\n"), 2},
        {BYTES("\"2\",\"\"\n\"N\",\"10\"\n'E';\u201C2\u201D\n"), 0},
        {BYTES("2\nnOrTh 010\ne 2\n"), 0},
        {BYTES("2\nN10\nEast2\n"), 0},
        {BYTES("N10E2"), 0},
        {BYTES("2 N 10 E 2"), 0},
        {BYTES("2\nN\n10\nE\n2\n"), 0},
        {BYTES("N 10\nE 2\n"), 0},
        {BYTES("Sample Input 1:\n\n2\nN 10\nE 2\n"), 2},
        {BYTES("2016 January, Bronze\n2016-01-15\n1.\n2\nN 10\nE 2\n"), 3},
        {BYTES("West field\nJohn's \"field\n2,\nN,10\nE,2\n"), 2},
        {BYTES("\xBF\xB9\xC1\xA6\r\n2\r\nN 10\r\nE 2\r\n"), 1},
    };
    static const struct mower_move expected[] = {{MOWER_NORTH, 10}, {MOWER_EAST, 2}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct owned_path path;
        struct wb_reading reading;
        if (read_path(cases[i].text, NULL, &path, &reading) != WB_OK)
            fail_msg("case %zu: %s", i, reading.cause);
        assert_int_equal(path.count, 2);
        assert_memory_equal(path.moves, expected, sizeof expected);
        assert_int_equal(reading.title_lines, cases[i].title_lines);
        wb_release(NULL, path.moves);
    }
}

static void expect_cause(enum wb_status status, const struct wb_reading *reading, uint64_t line,
                         const char *cause)
{
    if (status != WB_INVALID || reading->line != line || !strstr(reading->cause, cause))
        fail_msg("expected %d: %s, got %d: %s", (int)line, cause, (int)reading->line,
                 reading->cause);
}

static void bad_paths_name_line_and_cause(void **state)
{
    const struct {
        struct bytes text;
        uint64_t line;
        const char *cause;
    } cases[] = {
        {BYTES(""), 1, "empty"},
        {BYTES("\n,\n"), 1, "empty"},
        {BYTES("2\r\nN 1\r\nX 1\r\n"), 3, "\"X\" is not a direction"},
        {BYTES("X 1\nN 1\n"), 1, "\"X\" is not a direction"},
        {BYTES("1\nNorht 1\n"), 2, "\"Norht\" is not a direction"},
        {BYTES("1\nNE 1\n"), 2, "\"NE\" is not a direction"},
        {BYTES("1\n\xFF 1\n"), 2, "save the file as UTF-8"},
        {BYTES("1\nN\xA0"
               "1\n"),
         2, "save the file as UTF-8"},
        {BYTES("1\n\uBD81 1\n"), 2, "\"\uBD81\" is not a direction"},
        {BYTES("way,steps\nN,1\n"), 1, "put the count of moves on a line below it"},
        {BYTES("2016\n1\nN 1\n"), 2, "cannot be a number alone"},
        {BYTES("time 2 s\t256 MB\n1\nN 1\n"), 1, "line 1 holds data, \"s 256\""},
        {BYTES("N\n1\nS 1\n"), 1, "a heading or the start of a move"},
        {BYTES("N 1\nS 1\nE 2\n0\n"), 4, "line 1 holds data"},
        {BYTES("2 N 1 S 1\n2\nN 1\nE 1\n"), 2, "line 1 holds data"},
        {BYTES("Sample\nmoves: n1 s1\n0\n"), 1, "line 2 holds data"},
        {BYTES("Sample\nN\n1\nS 1\n"), 1, "line 2 holds data"},
        {BYTES("6\nN 10\nE 2\n"), 1, "6 moves announced, but 2 found"},
        {BYTES("1\nN 10\nS 2\n"), 3, "more moves than the 1 announced"},
        {BYTES("2\nN\nS 1\n"), 2, "distance is missing"},
        {BYTES("1\nN\n\n"), 2, "distance is missing"},
        {BYTES("1\nS -1\n"), 2, "negative"},
        {BYTES("1\nS-1\n"), 2, "negative"},
        {BYTES("1\nS +1\n"), 2, "sign"},
        {BYTES("-1\nS 1\n"), 1, "sign"},
        {BYTES("1\nN 1.5\n"), 2, "\"1.5\" is not a whole number"},
        {BYTES("1\nN1.5\n"), 2, "\"1.5\" is not a whole number"},
        {BYTES("N 1e5\n"), 1, "\"1e5\" is not a whole number"},
        {BYTES("1\nN 1,000\n"), 2, "\"1,000\" is not a whole number"},
        {BYTES("1\nN,\"1,5\"\n"), 2, "\"1,5\" is not a whole number"},
        {BYTES("1\nN 1 500\n"), 2, "no comma or space"},
        {BYTES("1\nN 1000000001\n"), 2, "over the limit"},
        {BYTES("1\nN 18446744073709551617\n"), 2, "over the limit"},
        {BYTES("10000001\nN 1\n"), 1, "over the limit"},
        {BYTES("1\nN 1\n\0"), 3, "binary"},
        {BYTES("PK\3\4\n1\nN 1\n"), 1, "binary"},
        {BYTES("\xFF\xFEN\0 \0"
               "1\0"
               "0"),
         1, "unknown encoding"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct owned_path path;
        struct wb_reading reading;
        const enum wb_status status = read_path(cases[i].text, NULL, &path, &reading);
        expect_cause(status, &reading, cases[i].line, cases[i].cause);
        assert_null(path.moves);
    }
}

/* Shifting the text a byte at a time puts the window's edge inside every kind of token. */
static void long_files_cross_windows(void **state)
{
    static const char line[] = "South\u00A0123456\r\n";
    const size_t width = sizeof line - 1, lines = 40000;
    char *text = malloc(width * (lines + 2));
    assert_non_null(text);
    for (size_t shift = 0; shift < width; shift++) {
        memset(text, ' ', shift);
        for (size_t i = 0; i < lines; i++)
            memcpy(text + shift + i * width, line, width);
        struct bytes bytes = {text, shift + lines * width};
        struct owned_path path;
        struct wb_reading reading;
        assert_int_equal(read_path(bytes, NULL, &path, &reading), WB_OK);
        assert_int_equal(path.count, lines);
        for (size_t i = 0; i < lines; i++)
            assert_true(path.moves[i].direction == MOWER_SOUTH && path.moves[i].distance == 123456);
        wb_release(NULL, path.moves);
        text[bytes.count++] = '?';
        expect_cause(read_path(bytes, NULL, &path, &reading), &reading, lines + 1, "direction");
    }
    free(text);
}

/* Each character outside the basic plane is a pair of units, which a read may cut apart. */
static void long_utf16_files_cross_reads(void **state)
{
    static const char pair[] = {0x3D, (char)0xD8, 0x0C, (char)0xDC}, move[] = "\nS 7";
    static char text[40000] = "\xFF\xFE";
    size_t count = 2;
    for (; count < 9000; count += sizeof pair)
        memcpy(text + count, pair, sizeof pair);
    for (const char *at = "\n3000"; *at; at++, count += 2)
        text[count] = *at;
    for (size_t i = 0; i < 3000 * strlen(move); i++, count += 2)
        text[count] = move[i % strlen(move)];
    struct owned_path path;
    struct wb_reading reading;
    assert_int_equal(read_path((struct bytes){text, count}, NULL, &path, &reading), WB_OK);
    assert_true(reading.title_lines == 1 && path.count == 3000 && path.moves[2999].distance == 7);
    wb_release(NULL, path.moves);
}

static void snail_queries(void **state)
{
    static const char *const good[] = {"3\n6\n",
                                       "3 6",
                                       "3,6\r\n",
                                       "\"3\";\"6\"",
                                       "N,M\n3,6\n",
                                       "Test 2 1\n3 6",
                                       "예제 입력 1\r\n3\r\n6\r\n"};
    struct snail_query query;
    struct wb_reading reading;
    for (size_t i = 0; i < COUNT(good); i++) {
        assert_int_equal(read_query(good[i], SNAIL_MAX_TABLE_SIDE, &query, &reading), WB_OK);
        assert_true(query.side == 3 && query.target == 6);
    }
    assert_int_equal(
        read_query("4294967295 18446744065119617025", SNAIL_MAX_SIDE, &query, &reading), WB_OK);
    assert_true(query.side == UINT32_MAX && query.target == (uint64_t)UINT32_MAX * UINT32_MAX);

    static const struct {
        const char *text;
        uint64_t line;
        const char *cause;
    } bad[] = {
        {"", 1, "empty"},
        {"4\n6\n", 1, "odd"},
        {"0 1", 1, "odd"},
        {"3\n", 1, "M is missing"},
        {"3\n0\n", 2, "between 1 and 9"},
        {"3\n10\n", 2, "between 1 and 9"},
        {"3\n18446744073709551622\n", 2, "between 1 and 9"},
        {"65537\n1\n", 1, "snail-locate"},
        {"4294967299\n1\n", 1, "over the limit"},
        {"-3\n5\n6\n", 1, "sign"},
        {"3.0\n5\n", 1, "whole number"},
        {"1,001\n", 1, "whole number"},
        {"3\n6\n7\n", 3, "follows N and M"},
        {"3 6 # small\n3 9\n", 1, "line 1 holds data"},
        {"Input\nsmall: 3,6\n3 9\n", 1, "line 2 holds data"},
    };
    for (size_t i = 0; i < COUNT(bad); i++)
        expect_cause(read_query(bad[i].text, SNAIL_MAX_TABLE_SIDE, &query, &reading), &reading,
                     bad[i].line, bad[i].cause);
}

static enum wb_status read_many_moves(const void *subject, const struct wb_context *context)
{
    struct owned_path path;
    struct wb_reading reading;
    const enum wb_status status =
        read_path(*(const struct bytes *)subject, context, &path, &reading);
    wb_release(context, path.moves);
    return status;
}

static void failures_are_not_blamed_on_the_input(void **state)
{
    char text[3000];
    for (size_t i = 0; i < sizeof text; i++)
        text[i] = "N1\n"[i % 3];
    fail_each_allocation(read_many_moves, &(struct bytes){text, sizeof text});

    FILE *folder = fopen(".", "r");
    assert_non_null(folder);
    struct owned_path path;
    struct wb_reading reading;
    assert_int_equal(mower_read(folder, NULL, &path.moves, &path.count, &reading), WB_IO_ERROR);
    assert_int_equal(errno, EISDIR);
    assert_int_equal(fclose(folder), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_of_a_path),
        cmocka_unit_test(bad_paths_name_line_and_cause),
        cmocka_unit_test(long_files_cross_windows),
        cmocka_unit_test(long_utf16_files_cross_reads),
        cmocka_unit_test(snail_queries),
        cmocka_unit_test(failures_are_not_blamed_on_the_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
