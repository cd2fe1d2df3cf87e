#include "problem/load.h"

/* The inputs of a case have this many items together, since a sample uses each only once. */
enum { ITEMS = 100000 };
enum { BUDGET_SECONDS = 14, DEFAULT_ANSWER_BYTES = 64 };

static const uint64_t default_sizes[] = {4, 16, 64, 250, 1000, 4000, 16000, 64000, 0};
static const uint64_t full_sizes[] = {
    2,    4,     8,     16,    32,     64,     125,    250,     500,     1000,    2000, 4000,
    8000, 16000, 32000, 64000, 125000, 250000, 500000, 1000000, 2000000, 4000000, 0};

static const struct wording wording = {
    .other_memory = "its answer differs",
    .wrote_input = "it wrote to its input, which is read-only unless the problem is .in_place "
                   "(copying a shared_ptr writes too, so take that by reference)",
    .wrote_outside = "it wrote outside its answer; .answer_bytes gives it more room",
    .after_two_answers = ", or its answer holds a pointer or a NaN and needs .is_right",
    .after_hang = "; if it is only slow, raise --timeout, or give it a .claim or a .largest",
};

static uint32_t inputs_at(uint64_t size)
{
    const uint64_t inputs = 1 + (ITEMS - 1) / size;
    return inputs < MAX_INPUTS ? (uint32_t)inputs : MAX_INPUTS;
}

static size_t default_answer_bytes(size_t n)
{
    (void)n;
    return DEFAULT_ANSWER_BYTES;
}

static enum wb_status call_one(struct calls *calls, void *input)
{
    ((const struct wb_strategy *)calls->callee)->function(input, calls->n, calls->answer.memory);
    return WB_OK;
}

static enum wb_status call_and_release(struct calls *calls, void *input)
{
    (void)call_one(calls, input);
    calls->release(calls->answer.memory, calls->n);
    return WB_OK;
}

static enum wb_status call(struct calls *calls, uint64_t count)
{
    if (calls->release)
        return call_in_turn(calls, count, call_and_release);
    return call_in_turn(calls, count, call_one);
}

static void *prepare(const void *callee, const void *input, size_t n)
{
    const struct wb_strategy *const strategy = callee;
    return strategy->prepare ? strategy->prepare(input, n) : NULL;
}

static uintptr_t entry_of(const void *callee)
{
    return (uintptr_t)((const struct wb_strategy *)callee)->function;
}

/* Commas separate the names of --strategy, and "#" marks a second copy. */
static bool is_name(const char *name)
{
    return name && *name && !strpbrk(name, "#,");
}

/* Puts the name of what is at fault before the message. */
static bool fail_in(struct error *error, const char *kind, const char *name, const char *message)
{
    if (!name)
        return FAIL(error, EXIT_USAGE, "a %s: %s", kind, message);
    return FAIL(error, EXIT_USAGE, "%s \"%s\": %s", kind, name, message);
}

static bool read_sizes(struct pool *pool, const size_t *given, struct axis *axis,
                       struct error *error)
{
    uint64_t *const sizes = pool_array(pool, WB_LIST_LENGTH, sizeof *sizes);
    for (size_t i = 0; i < WB_LIST_LENGTH; i++) {
        sizes[i] = given[i];
        if (sizes[i] > INT64_MAX ||
            (sizes[i] && i > 0 && (!sizes[i - 1] || sizes[i] <= sizes[i - 1])))
            return FAIL(error, EXIT_USAGE, "the .sizes must ascend from 1 or more");
    }
    *axis = (struct axis){.name = "n",
                          .is_symbol = true,
                          .unit = "item",
                          .unit_power = 1,
                          .largest = INT64_MAX,
                          .has_fixed_sizes = *sizes > 0,
                          .default_sizes = *sizes ? sizes : default_sizes,
                          .full_sizes = *sizes ? sizes : full_sizes,
                          .inputs = inputs_at};
    return true;
}

static bool read_workloads(struct pool *pool, const struct wb_problem *given,
                           struct problem *problem, struct error *error)
{
    struct axis *const axis = pool_array(pool, 1, sizeof *axis);
    struct workload *next = pool_array(pool, WB_LIST_LENGTH, sizeof *next);
    problem->workloads = next;
    problem->file_axis = axis;
    if (!read_sizes(pool, given->sizes, axis, error))
        return false;
    FOR_EACH (const struct wb_workload, at, given->workloads, WB_LIST_LENGTH) {
        if (!at->name && !at->make && !at->summary)
            continue;
        if (!is_name(at->name) || !at->make)
            return fail_in(error, "workload", at->name,
                           "it needs a .name without \"#\" or \",\", and a .make");
        if (workload_named(problem, at->name))
            return FAIL(error, EXIT_USAGE, "two workloads are named \"%s\"", at->name);
        *next++ = (struct workload){at->name, at->summary ? at->summary : "", axis, &maker_source,
                                    .make = at->make};
    }
    const bool has_workloads = next > problem->workloads;
    if (given->make && has_workloads)
        return FAIL(error, EXIT_USAGE, "it has both a .make and .workloads; give one of them");
    if (given->make)
        *next = (struct workload){DEFAULT_WORKLOAD, "", axis, &maker_source, .make = given->make};
    else if (!has_workloads && !given->read)
        return FAIL(error, EXIT_USAGE, "it needs a .make, or .workloads, or a .read");
    return true;
}

