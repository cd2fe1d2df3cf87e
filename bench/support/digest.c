#include "support/digest.h"

#include <xxhash.h>

uint64_t digest_of(const void *bytes, size_t count)
{
    return XXH3_64bits(bytes, count);
}
