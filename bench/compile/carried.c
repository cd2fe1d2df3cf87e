#include "compile/module.h"
#include "support/files.h"

/* CMake builds each, and puts its bytes here. */
extern const struct bytes {
    const char *start, *end;
} carried_library, carried_worker, carried_counted, carried_timed[PLACEMENTS];

struct carried carried;

static bool keep(struct bytes bytes, struct linked *linked, struct error *error)
{
    return module_keep(bytes.start, (size_t)(bytes.end - bytes.start), linked, error);
}

bool carried_unpack(struct error *error)
{
    if (carried.worker.count > 0)
        return true;
    for (size_t i = 0; i < PLACEMENTS; i++) {
        if (!keep(carried_timed[i], &carried.timed, error))
            return false;
    }
    return keep(carried_library, &carried.worker_library, error) &&
           keep(carried_counted, &carried.counted, error) &&
           keep(carried_worker, &carried.worker, error);
}

bool carried_write_worker_library(const char *path, struct error *error)
{
    const struct bytes library = carried_library;
    return replace_file(path, library.start, (size_t)(library.end - library.start), error);
}

const char *worker_path(struct pool *pool, int worker)
{
    return pool_format(pool, "/proc/self/fd/%d", worker);
}

/* The library has no file that the loader could find, and its malloc must come before any other. */
const char *worker_variable(struct pool *pool)
{
    const char *const users = getenv("LD_PRELOAD");
    return pool_format(pool, "LD_PRELOAD=%s:%s",
                       worker_path(pool, linked_for(&carried.worker_library, 0)),
                       users ? users : "");
}
