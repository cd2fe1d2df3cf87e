#include <sys/stat.h>

#include "compile/job.h"

/* A benchmark that looks changed gets 20 rounds or more. Each of the 20 has its own placement,
 * since rounds that share one share its luck. */
enum { MOST_PLACEMENTS = 20, ENOUGH_SECONDS = 60 };

/* The odd 16 bytes take code round its cache line, where a build has ignored our alignment. */
enum { PADDING_STEP = 17 * 64 + 16 };

/* A function's distance from its caller matters as much as its own place. So each function gets
 * up to three cache lines of padding, in a section named like its own, and sorting by name puts the
 * two together. The flag R stops --gc-sections from dropping it. `padding` is the bytes in front of
 * all the code, and also the seed. */
static const char padding_in_awk[] =
    "function pad(name, bytes) { print \".section \\\"\" name \"\\\",\\\"axR\\\"\"\n"
    "                            print \".fill\", bytes }\n"
    "BEGIN { srand(padding); pad(\".text\", padding) }\n"
    "$2 ~ /^[tTW]$/ { pad(\".text.\" $1, 64 * int(4 * rand())) }\n"
    "END { print \".section .note.GNU-stack,\\\"\\\",%progbits\" }";

/* lld and mold do not sort sections by name, but can shuffle them. */
static const struct linker {
    const char *name, *reordering;
} linkers[] = {{"ld", "--sort-section=name"},
               {"ld.bfd", "--sort-section=name"},
               {"ld.gold", "--sort-section=name"},
               {"ld.lld", "--shuffle-sections=.text*=$padding"},
               {"ld.mold", "--shuffle-sections=$padding"}};

/* GCC and Clang look for a linker in COMPILER_PATH first. This one passes on to its namesake. */
static bool write_linkers(const struct build *build, const char *program, size_t padding,
                          struct error *error)
{
    FOR_EACH (const struct linker, linker, linkers, COUNT_OF(linkers)) {
        const char *const path = scratch_path(build, linker->name);
        const char *const script =
            pool_format(build->pool,
                        "#!/bin/sh\n"
                        "padding=%zu\n"
                        "nm -P %s | awk -v padding=$padding '%s' >\"$0.$$.s\" &&\n"
                        "    as \"$0.$$.s\" -o \"$0.$$.o\" &&\n"
                        "    exec %s \"%s\" \"$0.$$.o\" \"$@\"\n",
                        padding, shell_word(build->pool, program), padding_in_awk, linker->name,
                        linker->reordering);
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
    while (keep_placement(build, program, &placed) && placed.count < build->most_rounds &&
           placed.count < MOST_PLACEMENTS && clock_awake() < end) {
        if (!write_linkers(build, *placed.at, placed.count * PADDING_STEP, &error) ||
            unlink(program) != 0 ||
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
