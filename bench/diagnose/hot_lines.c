#include <ctype.h>

#include "diagnose/diagnose.h"
#include "support/process.h"

enum { LINES_EACH_SIDE = 2, LONGEST_LINE = 160, NAMED_PERCENT = 20 };
#ifdef __x86_64__
enum { CALL_BYTES = 5 };
#else
enum { CALL_BYTES = 4 };
#endif

/* Traces are always of the first placement. */
static const char *file_of(struct pool *pool, const struct strategy *strategy)
{
    const struct code *const code = &strategy->timed;
    return pool_format(pool, "/proc/%d/fd/%d", getpid(),
                       linked_for(code->module.count > 0 ? &code->module : &code->worker, 0));
}

/* Of a place as addr2line gives it, such as "/home/me/sums.c:14". */
static bool is_own_line(const char *place)
{
    static const char *const others[] = {
        "??:",           ":?",        ":0",          "/usr/include/",      "/usr/local/include/",
        "/include/c++/", "/lib/gcc/", "/lib/clang/", "/include/walkbench/"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        if (strstr(place, others[i]))
            return false;
    }
    return strchr(place, ':');
}

/* What one stack comes to. */
struct blame {
    const char *line;     /* the innermost of the strategy's own; or NULL */
    const char *function; /* that was called from there, if it is another's */
    uint64_t call;        /* the last byte of that call, if it goes to a shared library */
};

/* For each address, addr2line prints it, and then a function and a place for each inlined call from
 * the innermost out. It may give the first of several the name of the last. */
static struct blame read_blame(char **lines, const struct stack *stack)
{
    struct blame blame = {.function = stack->is_in_library ? stack->symbol : NULL};
    const char *callee = NULL; /* the function of the address before */
    for (uint32_t i = 0; i < stack->count && strsep(lines, "\n"); i++) {
        const char *inner = NULL;
        for (uint32_t depth = 0; *lines && **lines && !starts_with(*lines, "0x"); depth++) {
            const char *const function = strsep(lines, "\n");
            char *const place = strsep(lines, "\n");
            if (place && strstr(place, " (discriminator"))
                *strstr(place, " (discriminator") = '\0';
            const bool is_call = i > 0 || (stack->is_in_library && !stack->has_jumped);
            if (place && !blame.line && is_own_line(place)) {
                blame.line = place;
                if (is_call && (depth > 1 || callee))
                    blame.function = depth > 1 ? inner : callee;
                else if (is_call)
                    blame.call = stack->addresses[0];
            }
            inner = function;
        }
        callee = inner;
    }
    return blame;
}

/* Without its arguments and types: "std::list::sort". Empty if it is unknown. */
static const char *plain_name(struct pool *pool, const char *name)
{
    struct text plain = {.pool = pool};
    int32_t depth = 0;
    for (const char *at = name; at && *at && (depth > 0 || !strchr("(@?", *at)); at++) {
        const bool is_operator = strstr(text_string(&plain), "operator");
        if (is_operator && depth == 0 &&
            ((*at == '<' && isalpha((uint8_t)at[1])) || (*at == ' ' && at[1] == '<')))
            break;
        depth += *at == '<' && !is_operator;
        if (depth == 0 && *at == ' ' && !is_operator)
            plain = (struct text){.pool = pool}; /* that was the type of its result */
        else if (depth == 0)
            text_add_bytes(&plain, at, 1);
        depth -= *at == '>' && depth > 0;
    }
    return printable(pool, replaced(pool, text_string(&plain), "__cxx11::", ""));
}

/* libc chooses a memcpy for the processor, and that has no name. So the call is asked. */
static const char *function_of(struct pool *pool, const struct strategy *strategy,
                               struct blame blame)
{
    if (!blame.call)
        return plain_name(pool, blame.function);
    const char *const start =
        pool_format(pool, "--start-address=%" PRIu64, blame.call + 1 - CALL_BYTES);
    const char *const stop = pool_format(pool, "--stop-address=%" PRIu64, blame.call + 1);
    const char *const code =
        output_of_tool(pool, WORDS("objdump", "-dC", start, stop, file_of(pool, strategy)), NULL);
    const struct names called = names_matching(pool, code ? code : "", " <([^\n]*)@plt>\n", 1);
    return plain_name(pool, called.count > 0 ? *called.at : blame.function);
}

