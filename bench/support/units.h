/* Numbers as people read them. */
#ifndef SUPPORT_UNITS_H
#define SUPPORT_UNITS_H

#include <stdint.h>

#include "support/pool.h"

const char *show_count(struct pool *pool, uint64_t count);       /* 1,000 */
const char *show_time(struct pool *pool, double nanoseconds);    /* 12.3 µs */
const char *show_bytes(struct pool *pool, uint64_t bytes);       /* 4.10 MB */
const char *show_rate(struct pool *pool, double bytes_a_second); /* 31.2 MB/s */
const char *show_ratio(struct pool *pool, double ratio);         /* 31.2x; nothing for NaN */

#endif
