/* A 64-bit fingerprint, for telling answers and builds apart. It is not cryptographic. */
#ifndef SUPPORT_DIGEST_H
#define SUPPORT_DIGEST_H

#include <stddef.h>
#include <stdint.h>

uint64_t digest_of(const void *bytes, size_t count);

#endif