/* A built-in strategy's is in the program. An old revision's path does not lead to its file. */
static const char *source_of(struct pool *pool, const struct strategy *strategy, const char *path)
{
    struct text content = {.pool = pool};
    for (const struct embedded_file *file = library_files; !strategy->digest && file->name;
         file++) {
        const char *const end = strstr(path, file->name);
        if (end && same(end, file->name))
            return file->content;
    }
    if (!strategy->digest || *path != '/' || !read_file(path, &content, &(struct error){0}))
        return "";
    content = file_as_utf8(pool, text_string(&content), content.length);
    return replaced(pool, replaced(pool, text_string(&content), "\r\n", "\n"), "\r", "\n");
}

static void set_hot_line(struct pool *pool, const struct traced_cell *cell, const char *place)
{
    const char *const colon = strrchr(place, ':');
    const int64_t hot = strtol(colon + 1, NULL, 10);
    char *rest = pool_format(
        pool, "%s",
        source_of(pool, cell->strategy, pool_format(pool, "%.*s", (int)(colon - place), place)));
    cell->found->hot_line = printable(pool, basename(place));
    for (int64_t number = 1; rest && *rest && number <= hot + LINES_EACH_SIDE; number++) {
        const char *const line = strsep(&rest, "\n");
        if (number >= hot - LINES_EACH_SIDE)
            names_add(pool, &cell->found->source,
                      printable(pool, pool_format(pool, "%c%5" PRId64 "  %.*s",
                                                  number == hot ? '>' : ' ', number, LONGEST_LINE,
                                                  replaced(pool, line, "\t", "    "))));
    }
}

static bool are_same(const char *one, const char *other)
{
    return one && other && same(one, other);
}

static void blame_cell(struct pool *pool, const struct traced_cell *cell, char **lines)
{
    struct blame blames[MAX_STACKS], hottest = {0}, busiest = {0};
    struct diagnosis *const found = cell->found;
    double total = 0;
    for (uint32_t i = 0; i < cell->count; i++) {
        blames[i] = read_blame(lines, &cell->trace->stacks[i]);
        total += cell->trace->ticks[i];
    }
    FOR_EACH (const struct blame, at, blames, cell->count) {
        double on_line = 0, in_function = 0;
        for (uint32_t i = 0; i < cell->count; i++) {
            const double percent = 100 * cell->trace->ticks[i] / total;
            on_line += are_same(at->line, blames[i].line) ? percent : 0;
            if (are_same(at->function, blames[i].function) &&
                (*at->function || at->call == blames[i].call))
                in_function += percent;
        }
        if (on_line > found->hot_percent) {
            found->hot_percent = on_line;
            hottest = *at;
        }
        if (in_function > found->library_percent) {
            found->library_percent = in_function;
            busiest = *at;
        }
    }
    if (hottest.line)
        set_hot_line(pool, cell, hottest.line);
    const char *const name =
        found->library_percent >= NAMED_PERCENT ? function_of(pool, cell->strategy, busiest) : "";
    found->library = *name ? name : NULL;
}

/* One run of addr2line serves all the strategies of a file. */
void find_hot_lines(struct pool *pool, struct traces traces)
{
    struct names files = {0};
    FOR_EACH (const struct traced_cell, cell, traces.at, traces.count)
        names_add_once(pool, &files, file_of(pool, cell->strategy));
    for (size_t f = 0; f < files.count; f++) {
        struct text addresses = {.pool = pool};
        struct traces own = {0};
        FOR_EACH (const struct traced_cell, cell, traces.at, traces.count) {
            if (!same(file_of(pool, cell->strategy), files.at[f]))
                continue;
            APPEND(pool, own.at, own.count, *cell);
            FOR_EACH (const struct stack, stack, cell->trace->stacks, cell->count) {
                for (uint32_t i = 0; i < stack->count; i++)
                    text_add(&addresses, "%" PRIx64 "\n", stack->addresses[i]);
            }
        }
        char *lines = output_of_tool(pool, WORDS("addr2line", "-aifCe", files.at[f]), &addresses);
        FOR_EACH (const struct traced_cell, cell, own.at, own.count)
            blame_cell(pool, cell, &lines);
    }
}
