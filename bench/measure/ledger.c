#include "measure/ledger.h"

#include <string.h>

enum { PREFIX = 64 }; /* holds the block's size, and keeps its place in a cache line */

static void *allocate(void *state, size_t bytes)
{
    struct ledger *const ledger = state;
    char *const block =
        bytes <= ledger->limit - ledger->live ? wb_allocate(NULL, bytes + PREFIX, 1) : NULL;
    if (!block) {
        ledger->refused = true;
        return NULL;
    }
    memcpy(block, &bytes, sizeof bytes);
    ledger->live += bytes;
    ledger->peak = ledger->live > ledger->peak ? ledger->live : ledger->peak;
    return block + PREFIX;
}

static void release(void *state, void *memory)
{
    char *const block = (char *)memory - PREFIX;
    size_t bytes = 0;
    memcpy(&bytes, block, sizeof bytes);
    ((struct ledger *)state)->live -= bytes;
    wb_release(NULL, block);
}

struct wb_allocator ledger_allocator(struct ledger *ledger)
{
    return (struct wb_allocator){allocate, release, ledger};
}
