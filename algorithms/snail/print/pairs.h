/* Numbers to text, two digits at a time. */
#ifndef WB_SNAIL_PRINT_PAIRS_H
#define WB_SNAIL_PRINT_PAIRS_H

#include <string.h>

#include <walkbench/core.h>

static const uint64_t snail_powers_of_ten[] = {
    1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000, 1000000000, 10000000000};

/* For a number above 0. 1233 / 4096 is log10(2), so the bit length gives it to within one. */
static inline uint32_t snail_count_digits(uint32_t number)
{
    const uint32_t at_least = (uint32_t)(32 - __builtin_clz(number)) * 1233 >> 12;
    return at_least + (number >= snail_powers_of_ten[at_least]);
}

#define SNAIL_DECADE(tens) \
    tens "0" tens "1" tens "2" tens "3" tens "4" tens "5" tens "6" tens "7" tens "8" tens "9"

static const char snail_pairs[] =
    SNAIL_DECADE("0") SNAIL_DECADE("1") SNAIL_DECADE("2") SNAIL_DECADE("3") SNAIL_DECADE("4")
        SNAIL_DECADE("5") SNAIL_DECADE("6") SNAIL_DECADE("7") SNAIL_DECADE("8") SNAIL_DECADE("9");

/* A snail_formatter. */
static inline char *snail_format_by_pairs(char *out, const uint32_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        size_t rest = numbers[i];
        char *const end = out + snail_count_digits(numbers[i]), *at = end;
        for (; rest >= 100; rest = (uint32_t)rest / 100)
            memcpy(at -= 2, &snail_pairs[(size_t)((uint32_t)rest % 100) * 2], 2);
        /* One digit or two are left. With one, the second store covers the first. */
        out[0] = snail_pairs[rest * 2];
        at[-1] = snail_pairs[rest * 2 + 1];
        *end = ' ';
        out = end + 1;
    }
    return out;
}

#endif
