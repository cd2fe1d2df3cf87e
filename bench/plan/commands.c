#include "plan/steps.h"
#include "problem/load.h"

static const struct wording wording = {.other_memory = "its output differs"};

static const struct axis sized_axis = {
    .name = "n",
    .is_symbol = true,
    .unit = "item",
    .unit_power = 1,
    .largest = INT64_MAX,
    .has_fixed_sizes = true,
    /* The problem's limits are unknown, and a size beyond them would fail a right program. */
    .check_sizes = (const uint64_t[]){1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0},
    .default_sizes = (const uint64_t[]){10, 100, 1000, 10000, 100000, 0},
    .full_sizes =
        (const uint64_t[]){10, 30, 100, 300, 1000, 3000, 10000, 30000, 100000, 300000, 1000000, 0}};

static const uint64_t one_size[] = {1, 0};

static const struct axis unsized_axis = {.name = "inputs",
                                         .unit = "input",
                                         .largest = 1,
                                         .has_fixed_sizes = true,
                                         .default_sizes = one_size};

static const struct axis no_axis = {.name = "",
                                    .unit = "input",
                                    .largest = 1,
                                    .has_fixed_sizes = true,
                                    .default_sizes = one_size,
                                    .full_sizes = one_size};

bool has_commands(const struct options *options)
{
    if (options->generators.count + options->tests.count > 0)
        return true;
    return options->words.count + options->problems.count == 0 && options->programs.count > 0;
}

bool has_plain_commands(const struct options *options)
{
    return has_commands(options) &&
           options->generators.count + options->tests.count + options->inputs.count == 0;
}

/* After the first of its words that is a file. */
static const char *generator_name(struct pool *pool, const char *typed)
{
    struct names words = {0};
    names_add_words(pool, &words, typed);
    for (size_t i = 0; i < words.count; i++) {
        const char *const file = basename(words.at[i]);
        if (*words.at[i] != '/' && path_exists(words.at[i]) && strcspn(file, ".,") > 0)
            return printable(pool, pool_format(pool, "%.*s", (int)strcspn(file, ".,"), file));
    }
    return "gen";
}

static bool add_generator(struct runnables *made, const char *typed, struct workloads *workloads,
                          struct error *error)
{
    struct runnable runnable;
    if (!make_runnable(made, typed, false, &runnable, error))
        return false;
    const struct workload generator = {generator_name(made->pool, typed),
                                       printable(made->pool, typed),
                                       strstr(typed, "{n}") ? &sized_axis : &unsized_axis,
                                       &command_source, .command = runnable.command};
    APPEND(made->pool, workloads->at, workloads->count, generator);
    return true;
}

static bool list_workloads(struct runnables *made, const struct options *options, bool is_check,
                           struct workloads *workloads, struct error *error)
{
    struct pool *const pool = made->pool;
    for (size_t i = 0; i < options->tests.count; i++) {
        if (!add_tests(pool, options->tests.at[i], workloads, error))
            return false;
    }
    for (size_t i = 0; i < options->inputs.count; i++) {
        if (!add_test(pool, options->inputs.at[i], basename(options->inputs.at[i]), workloads,
                      error))
            return false;
    }
    if (has_plain_commands(options))
        APPEND(pool, workloads->at, workloads->count,
               ((struct workload){DEFAULT_WORKLOAD, "", &no_axis, &text_source, .text = ""}));
    bool has_size = false;
    for (size_t i = 0; i < options->generators.count; i++) {
        if (!add_generator(made, options->generators.at[i], workloads, error))
            return false;
        has_size |= takes_size(&workloads->at[workloads->count - 1]);
    }
    if (options->sizes.count > 0 && !has_size)
        return FAIL(error, EXIT_USAGE,
                    "--size needs a --gen with {n} in it, as in 'gen.py {n} {seed}'");
    if (is_check && has_limits(limits_of(options)) && has_size && options->sizes.count == 0)
        return FAIL(error, EXIT_USAGE,
                    "a check tries n up to 10, which says nothing about a limit; add your "
                    "problem's largest n, as in --size 5,10,200000");
    struct names taken = {0};
    for (size_t i = 0; i < workloads->count; i++) {
        workloads->at[i].name = names_unused(pool, taken, workloads->at[i].name);
        names_add(pool, &taken, workloads->at[i].name);
    }
    APPEND(pool, workloads->at, workloads->count, (struct workload){0});
    return true;
}

const struct problem *problem_from_commands(struct runnables *made, const struct options *options,
                                            bool is_check, struct error *error)
{
    struct workloads workloads = {0};
    struct runnable reference = {0}, checker = {0};
    if (!list_workloads(made, options, is_check, &workloads, error) ||
        (options->reference &&
         !make_runnable(made, options->reference, false, &reference, error)) ||
        (options->checker && !make_runnable(made, options->checker, false, &checker, error)))
        return NULL;
    struct problem *const problem = pool_array(made->pool, 1, sizeof *problem);
    *problem = (struct problem){.name = "programs",
                                .summary = "",
                                .workloads = workloads.at,
                                .wording = &wording,
                                .variables = {"n"},
                                .answers_differ = has_plain_commands(options),
                                .reference = reference.command,
                                .checker = checker.command,
                                .tolerance = options->tolerance};
    return problem;
}
