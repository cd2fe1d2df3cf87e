#include "execute/outputs.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "support/unicode.h"

enum { MAX_TOKEN_SHOWN = 40 };

struct reader {
    const char *at, *end;
    size_t line;
};

static bool is_blank(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* Moves to the start of the next token, and returns its length. That is 0 at the end. */
static size_t find_token(struct reader *reader)
{
    for (; reader->at < reader->end && is_blank(*reader->at); reader->at++)
        reader->line += *reader->at == '\n';
    size_t length = 0;
    while (reader->at + length < reader->end && !is_blank(reader->at[length]))
        length++;
    return length;
}

/* NaN unless the whole token is a decimal number. A blank or a zero follows it. */
static double number_in(const char *token, size_t length)
{
    char *end = NULL;
    if (length == 0 || strspn(token, "0123456789+-.eE") != length)
        return NAN;
    const double number = strtod(token, &end);
    return end == token + length && isfinite(number) ? number : NAN;
}

static bool tokens_agree(const char *right, size_t wanted, const char *tried, size_t got,
                         double tolerance)
{
    if (wanted == got && memcmp(right, tried, got) == 0)
        return true;
    const double number = number_in(right, wanted);
    /* The slack lets 0.100001 be within 1e-6 of 0.1, though neither is exact in binary. */
    return tolerance > 0 &&
           fabs(number_in(tried, got) - number) <= (tolerance + 1e-15) * fmax(1, fabs(number));
}

struct difference compare_outputs(const struct text *answer, const struct text *actual,
                                  double tolerance)
{
    const char *const expected = text_string(answer), *const given = text_string(actual);
    struct reader right = {expected, expected + answer->length, 0};
    struct reader tried = {given, given + actual->length, 0};
    struct difference found = {0};
    for (size_t token = 1;; token++) {
        const size_t wanted = find_token(&right), got = find_token(&tried);
        if (!tokens_agree(right.at, wanted, tried.at, got, tolerance)) {
            found.token = token;
            found.expected_at = (size_t)(right.at - expected);
            found.actual_at = (size_t)(tried.at - given);
            return found;
        }
        if (got == 0)
            return found;
        if (right.line != tried.line && !found.misplaced_token)
            found.misplaced_token = token;
        right.at += wanted;
        tried.at += got;
    }
}

static const char *show_token(struct pool *pool, const char *start, const char *end)
{
    const size_t length = find_token(&(struct reader){start, end, 0});
    if (length == 0)
        return "the end of the output";
    const bool is_long = length > MAX_TOKEN_SHOWN;
    return pool_format(pool, "\"%s%s\"", spelt_out(pool, start, is_long ? MAX_TOKEN_SHOWN : length),
                       is_long ? "..." : "");
}

const char *show_difference(struct pool *pool, const struct text *answer, const struct text *actual,
                            struct difference difference)
{
    const char *const expected = text_string(answer), *const given = text_string(actual);
    if (actual->length == 0)
        return "wrong answer: it printed nothing";
    return pool_format(
        pool, "wrong answer: token %zu should be %s, but is %s", difference.token,
        show_token(pool, expected + difference.expected_at, expected + answer->length),
        show_token(pool, given + difference.actual_at, given + actual->length));
}

bool read_output(const char *path, struct text *output)
{
    struct stat status;
    FILE *const file = fopen(path, "rbe");
    const bool found = file && fstat(fileno(file), &status) == 0;
    if (found) {
        output->capacity = (size_t)status.st_size + 1;
        output->at = pool_array(output->pool, output->capacity, 1);
        output->length = fread(output->at, 1, (size_t)status.st_size, file);
    }
    if (file)
        (void)fclose(file); /* only read from */
    return found;
}
