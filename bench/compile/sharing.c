#include "compile/build.h"

static const char *shown(const struct build *build, const char *path)
{
    const char *const top = build->checkout.top;
    return printable(build->pool, is_within(path, top) ? path + strlen(top) + 1 : path);
}

/* Whether the build has read that file, or anything in that submodule. */
static bool has_read(const struct build *build, const char *prefix, const char *path)
{
    const char *const placed = pool_format(build->pool, "%s%s", prefix ? prefix : "", path);
    for (size_t i = 0; i < build->sources.count; i++) {
        if (is_within(build->sources.at[i], placed))
            return true;
    }
    return false;
}

static bool can_go_into_a_library(struct pool *pool, const char *path)
{
    return is_compiled_file(path) ||
           has_extension(path, ".h .hh .hpp .hxx .inc .inl .def .in .y .l .asm .cu .f .f90 .rs .go "
                               ".zig .mk .am .cmake .build") ||
           strstr(basename(path), "akefile") || same(basename(path), "CMakeLists.txt") ||
           path_exists(pool_format(pool, "%s/.git", path));
}

/* A changed source that neither side has compiled, or NULL. Nothing in a prebuilt library says what
 * it was made from, so this must go by names. */
static const char *unseen_change(const struct build *build)
{
    const struct checkout *const checkout = &build->checkout;
    for (size_t i = 0; i < checkout->change_count; i++) {
        const struct changed_file change = checkout->changes[i];
        const char *const path = change.now ? change.now : change.before;
        const bool is_seen = (change.now && has_read(build->present, NULL, change.now)) ||
                             (change.before && has_read(build, checkout->prefix, change.before));
        if (path && !is_seen && !is_within(path, build->scratch) &&
            !is_within(path, build->present->scratch) && can_go_into_a_library(build->pool, path))
            return path;
    }
    return NULL;
}

/* One that both sides link, or of which each links its own equal copy. NULL if there is none. */
static const char *shared_library(const struct build *build)
{
    const struct names ours = build->libraries, theirs = build->present->libraries;
    for (size_t i = 0; i < theirs.count; i++) {
        const char *const prefix = build->present->checkout.prefix;
        const size_t skipped = prefix && is_within(theirs.at[i], prefix) ? strlen(prefix) : 0;
        const char *const copy =
            checkout_path(build->pool, &build->checkout, theirs.at[i] + skipped);
        if (names_have(ours, theirs.at[i]) ||
            (names_have(ours, copy) && files_are_equal(copy, theirs.at[i])))
            return theirs.at[i];
    }
    return NULL;
}

static bool links_its_own_library(const struct build *build)
{
    for (size_t i = 0; i < build->libraries.count; i++) {
        if (is_within(build->libraries.at[i], build->scratch))
            return true;
    }
    return false;
}

/* With "--build true" the user has said that nothing they share is made from the repository. */
static bool expect_own_copies(const struct build *build, struct error *error)
{
    const char *const changed = unseen_change(build);
    if (!changed)
        return true;
    const char *const shared = shared_library(build);
    const bool is_same = build->code_digest == build->present->code_digest;
    if (build->opened && (is_same || shared))
        return FAIL(error, EXIT_USAGE,
                    "%s has changed, but both sides %s, and --build opened the working tree's %s; "
                    "it runs in each side's own copy, so use relative paths",
                    shown(build, changed),
                    is_same ? "compile to the same code" : "link the same library", build->opened);
    if (build->command && (same(build->command, "true") || links_its_own_library(build)))
        return true;
    if (!shared)
        return true;
    return FAIL(error, EXIT_USAGE,
                "%s has changed, but neither side compiles it and both use %s, so that would race "
                "itself. Give --build a command that makes it inside the repository, such as "
                "--build make, and link it in --cflags; or --build true, if it is not made from "
                "this repository",
                shown(build, changed), shown(build, shared));
}

bool build_shows_changes(struct build *build, struct error *error)
{
    const struct checkout *const checkout = &build->checkout;
    for (size_t i = 0; i < checkout->change_count; i++) {
        const struct changed_file change = checkout->changes[i];
        if (change.before && change.now && has_read(build, NULL, change.now))
            return FAIL(error, EXIT_USAGE,
                        "it would compile today's %s, by a path that leads out of its own copy; "
                        "reach that file through -I in --cflags, or by a relative path",
                        shown(build, change.now));
    }
    if (build->record->side == SIDE_PRESENT)
        return true;
    if (build->record->side == SIDE_BASE && build->hides_code && build->code_digest != 0 &&
        build->code_digest == build->present->code_digest)
        note("%s and %s are the same program, so only a file that it opens can differ",
             build_name(build), build_name(build->present));
    if (!build->revision) {
        const char *const library = shared_library(build);
        if (library)
            note("%s changes nothing in %s, which is the same on both sides", build->record->label,
                 printable(build->pool, basename(library)));
        return true;
    }
    return expect_own_copies(build, error);
}
