#ifndef SUPPORT_ROUND_UP_H
#define SUPPORT_ROUND_UP_H

#include <stddef.h>

static inline size_t round_up(size_t bytes, size_t unit)
{
    return (bytes + unit - 1) / unit * unit;
}

#endif
