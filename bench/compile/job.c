#include "compile/job.h"

static const char mark[] = ".text\n"
                           ".globl walkbench_prebuilt\n"
                           "walkbench_prebuilt: .long 0\n"
                           ".section .note.GNU-stack,\"\",%progbits\n";

const char *scratch_path(const struct build *build, const char *name)
{
    return pool_format(build->pool, "%s/%s", build->scratch, name);
}

static const char *entry_path(const struct job *job)
{
    return scratch_path(job->build, is_cpp_file(job->path) ? "entry.cc" : "entry.c");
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
    for (size_t i = 0; i < build->settings.count; i++)
        names_add(pool, &command, pool_format(pool, "-D%s", build->settings.at[i]));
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
static bool make_objects(struct job *job, const char *name, struct names *command,
                         struct error *error)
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
        const char *const object = scratch_path(job->build, pool_format(pool, "%s-%zu.o", name, i));
        struct names one = words_for_one_source(pool, given, i);
        names_add_words(pool, &one, "-c -o");
        names_add(pool, &one, object);
        if (!run_compiler(job, one, &(struct text){0}, error))
            return false;
        names_add(pool, command, "-Xlinker"); /* or an -x in $CC would take it for a source */
        names_add(pool, command, object);
    }
    names_add_words(pool, command, "-x assembler");
    names_add(pool, command, scratch_path(job->build, "mark.s"));
    names_add_words(pool, command, "-x none");
    names_add_all(pool, command, rest);
    return replace_file(scratch_path(job->build, "mark.s"), mark, strlen(mark), error);
}

/* Compiles it with more flags, and gives the command that links it, less the output's name. */
static bool compile_to_link(struct job *job, const char *name, const char *flags,
                            struct names *command, struct error *error)
{
    struct pool *const pool = job->build->pool;
    *command = command_for(job);
    names_add_words(pool, command, flags);
    if (!make_objects(job, name, command, error))
        return false;
    names_add_all(pool, command, job->after);
    /* The older kind of run path wins over LD_LIBRARY_PATH, which would serve both sides alike. */
    names_add_words(pool, command, "-lm -Wl,--disable-new-dtags");
    return true;
}

static bool link_placed(struct job *job, struct names command, uint64_t rounds,
                        struct linked *linked, struct text *trace, struct error *error)
{
    struct pool *const pool = job->build->pool;
    const char *const output = scratch_path(job->build, LINKED_FILE);
    for (uint32_t i = 0; i < rounds && i < PLACEMENTS; i++) {
        struct names placed = {0};
        struct text bytes = {.pool = pool};
        names_add_all(pool, &placed, command);
        names_add_words(
            pool, &placed,
            pool_format(pool, "-Wl,--trace,-Ttext=%#x -o", FIRST_PLACE + i * PLACE_STEP));
        names_add(pool, &placed, output);
        if (!run_compiler(job, placed, trace, error) || !read_file(output, &bytes, error) ||
            !module_keep(text_string(&bytes), bytes.length, linked, error))
            return false;
    }
    return true;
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

bool job_compile(struct job *job, struct error *error)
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
    /* -g1 adds the lines of the source, and changes no code; addr2line names the wrong files for
     * DWARF 5. With a section each, the linker can tell which functions a strategy reaches. */
    const char *const timing =
        pool_format(pool, "-gdwarf-4 -g1 %s",
                    build->settings.count > 0 ? "-ffunction-sections -fdata-sections" : "");
    if (!entry || !write_source(job, entry, error) ||
        !compile_to_link(job, "timed", timing, &unit->link, error) ||
        !link_placed(job, unit->link, build->most_rounds, &unit->timed, &output, error))
        return false;
    text_add(&code, "%s", text_string(&build->state));
    unit->digest = digest_of(code.at, code.length);
    unit->made_with = build_describe(build, job->defaults);
    identify_unit(build, unit, &output);
    if (!build->counts_work)
        return true;
    const char *const counting =
        pool_format(pool, "-fno-sanitize=all -w %s", build->compiler.counting);
    struct names link;
    return compile_to_link(job, "counted", counting, &link, error) &&
           link_placed(job, link, 1, &unit->counted, &output, error);
}
