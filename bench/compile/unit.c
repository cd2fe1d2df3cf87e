#include "compile/unit.h"

#include <stdio.h>
#include <string.h>

#include "compile/carried.h"
#include "compile/module.h"
#include "compile/words.h"
#include "support/digest.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/unicode.h"

/* The alignments keep a loop's time from depending on the length of the code before it. */
static const char program_flags[] = "-O3 -DNDEBUG -falign-functions=64 -falign-loops=32";

/* An exception that nothing catches becomes a failure with its message. */
static const char cpp_opening[] =
    "#include <exception>\n"
    "extern \"C\" void walkbench_threw(const char *);\n"
    "static const auto wb_handler = std::set_terminate([] {\n"
    "    try { if (std::current_exception()) throw; }\n"
    "    catch (const std::exception &thrown) { walkbench_threw(thrown.what()); }\n"
    "    catch (...) { walkbench_threw(\"it has no message\"); }\n"
    "    __builtin_abort();\n"
    "});\n";

/* AddressSanitizer's own `new` would pass by the malloc that keeps inputs and counts memory. */
static const char cpp_allocation[] =
    "#ifdef __SANITIZE_ADDRESS__\n"
    "#include <cstdlib>\n"
    "#include <new>\n"
    "void *operator new(size_t n, const std::nothrow_t &) noexcept { return std::malloc(n); }\n"
    "void *operator new(size_t n) { void *p = std::malloc(n); return p ? p : throw "
    "std::bad_alloc(); }\n"
    "void *operator new[](size_t n) { return operator new(n); }\n"
    "void *operator new[](size_t n, const std::nothrow_t &) noexcept { return std::malloc(n); }\n"
    "void operator delete(void *p) noexcept { std::free(p); }\n"
    "void operator delete(void *p, size_t) noexcept { std::free(p); }\n"
    "void operator delete[](void *p) noexcept { std::free(p); }\n"
    "void operator delete[](void *p, size_t) noexcept { std::free(p); }\n"
    "#endif\n";

static const char mark[] = ".text\n"
                           ".globl walkbench_prebuilt\n"
                           "walkbench_prebuilt: .long 0\n"
                           ".section .note.GNU-stack,\"\",%progbits\n";

/* What is compiled, and into what. */
struct job {
    struct build *build;
    const char *name;                  /* for messages */
    const char *path;                  /* in the build's own sources */
    const char *defaults;              /* flags */
    struct names before, words, after; /* ours, the user's, and ours for the linker alone */
    /* Returns the code that follows the file's, and points to what it defines. NULL on failure. */
    const char *(*write_entry)(struct job *job, const char *code, struct error *error);
    struct names types;
    struct text said; /* by the compiler */
    struct unit *unit;
};

static const char *scratch_path(const struct job *job, const char *name)
{
    return pool_format(job->build->pool, "%s/%s", job->build->scratch, name);
}

static const char *entry_path(const struct job *job)
{
    return scratch_path(job, is_cpp_file(job->path) ? "entry.cc" : "entry.c");
}

static void add_placed(const struct job *job, struct names *command, struct names words)
{
    const struct build *const build = job->build;
    const struct names placed =
        words_in_checkout(build->pool, words, &build->checkout, !build->command);
    for (size_t i = 0; i < placed.count; i++) {
        if (!same(placed.at[i], job->path)) /* as a wildcard may have it */
            names_add(build->pool, command, placed.at[i]);
    }
}

/* The last -O or -D wins: ours come first, and those that make a build differ come last. */
static struct names command_for(const struct job *job)
{
    const struct build *const build = job->build;
    struct pool *const pool = build->pool;
    struct names command = {0};
    names_add_words(pool, &command,
                    pool_format(pool, "%s %s", job->defaults, build->compiler.openmp));
    if (build->checkout.prefix)
        names_add(pool, &command,
                  pool_format(pool, "-ffile-prefix-map=%s=", build->checkout.prefix));
    names_add_all(pool, &command, job->before);
    names_add(pool, &command, entry_path(job));
    add_placed(job, &command, build->compiler_command ? job->words : build->compiler.flags);
    add_placed(job, &command, build->compiler_command ? build->compiler.flags : job->words);
    if (build->setting)
        names_add(pool, &command, pool_format(pool, "-D%s", build->setting));
    return command;
}

