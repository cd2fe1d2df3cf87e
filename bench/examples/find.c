/* Counts a pattern in a text of n letters. Run it with --param M=2..128, the pattern's length. */
#include <stdlib.h>
#include <string.h>

#include <walkbench/bench.h>

struct search {
    size_t length; /* of the pattern, which follows the text */
    uint8_t letters[];
};

static void *make(size_t n, struct wb_random *random)
{
    const size_t length = (size_t)wb_param("M", 8);
    struct search *const search = malloc(sizeof *search + n + length);
    search->length = length;
    for (size_t i = 0; i < n + length; i++)
        search->letters[i] = (uint8_t)('a' + wb_random_below(random, 26));
    return search;
}

static void by_first_letter(void *input, size_t n, void *answer)
{
    const struct search *const search = input;
    const uint8_t *const text = search->letters, *const pattern = text + n;
    size_t count = 0;
    for (const uint8_t *at = text; (at = memchr(at, *pattern, (size_t)(pattern - at))); at++)
        count += at + search->length <= pattern && memcmp(at, pattern, search->length) == 0;
    *(size_t *)answer = count;
}

/* Horspool, 1980: the letter under the pattern's end says how far the pattern may slide. */
static void by_sliding(void *input, size_t n, void *answer)
{
    const struct search *const search = input;
    const uint8_t *const text = search->letters, *const pattern = text + n;
    const size_t length = search->length, last = length - 1;
    size_t slides[256], count = 0;
    for (size_t i = 0; i < 256; i++)
        slides[i] = length;
    for (size_t i = 0; i < last; i++)
        slides[pattern[i]] = last - i;
    for (size_t at = 0; at + length <= n; at += slides[text[at + last]])
        count += text[at + last] == pattern[last] && memcmp(text + at, pattern, last) == 0;
    *(size_t *)answer = count;
}

const struct wb_problem find = {
    .name = "find",
    .make = make,
    .strategies = {{"memchr", by_first_letter}, {"horspool", by_sliding}},
};
