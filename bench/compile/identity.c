#include "compile/job.h"

/* Those that are neither the system's nor ours. */
static struct names users_libraries(struct build *build, const char *lines)
{
    const struct text text = text_of_string(build->pool, lines);
    const struct names files = linked_files(build->pool, &text, build->folder);
    struct names kept = {0};
    for (size_t i = 0; i < files.count; i++) {
        const char *const file = files.at[i];
        if (starts_with(file, "/usr/lib") || starts_with(basename(file), "libstdc++.") ||
            starts_with(file, "/lib") || names_have(build->compiler.own_files, file) ||
            same(folder_of(build->pool, file), build->scratch))
            continue;
        names_add(build->pool, &kept, file);
        names_add_once(build->pool, &build->libraries, file);
    }
    return kept;
}

/* Each build has a scratch folder of its own, whose name is no part of its code. But a path into it
 * that is not a source's, as __FILE__ is, may lead to a file that the code reads as it runs. */
static void blank_own_paths(struct build *build, const struct text *code)
{
    const size_t length = strlen(build->scratch);
    for (char *at = code->at;
         (at = memmem(at, (size_t)(code->at + code->length - at), build->scratch, length));) {
        build->hides_code |= !is_compiled_file(at) && !has_extension(at, ".h .hh .hpp .hxx");
        memset(at, 0, length);
    }
}

/* Code runs in the user's folder, so a library that it opens by its path serves every build. */
static void note_opened_libraries(struct build *build, const struct text *code)
{
    build->hides_code |= build->command != NULL;
    for (const char *at = code->at; at < code->at + code->length; at += strlen(at) + 1) {
        if (strchr(at, '/') && strstr(basename(at), ".so") && path_exists(at))
            (void)users_libraries(build, physical_path(build->pool, at));
    }
}

/* 0 if it is unknown. */
static uint64_t digest_of_code(struct build *build, const char *path, bool is_made)
{
    struct pool pool = {0};
    struct text code = {.pool = &pool};
    uint64_t digest = 0;
    if (is_made && read_file(path, &code, &(struct error){0}) && code.at) {
        blank_own_paths(build, &code);
        if (memmem(code.at, code.length, "dlopen", strlen("dlopen")))
            note_opened_libraries(build, &code);
        digest = digest_of(code.at, code.length);
    }
    build->hides_code |= digest == 0;
    pool_free(&pool);
    return digest;
}

/* Linked once more, with no run paths, symbols or notes. */
static uint64_t digest_of_link(struct build *build, const struct unit *unit, const char *flags)
{
    struct pool *const pool = build->pool;
    const char *const bare = scratch_path(build, "bare");
    struct names command = {0};
    for (size_t i = 0; i < unit->link.count; i++)
        names_add(pool, &command,
                  same(unit->link.at[i], "-rpath") ? "-rpath-link" : unit->link.at[i]);
    names_add_words(pool, &command, pool_format(pool, "%s -s -Wl,--build-id=none -o", flags));
    names_add(pool, &command, bare);
    return digest_of_code(build, bare,
                          compiler_run(&build->compiler, command, build->folder, &(struct text){0},
                                       &(struct text){.pool = pool}, &(struct error){0}));
}

static uint64_t digest_of_library(struct build *build, const char *path)
{
    const char *const bare = scratch_path(build, "bare");
    return digest_of_code(
        build, bare,
        output_of_tool(build->pool, WORDS("strip", "-R", ".note.gnu.build-id", "-o", bare, path),
                       NULL));
}

/* Of the user's libraries that the program loads as it starts. */
static uint64_t digest_of_loaded(struct build *build, const char *program)
{
    struct pool *const pool = build->pool;
    const char *const said = output_of_tool(pool, WORDS("ldd", program), NULL);
    const struct names paths = names_matching(pool, said ? said : "", "(/[^\n]*) \\(0x", 1);
    const struct names loaded = users_libraries(build, names_joined(pool, paths, "\n"));
    build->hides_code |= !said;
    uint64_t digest = 0;
    for (size_t i = 0; i < loaded.count; i++)
        digest += digest_of_library(build, loaded.at[i]);
    return digest;
}

void identify_unit(struct build *build, struct unit *unit, const struct text *trace)
{
    const struct names linked = users_libraries(build, text_string(trace));
    for (size_t i = 0; i < linked.count; i++) {
        if (!is_within(linked.at[i], build->scratch))
            unit->digest += digest_of_file(linked.at[i]);
    }
    if (!build->is_compared)
        return;
    unit->code_digest = digest_of_loaded(build, scratch_path(build, LINKED_FILE));
    unit->code_digest += digest_of_link(build, unit, "");
    build->code_digest += unit->code_digest;
}

void identify_program(struct build *build, const char *path)
{
    build->code_digest += digest_of_library(build, path) + digest_of_loaded(build, path);
    build->libraries = (struct names){0}; /* the project has linked them, and not we */
}

uint64_t identify_strategy(struct build *build, const struct unit *unit, size_t index)
{
    if (!unit->has_roots)
        return unit->code_digest;
    return digest_of_link(
        build, unit, pool_format(build->pool, "-Wl,--gc-sections,-e," ROOT_PREFIX "%zu", index));
}