/* The file is included from one of ours, which can then point even to a static variable of it. */
static bool write_source(const struct job *job, const char *entry, struct error *error)
{
    const char *const source = pool_format(
        job->build->pool, strchr(job->path, '"') ? "#include <%s>\n%s" : "#include \"%s\"\n%s",
        job->path, entry);
    return replace_file(entry_path(job), source, strlen(source), error);
}

static bool run_compiler(struct job *job, struct names command, struct text *output,
                         struct error *error)
{
    if (compiler_run(&job->build->compiler, command, job->build->folder, output, &job->said, error))
        return true;
    if (error->status == EXIT_USAGE)
        error_set(error, EXIT_USAGE, "%s does not compile", job->name);
    return false;
}

/* Compiles each source of the command. Their objects are linked first, and then a mark, by which a
 * profile tells them from prebuilt code, whose work is not counted. */
static bool make_objects(struct job *job, struct names *command, struct error *error)
{
    struct pool *const pool = job->build->pool;
    const struct names given = *command;
    struct names rest = {0};
    *command = (struct names){0};
    for (size_t i = 0; i < given.count; i++) {
        if (!is_source_word(given, i)) {
            names_add(pool, &rest, given.at[i]);
            continue;
        }
        const char *const object = scratch_path(job, pool_format(pool, "%zu.o", i));
        struct names one = words_for_one_source(pool, given, i);
        names_add_words(pool, &one, "-c -o");
        names_add(pool, &one, object);
        if (!run_compiler(job, one, &(struct text){0}, error))
            return false;
        job->build->code_digest += digest_of_file(object);
        names_add(pool, command, "-Xlinker"); /* or an -x in $CC would take it for a source */
        names_add(pool, command, object);
    }
    names_add_words(pool, command, "-x assembler");
    names_add(pool, command, scratch_path(job, "mark.s"));
    names_add_words(pool, command, "-x none");
    names_add_all(pool, command, rest);
    return replace_file(scratch_path(job, "mark.s"), mark, strlen(mark), error);
}

static bool make_linked(struct job *job, const char *flags, uint32_t placements,
                        struct linked *linked, struct text *trace, struct error *error)
{
    struct pool *const pool = job->build->pool;
    struct names command = command_for(job);
    names_add_words(pool, &command, flags);
    if (!make_objects(job, &command, error))
        return false;
    names_add_all(pool, &command, job->after);
    /* The older kind of run path wins over LD_LIBRARY_PATH, which would serve both sides alike. */
    names_add_words(pool, &command, "-lm -Wl,--disable-new-dtags,--trace -o");
    names_add(pool, &command, scratch_path(job, "linked"));
    names_add(pool, &command, "");
    for (uint32_t i = 0; i < placements; i++) {
        command.at[command.count - 1] =
            pool_format(pool, "-Wl,-Ttext=%#x", FIRST_PLACE + i * PLACE_STEP);
        struct text bytes = {.pool = pool};
        if (!run_compiler(job, command, trace, error) ||
            !read_file(scratch_path(job, "linked"), &bytes, error) ||
            !module_keep(text_string(&bytes), bytes.length, linked, error))
            return false;
    }
    return true;
}

/* Notes the libraries that are neither the system's nor ours, and adds those that the build has not
 * made itself to the unit's digest. */
static void note_libraries(struct job *job, const struct text *trace)
{
    struct build *const build = job->build;
    const struct names files = linked_files(build->pool, trace, build->folder);
    for (size_t i = 0; i < files.count; i++) {
        const char *const file = files.at[i];
        if (strncmp(file, "/usr/lib", 8) == 0 || strncmp(basename(file), "libstdc++.", 10) == 0 ||
            strncmp(file, "/lib", 4) == 0 ||
            names_find(build->compiler.own_files, file) != SIZE_MAX ||
            same(folder_of(build->pool, file), build->scratch))
            continue;
        names_add_once(build->pool, &build->libraries, file);
        build->code_digest += digest_of_file(file);
        if (!is_within(file, build->scratch))
            job->unit->digest += digest_of_file(file);
    }
}

