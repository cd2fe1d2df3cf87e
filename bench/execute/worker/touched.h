/* The memory outside the heap that a call writes: its stack, its code's static variables, and
 * what it maps itself. */
#ifndef EXECUTE_WORKER_TOUCHED_H
#define EXECUTE_WORKER_TOUCHED_H

#include "compile/module.h"

struct touched {
    struct range statics;
    uint64_t bytes;
};

/* Before the call. `code` is any address within the program or module that has it. */
struct touched touched_start(const void *code);

/* For mmap and munmap. */
void note_mapping(void *start, size_t bytes);
void note_unmapping(const void *start);

/* In whole pages. A few, which could be those of the caller, count as none. */
uint64_t touched_since(struct touched before);

#endif
