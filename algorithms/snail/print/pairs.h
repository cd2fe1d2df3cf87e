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

#define SNAIL_ONE (UINT64_C(1) << 57)

/* A snail_formatter. A number over the right power of 100 is kept as a fraction with 57 bits after
 * the point. Each multiplication by 100 then lifts the next pair above the point. */
static inline char *snail_format_by_pairs(char *out, const uint32_t *numbers, size_t count)
{
    static const uint64_t reciprocals[] = {SNAIL_ONE, SNAIL_ONE / 100 + 1, SNAIL_ONE / 10000 + 1,
                                           SNAIL_ONE / 1000000 + 1, SNAIL_ONE / 100000000 + 1};
    uint32_t length = 1;
    for (size_t i = 0; i < count; i++) {
        /* Neighbours nearly always have one length, so this is predicted and nothing waits for it.
         */
        if (numbers[i] < snail_powers_of_ten[length - 1] ||
            numbers[i] >= snail_powers_of_ten[length])
            length = snail_count_digits(numbers[i]);
        const uint32_t odd = length % 2;
        uint64_t fraction = numbers[i] * reciprocals[(length - 1) / 2];
        char *const end = out + length;
        memcpy(out, &snail_pairs[fraction / SNAIL_ONE * 2 + odd], 2);
        for (out += 2 - odd; out < end; out += 2) {
            fraction = fraction % SNAIL_ONE * 100;
            memcpy(out, &snail_pairs[fraction / SNAIL_ONE * 2], 2);
        }
        *out++ = ' ';
    }
    return out;
}

#endif
