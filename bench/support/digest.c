#include "support/digest.h"

#include <string.h>

#include "support/random.h"

static uint64_t absorb(uint64_t state, const uint8_t *bytes)
{
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return (state << 23 | state >> 41) * UINT64_C(0x9E3779B97F4A7C15) + scramble(word + 1);
}

void digest_add(struct digest *digest, const void *bytes, size_t count)
{
    const uint8_t *at = bytes;
    while (count > 0) {
        if (digest->length % 8 == 0 && count >= 8) {
            uint64_t state = digest->state;
            digest->length += count - count % 8;
            for (; count >= 8; count -= 8, at += 8)
                state = absorb(state, at);
            digest->state = state;
            continue;
        }
        digest->pending[digest->length++ % 8] = *at++;
        count--;
        if (digest->length % 8 == 0)
            digest->state = absorb(digest->state, digest->pending);
    }
}

uint64_t digest_value(const struct digest *digest)
{
    uint8_t tail[8] = {0};
    memcpy(tail, digest->pending, digest->length % 8);
    return scramble(absorb(digest->state, tail) ^ digest->length);
}

uint64_t digest_of(const void *bytes, size_t count)
{
    struct digest digest = {0};
    digest_add(&digest, bytes, count);
    return digest_value(&digest);
}