static bool preprocess(struct job *job, struct text *all, struct error *error)
{
    struct pool *const pool = job->build->pool;
    const struct names command = command_for(job);
    *all = (struct text){.pool = pool};
    for (size_t i = 0; i < command.count; i++) {
        struct names one = words_for_one_source(pool, command, i);
        struct text output = {0};
        names_add_words(pool, &one, "-E -w");
        if (is_source_word(command, i) && !run_compiler(job, one, &output, error))
            return false;
        text_add_bytes(all, text_string(&output), output.length);
    }
    return true;
}

static bool compile_once(struct job *job, struct error *error)
{
    struct build *const build = job->build;
    struct pool *const pool = build->pool;
    struct unit *const unit = job->unit;
    struct text output;
    job->said = (struct text){.pool = pool};
    if (!write_source(job, "", error) || !preprocess(job, &output, error))
        return false;
    struct text code = preprocessed_code(pool, &output, build->folder, &build->sources);
    const char *const entry = job->write_entry(job, text_string(&code), error);
    if (!entry || !write_source(job, entry, error) ||
        !make_linked(job, "", build->placements, &unit->timed, &output, error))
        return false;
    text_add(&code, "%s", text_string(&build->state));
    unit->digest = digest_of(code.at, code.length);
    unit->record = build_describe(build, job->defaults);
    note_libraries(job, &output);
    if (!build->counts_work)
        return true;
    const char *const counting =
        pool_format(pool, "-fno-sanitize=all -w %s", build->compiler.counting);
    return make_linked(job, counting, 1, &unit->counted, &output, error);
}

static bool has_deleted_like(const struct checkout *checkout, const char *path)
{
    const char *const extension = strrchr(basename(path), '.');
    for (size_t i = 0; extension && i < checkout->change_count; i++) {
        if (!checkout->changes[i].now && has_extension(checkout->changes[i].before, extension))
            return true;
    }
    return false;
}

static bool is_beside_a_word(const struct job *job, const char *path)
{
    struct pool *const pool = job->build->pool;
    for (size_t i = 0; i < job->words.count; i++) {
        if (is_compiled_file(job->words.at[i]) &&
            is_within(path, folder_of(pool, physical_path(pool, job->words.at[i]))))
            return true;
    }
    return false;
}

/* The flags name today's files, which may not be all that a revision needs. So it gets back the
 * sources that were deleted since, and is lent the new ones that the present build has read. A new
 * file that may replace a deleted one is never lent, as it would race itself. */
static bool add_missing_files(struct job *job, bool *has_added, struct error *error)
{
    const struct build *const build = job->build;
    const struct checkout *const checkout = &build->checkout;
    const char *const present = build->present->checkout.prefix;
    for (size_t i = 0; i < checkout->change_count; i++) {
        const struct changed_file change = checkout->changes[i];
        if (!change.now && is_compiled_file(change.before) &&
            is_beside_a_word(job, change.before)) {
            names_add(build->pool, &job->words, change.before);
            *has_added = true;
        }
        if (change.before || !change.now || has_deleted_like(checkout, change.now) ||
            path_exists(checkout_path(build->pool, checkout, change.now)) ||
            names_find(build->present->sources,
                       pool_format(build->pool, "%s%s", present ? present : "", change.now)) ==
                SIZE_MAX)
            continue;
        if (!checkout_lend(build->pool, checkout, change.now, error))
            return false;
        note("%s has no %s, so it gets today's", build->label, basename(change.now));
        *has_added = true;
    }
    return true;
}

static bool compile(struct job *job, struct error *error)
{
    bool done = compile_once(job, error);
    if (!done && error->status == EXIT_USAGE && job->build->revision && job->build->present) {
        bool has_added = false;
        if (!add_missing_files(job, &has_added, error))
            return false;
        done = has_added && compile_once(job, error);
    }
    if ((!done && !job->build->is_quiet) ||
        !job->build->present) /* another build would only repeat the warnings */
        (void)fputs(text_string(&job->said), stderr);
    return done;
}

/* Sets the job's path. `*is_lent`: the build's sources lack the file, and get today's. */
static bool place_file(struct job *job, const char *file, bool *is_lent, struct error *error)
{
    struct build *const build = job->build;
    struct pool *const pool = build->pool;
    if (!read_file(file, &(struct text){.pool = pool}, error) || !build_open(build, error))
        return false;
    const char *const today = physical_path(pool, file);
    *job->unit = (struct unit){0};
    names_add_all(pool, &job->words, build->words);
    job->path = checkout_path(pool, &build->checkout, today);
    *is_lent = build->checkout.prefix && (same(job->path, today) || !path_exists(job->path));
    if (*is_lent) {
        job->path = checkout_lend(pool, &build->checkout, today, error);
        if (!job->path)
            return false;
    }
    if (*is_lent && !is_within(today, build->checkout.top))
        names_add(pool, &job->before, pool_format(pool, "-iquote%s", folder_of(pool, today)));
    job->unit->is_changed = !files_are_equal(job->path, today);
    return true;
}

