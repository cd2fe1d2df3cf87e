#include "compile/carried.h"

#include <stdlib.h>

#include "compile/module.h"
#include "support/files.h"

/* CMake builds each, and puts its bytes here. */
extern const char carried_library[], carried_library_end[], carried_worker[], carried_worker_end[],
    carried_timed[], carried_timed_end[], carried_counted[], carried_counted_end[];

struct carried carried;

static bool keep(const char *start, const char *end, int *descriptor, struct error *error)
{
    return *descriptor > 0 || module_keep(start, (size_t)(end - start), descriptor, error);
}

bool carried_unpack(struct error *error)
{
    return keep(carried_library, carried_library_end, &carried.worker_library, error) &&
           keep(carried_worker, carried_worker_end, &carried.worker, error) &&
           keep(carried_timed, carried_timed_end, &carried.timed, error) &&
           keep(carried_counted, carried_counted_end, &carried.counted, error);
}

bool carried_write_worker_library(const char *path, struct error *error)
{
    return replace_file(path, carried_library, (size_t)(carried_library_end - carried_library),
                        error);
}

const char *worker_path(struct pool *pool, int worker)
{
    return pool_format(pool, "/proc/self/fd/%d", worker);
}

/* The library has no file that the loader could find, and its malloc must come before any other. */
const char *worker_variable(struct pool *pool)
{
    const char *const users = getenv("LD_PRELOAD");
    return pool_format(pool, "LD_PRELOAD=%s:%s", worker_path(pool, carried.worker_library),
                       users ? users : "");
}
