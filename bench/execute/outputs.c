#include "execute/program_runner.h"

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

/* A decimal number, an infinity or NaN, however it is spelt. A blank or a zero follows the token.
 */
static bool read_number(const char *token, size_t length, double *number)
{
    char *end = NULL;
    errno = 0;
    *number = strtod(token, &end);
    return length > 0 && end == token + length && !memchr(token, 'x', length) &&
           !memchr(token, 'X', length) && !(errno == ERANGE && isinf(*number));
}

static bool tokens_agree(const char *right, size_t wanted, const char *tried, size_t got,
                         double tolerance)
{
    if (wanted == got && memcmp(right, tried, got) == 0)
        return true;
    double number = 0, other = 0;
    if (tolerance == 0 || !read_number(right, wanted, &number) || !read_number(tried, got, &other))
        return false;
    if (!isfinite(number))
        return isnan(number) ? isnan(other) : other == number;
    /* The slack lets 0.100001 be within 1e-6 of 0.1, though neither is exact in binary. */
    return fabs(other - number) <= (tolerance + 1e-15) * fmax(1, fabs(number));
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