static bool read_strategy(const struct wb_strategy *given, struct strategy *strategy,
                          struct error *error)
{
    const struct names classes = {(const char **)growth_names, GROWTH_CLASSES};
    const size_t claimed = given->claim ? names_find(classes, given->claim) : NO_CLAIM;
    if (!is_name(given->name) || !given->function)
        return FAIL(error, EXIT_USAGE, "it needs a .name without \"#\" or \",\", and a .function");
    if (claimed == SIZE_MAX)
        return fail_unknown(error, "class for a .claim", given->claim, classes);
    *strategy = (struct strategy){.name = given->name,
                                  .info = {.name = given->name,
                                           .summary = given->summary ? given->summary : "",
                                           .time = {(enum wb_growth)claimed, "n"},
                                           .space = {NO_CLAIM, "n"},
                                           .largest = given->largest},
                                  .callee = given};
    return true;
}

static bool read_strategies(struct pool *pool, const struct wb_strategy *given,
                            struct strategies *strategies, struct error *error)
{
    size_t count = WB_LIST_LENGTH;
    while (count > 0 && !given[count - 1].name && !given[count - 1].function)
        count--;
    if (count == 0)
        return FAIL(error, EXIT_USAGE, "it needs .strategies, as in {{\"name\", function}}");
    for (size_t i = 0; i < count; i++) {
        struct strategy strategy;
        if (!read_strategy(&given[i], &strategy, error))
            return fail_in(error, "strategy", given[i].name, error->message);
        if (strategies_find(*strategies, given[i].name))
            return FAIL(error, EXIT_USAGE, "two strategies are named \"%s\"", given[i].name);
        APPEND(pool, strategies->at, strategies->count, strategy);
    }
    return true;
}

static bool read_problem(struct pool *pool, const struct wb_problem *given, struct problem *problem,
                         struct error *error)
{
    const size_t last = WB_LIST_LENGTH - 1;
    if (!is_name(given->name))
        return FAIL(error, EXIT_USAGE, "it needs a .name without \"#\" or \",\"");
    /* A compiler only warns of a list that is too long, and drops the rest. */
    if (given->strategies[last].name || given->workloads[last].name || given->sizes[last])
        return FAIL(error, EXIT_USAGE, ".strategies, .workloads and .sizes each hold at most %zu",
                    last);
    for (size_t i = 0; i < last; i++) {
        if (given->strategies[i].prepare)
            problem->prepare = prepare;
    }
    problem->entry_of = entry_of;
    if (problem->prepare && given->in_place)
        return FAIL(error, EXIT_USAGE,
                    ".prepare does not go with .in_place; a call may write to what was prepared");
    if (given->answers_differ && given->is_right)
        return FAIL(error, EXIT_USAGE,
                    "it has both .answers_differ and .is_right; give one of them");
    if ((given->score.name || given->score.function) &&
        !(given->score.name && *given->score.name && given->score.function))
        return FAIL(error, EXIT_USAGE,
                    "its .score needs a name and a function, as in {\"size\", f}");
    problem->answers_differ |= given->score.function && !given->is_right && !given->digest;
    return read_workloads(pool, given, problem, error) &&
           read_strategies(pool, given->strategies, &problem->strategies, error);
}

struct problem *problem_from_file(struct pool *pool, const struct wb_problem *given,
                                  struct error *error)
{
    struct problem *const problem = pool_array(pool, 1, sizeof *problem);
    *problem = (struct problem){.name = given->name,
                                .summary = given->summary ? given->summary : "",
                                .wording = &wording,
                                .budget = BUDGET_SECONDS,
                                .variables = {"n"},
                                .call = call,
                                .in_place = given->in_place,
                                .answer_bytes = given->answer_bytes,
                                .is_right = given->is_right,
                                .release = given->release,
                                .digest = given->digest,
                                .agree = given->agree,
                                .answers_differ = given->answers_differ,
                                .read = given->read,
                                .score = given->score,
                                .items = given->items,
                                .bytes = given->bytes};
    if (!given->answer_bytes && !given->in_place)
        problem->answer_bytes = default_answer_bytes;
    if (read_problem(pool, given, problem, error))
        return problem;
    (void)fail_in(error, "problem", given->name, error->message);
    return NULL;
}