/* Whether any source that the job has read is the revision's own. */
static bool uses_revision(const struct job *job)
{
    const struct names sources = job->build->sources;
    const struct checkout *const checkout = &job->build->checkout;
    for (size_t i = 0; i < sources.count; i++) {
        bool is_old = is_within(sources.at[i], checkout->prefix) && !same(sources.at[i], job->path);
        for (size_t c = 0; is_old && c < checkout->change_count; c++)
            is_old = checkout->changes[c].before ||
                     !same(checkout->changes[c].now, sources.at[i] + strlen(checkout->prefix));
        if (is_old)
            return true;
    }
    return false;
}

static const char *write_main(struct job *job, const char *code, struct error *error)
{
    const struct names found =
        names_matching(job->build->pool, code, "\\<wb_problem(\\s+const)?\\s+(\\w+)\\s*[={]", 2);
    if (found.count != 1) {
        error_set(error, EXIT_USAGE,
                  "%s must define one problem, as in \"const struct wb_problem mine = {...};\", "
                  "but it has %zu",
                  job->name, found.count);
        return NULL;
    }
    const bool is_cpp = is_cpp_file(job->path);
    const char *const linkage = is_cpp ? "extern \"C\"" : "";
    return pool_format(job->build->pool,
                       "%s%s%s int walkbench_serve_file(const struct wb_problem *, char **);\n"
                       "%s int __wrap_main(int, char **);\n"
                       "int __wrap_main(int wb_count, char **wb_words)\n"
                       "{ (void)wb_count; return walkbench_serve_file(&%s, wb_words); }\n",
                       is_cpp ? cpp_opening : "", is_cpp ? cpp_allocation : "", linkage, linkage,
                       found.at[0]);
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
        !carried_write_worker_library(scratch_path(&job, WORKER_LIBRARY), error))
        return false;
    names_add(pool, &job.before, pool_format(pool, "-I%s/include", build->scratch));
    /* The user's sources may have a main of their own, which --wrap passes over. With -z now,
     * the first call of a library function writes nothing among the program's variables. */
    names_add_words(pool, &job.after, "-Wl,--wrap=main,--allow-shlib-undefined,-z,now -x none");
    names_add(pool, &job.after, scratch_path(&job, WORKER_LIBRARY));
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

static const char *module_entry(struct pool *pool, const char *value)
{
    return pool_format(pool,
                       "__attribute__((visibility(\"default\")))\n"
                       "const void *" ENTRY_SYMBOL "(size_t, size_t);\n"
                       "const void *" ENTRY_SYMBOL "(size_t wb_problem, size_t wb_index)\n"
                       "{ (void)wb_problem; return %s; }\n",
                       value);
}

static const char *write_strategy_entry(struct job *job, const char *code, struct error *error)
{
    struct pool *const pool = job->build->pool;
    for (size_t i = 0; i < job->types.count; i++) {
        const struct names found = find_definitions(pool, code, job->types.at[i]);
        job->unit->type = i;
        if (found.count > 0)
            return module_entry(pool,
                                pool_format(pool, "wb_index ? 0 : &%s", found.at[found.count - 1]));
    }
    error_set(error, EXIT_USAGE,
              "%s defines no strategy, as in \"const struct mower_strategy mine = {...};\"; a "
              "whole program goes with --program, and a problem of your own with --problem",
              job->name);
    return NULL;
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

static const char *write_library_entry(struct job *job, const char *code, struct error *error)
{
    (void)code, (void)error;
    struct pool *const pool = job->build->pool;
    return module_entry(pool, pool_format(pool, "%s_at(wb_index)", job->types.at[0]));
}

bool compile_library(struct build *build, const char *folder, const char *type, struct unit *unit,
                     struct error *error)
{
    struct pool *const pool = build->pool;
    if (!build_open(build, error))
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
