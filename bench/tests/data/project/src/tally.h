#include <stddef.h>
#include <stdint.h>

struct numbers {
    size_t count;
    uint64_t *at;
};

uint64_t tally(const struct numbers *numbers);
