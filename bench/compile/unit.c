#include "compile/job.h"

/* The alignments keep a loop's time from depending on the length of the code before it. */
static const char program_flags[] = "-O3 -DNDEBUG " ALIGNMENT_FLAGS;

/* Where bench.hpp has named the mistake, the rest of what the compiler says only follows from it.
 */
static bool shorten_mistake(const struct job *job, struct error *error)
{
    struct pool *const pool = job->build->pool;
    const char *const said = text_string(&job->said);
    const struct names errors = names_matching(pool, said, "error: [^\n]*", 0);
    const char *const mistake = errors.count > 0 ? strstr(*errors.at, "walkbench: ") : NULL;
    if (!mistake)
        return false;
    const struct names places = names_matching(
        pool, said, "([^/\n]*:[0-9]+):[0-9]+: +(required from here|note: in inst)", 1);
    const char *place = job->name;
    for (size_t i = places.count; i-- > 0;)
        place = strstr(places.at[i], "bench.hpp:") ? place : places.at[i];
    const char *const words = mistake + strlen("walkbench: ");
    error_set(error, EXIT_USAGE, "%s: %.*s", place, (int)strcspn(words, "\""), words);
    return true;
}

static bool compile(struct job *job, struct error *error)
{
    bool done = job_compile(job, error);
    if (!done && error->status == EXIT_USAGE && job->build->revision && job->build->present) {
        bool has_added = false;
        if (!add_missing_files(job, &has_added, error))
            return false;
        done = has_added && job_compile(job, error);
    }
    if (!done && shorten_mistake(job, error))
        return false;
    if (done ? !job->build->present : !job->build->is_quiet) /* others would repeat the warnings */
        (void)fputs(text_string(&job->said), stderr);
    return done;
}

bool compile_problem(struct build *build, const char *file, struct unit *unit, struct error *error)
{
    struct pool *const pool = build->pool;
    struct job job = {.build = build,
                      .name = file,
                      .defaults = pool_format(pool, "%s%s%s", program_flags,
                                              is_cpp_file(file) ? " -std=gnu++20" : "",
                                              about.sanitizer_flags),
                      .write_entry = write_main,
                      .unit = unit};
    bool is_lent = false;
    if (!place_file(&job, file, &is_lent, error) ||
        !carried_write_worker_library(scratch_path(build, WORKER_LIBRARY), error))
        return false;
    names_add(pool, &job.before, pool_format(pool, "-I%s/include", build->scratch));
    if (build->is_compared)
        names_add(pool, &job.before, "-DWALKBENCH_SEVERAL_BUILDS");
    /* The user's sources may have a main of their own, which --wrap passes over. With -z now,
     * the first call of a library function writes nothing among the program's variables. */
    names_add_words(pool, &job.after, "-Wl,--wrap=main,--allow-shlib-undefined,-z,now -x none");
    names_add(pool, &job.after, scratch_path(build, WORKER_LIBRARY));
    if (is_cpp_file(file))
        names_add(pool, &job.after, "-lstdc++");
    const struct names earlier = build->sources;
    build->sources = (struct names){0};
    if (!compile(&job, error))
        return false;
    if (is_lent && build->revision && !uses_revision(&job) && build->libraries.count == 0)
        return FAIL(error, EXIT_USAGE,
                    "it has no %s, and none of the sources that this uses, so the same code would "
                    "race itself",
                    file);
    names_add_all(pool, &build->sources, earlier);
    return true;
}

/* A strategy may be a copy of a built-in one. It then needs the library's private headers, and must
 * reach its own definitions, not ours. */
static bool compile_module(struct job *job, struct error *error)
{
    struct pool *const pool = job->build->pool;
    job->defaults = about.flags;
    names_add(pool, &job->before, pool_format(pool, "-I%s/include", job->build->library));
    names_add(pool, &job->before, pool_format(pool, "-I%s", job->build->library));
    names_add_words(pool, &job->before, "-fPIC");
    names_add_words(pool, &job->after, "-shared -Wl,-Bsymbolic");
    return compile(job, error);
}

bool compile_strategy(struct build *build, const char *file, struct names types, struct unit *unit,
                      struct error *error)
{
    struct job job = {.build = build,
                      .name = file,
                      .write_entry = write_strategy_entry,
                      .types = types,
                      .unit = unit};
    bool is_lent = false;
    return place_file(&job, file, &is_lent, error) && compile_module(&job, error);
}

bool compile_library(struct build *build, const char *folder, const char *type, struct unit *unit,
                     struct error *error)
{
    struct pool *const pool = build->pool;
    if (!build_open_compiler(build, error))
        return false;
    struct job job = {.build = build,
                      .name = "the library",
                      .path =
                          pool_format(pool, "%s/include/walkbench/%s.h", build->library, folder),
                      .write_entry = write_library_entry,
                      .types = {&type, 1},
                      .unit = unit};
    *unit = (struct unit){0};
    /* The shared core and the problem's own folder, less the tests. */
    const char *const parts[] = {"core", folder, pool_format(pool, "%s/*", folder)};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const struct names files =
            files_matching(pool, build->library, pool_format(pool, "%s/*.c", parts[i]));
        for (size_t f = 0; f < files.count; f++) {
            if (!same(basename(folder_of(pool, files.at[f])), "tests"))
                names_add(pool, &job.before, files.at[f]);
        }
    }
    return compile_module(&job, error);
}
