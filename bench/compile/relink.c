#include <sys/stat.h>

#include "compile/job.h"

/* The odd 16 bytes take code round its cache line, where a build has ignored our alignment. */
enum { MOST_PLACEMENTS = 4, PADDING_STEP = 17 * 64 + 16, ENOUGH_SECONDS = 60 };

/* GCC and Clang look for a linker in COMPILER_PATH first. This one passes on to its namesake. */
static bool write_linkers(const struct build *build, size_t padding, struct error *error)
{
    static const char *const names[] = {"ld", "ld.bfd", "ld.gold", "ld.lld", "ld.mold"};
    const char *const script = pool_format(
        build->pool,
        "#!/bin/sh\n"
        "echo '.text; .skip %zu; .section .note.GNU-stack,\"\",%%progbits' | as -o \"$0.$$.o\" &&\n"
        "    exec \"${0##*/}\" \"$0.$$.o\" \"$@\"\n",
        padding);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *const path = scratch_path(build, names[i]);
        if (!replace_file(path, script, strlen(script), error) || chmod(path, S_IRWXU) != 0)
            return false;
    }
    return true;
}

static bool keep_placement(struct build *build, const char *program, struct names *placed)
{
    const char *const kept =
        scratch_path(build, pool_format(build->pool, "placement-%zu", placed->count));
    if (link(program, kept) != 0 || (placed->at && files_are_equal(kept, *placed->at)))
        return false;
    names_add(build->pool, placed, kept);
    return true;
}

struct names relink(struct build *build, const char *program)
{
    struct names placed = {0};
    struct error error;
    struct build again = *build;
    again.is_quiet = true;
    const double end = clock_awake() + ENOUGH_SECONDS;
    while (keep_placement(build, program, &placed) && placed.count < build->placements &&
           placed.count < MOST_PLACEMENTS && clock_awake() < end) {
        if (!write_linkers(build, placed.count * PADDING_STEP, &error) || unlink(program) != 0 ||
            !build_run_command(&again, pool_format(build->pool, "COMPILER_PATH=%s", build->scratch),
                               &error))
            break;
    }
    return placed;
}

bool use_placement(const char *placed, const char *program, struct error *error)
{
    (void)unlink(program); /* a failed build may have left none */
    return link(placed, program) == 0 || fail_on_file(error, "put back", program);
}
