#include "support/base.h"

/* Not linked, so that a worker needs no library that a user may have a build of. */
#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t digest_of(const void *bytes, size_t count)
{
    return XXH3_64bits(bytes, count);
}
