/* A 64-bit fingerprint, for telling answers and builds apart. It is not cryptographic. */
#ifndef SUPPORT_DIGEST_H
#define SUPPORT_DIGEST_H

#include <stddef.h>
#include <stdint.h>

/* Starts as all zeros. The value does not depend on how the bytes are cut into pieces. */
struct digest {
    uint64_t state, length;
    uint8_t pending[8];
};

void digest_add(struct digest *digest, const void *bytes, size_t count);
uint64_t digest_value(const struct digest *digest);
uint64_t digest_of(const void *bytes, size_t count);

#endif
