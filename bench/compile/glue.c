#include <walkbench/bench.h>

#include "compile/job.h"

/* An exception that nothing catches becomes a failure with its message. */
static const char cpp_opening[] =
    "#include <exception>\n"
    "extern \"C\" void walkbench_threw(const char *);\n"
    "static const auto wb_handler = std::set_terminate([] {\n"
    "#ifdef __cpp_exceptions\n"
    "    try { if (std::current_exception()) throw; }\n"
    "    catch (const std::exception &thrown) { walkbench_threw(thrown.what()); }\n"
    "    catch (...) { walkbench_threw(\"it has no message\"); }\n"
    "#endif\n"
    "    __builtin_abort();\n"
    "});\n";

/* AddressSanitizer's own `new` would pass by the malloc that keeps inputs and counts memory. */
static const char cpp_allocation[] =
    "#ifdef __SANITIZE_ADDRESS__\n"
    "#include <cstdlib>\n"
    "#include <new>\n"
    "#include <vector>\n"
    "void *operator new(size_t n, const std::nothrow_t &) noexcept { return std::malloc(n); }\n"
    "void *operator new(size_t n)\n"
    "{ void *p = std::malloc(n); if (!p) std::__throw_bad_alloc(); return p; }\n"
    "void *operator new[](size_t n) { return operator new(n); }\n"
    "void *operator new[](size_t n, const std::nothrow_t &) noexcept { return std::malloc(n); }\n"
    "void operator delete(void *p) noexcept { std::free(p); }\n"
    "void operator delete(void *p, size_t) noexcept { std::free(p); }\n"
    "void operator delete[](void *p) noexcept { std::free(p); }\n"
    "void operator delete[](void *p, size_t) noexcept { std::free(p); }\n"
    "#endif\n";

/* They are never called. The compiler puts each field's value in its place. */
static const char *write_roots(struct pool *pool, const char *problem)
{
    struct text out = {.pool = pool};
    text_add(&out,
             "#define WB_P %s\n"
             "static void wb_shared(void (*wb_keep)(int, ...))\n"
             "{ wb_keep(0, WB_P.make, WB_P.answer_bytes, WB_P.release, WB_P.items, WB_P.bytes, "
             "WB_P.read, WB_P.score.function",
             problem);
    for (int i = 0; i < WB_LIST_LENGTH; i++)
        text_add(&out, ", WB_P.workloads[%d].make", i);
    text_add(&out, "); }\n"
                   "#define WB_ROOT(i) void " ROOT_PREFIX "##i(void (*)(int, ...)); "
                   "void " ROOT_PREFIX "##i(void (*wb_keep)(int, ...)) { wb_shared(wb_keep); "
                   "wb_keep(0, WB_P.strategies[i].function, WB_P.strategies[i].prepare); }\n");
    for (int i = 0; i < WB_LIST_LENGTH; i++)
        text_add(&out, "WB_ROOT(%d)\n", i);
    return out.at;
}

const char *write_main(struct job *job, const char *code, struct error *error)
{
    const struct names found =
        names_matching(job->build->pool, code, "\\<wb_problem(\\s+const)?\\s+(\\w+)\\s*[={]", 2);
    const bool is_cpp = is_cpp_file(job->path);
    if (found.count != 1) {
        error_set(error, EXIT_USAGE, "%s must define one problem, as in \"%s\", but it has %zu",
                  job->name,
                  is_cpp ? "const wb_problem mine = wb::problem(...)"
                         : "const struct wb_problem mine = {...};",
                  found.count);
        return NULL;
    }
    const char *const linkage = is_cpp ? "extern \"C\"" : "";
    /* A C++ problem is put together as it starts, by code that refers to every strategy. */
    job->unit->has_roots = job->build->settings.count > 0 && !is_cpp;
    return pool_format(job->build->pool,
                       "%s%s%s%s int walkbench_serve_file(const struct wb_problem *, char **);\n"
                       "%s int __wrap_main(int, char **);\n"
                       "int __wrap_main(int wb_count, char **wb_words)\n"
                       "{ (void)wb_count; return walkbench_serve_file(&%s, wb_words); }\n",
                       job->unit->has_roots ? write_roots(job->build->pool, found.at[0]) : "",
                       is_cpp ? cpp_opening : "", is_cpp ? cpp_allocation : "", linkage, linkage,
                       found.at[0]);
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

const char *write_strategy_entry(struct job *job, const char *code, struct error *error)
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

const char *write_library_entry(struct job *job, const char *code, struct error *error)
{
    (void)code, (void)error;
    struct pool *const pool = job->build->pool;
    return module_entry(pool, pool_format(pool, "%s_at(wb_index)", job->types.at[0]));
}
