/* A library for the tests of builds. They edit the two constants. */
#include "tally.h"

enum { PASSES = 1, MODULUS = 1009 };

uint64_t tally(const struct numbers *numbers)
{
    volatile uint64_t sum = 0;
    for (int pass = 0; pass < PASSES; pass++) {
        sum = 0;
        for (size_t i = 0; i < numbers->count; i++)
            sum += numbers->at[i] % MODULUS;
    }
    return sum;
}
