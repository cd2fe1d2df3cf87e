#include "cli/programs.h"

#include <stdlib.h>
#include <string.h>

#include "cli/selection.h"
#include "execute/worker/program_caller.h"
#include "support/files.h"
#include "support/unicode.h"

bool select_program(const struct arguments *arguments, struct program *program, struct error *error)
{
    program->files = option_value(arguments, "files");
    if (option_value(arguments, "problem") || option_value(arguments, "add"))
        return FAIL(error, EXIT_USAGE, "--program does not go with --problem or --add");
    if (!select_first_operation(arguments, &program->operation, error))
        return false;
    if (!select_variant(arguments, program->operation, &program->variant, error))
        return false;
    if (arguments->words.count > 1)
        return FAIL(error, EXIT_USAGE,
                    "--program takes one operation; put a command of several words in quotes");
    if (!program->operation->extension->judge)
        return FAIL(error, EXIT_USAGE, "%s has no judge to check a program against",
                    program->operation->name);
    if (program->files && (!*program->files || strchr(program->files, '/')))
        return FAIL(error, EXIT_USAGE,
                    "--files takes a plain name, such as the \"mowing\" of mowing.in");
    return true;
}

bool expect_no_program_options(const struct arguments *arguments, struct error *error)
{
    struct names options = {0};
    APPEND(arguments->pool, options.at, options.count, "name");
    APPEND(arguments->pool, options.at, options.count, "files");
    APPEND(arguments->pool, options.at, options.count, "no-limits");
    for (const struct operation *const *at = arguments->operations; *at; at++) {
        if ((*at)->extension->variant)
            APPEND(arguments->pool, options.at, options.count, (*at)->extension->variant);
    }
    for (size_t i = 0; i < options.count; i++) {
        if (option_value(arguments, options.at[i]))
            return FAIL(error, EXIT_USAGE, "--%s goes with --program", options.at[i]);
    }
    return true;
}

struct named_command {
    const char *name, *summary, *command;
};

struct named_commands {
    struct named_command *at;
    size_t count;
};

static bool list_programs(const struct arguments *arguments, struct named_commands *list,
                          struct error *error)
{
    struct named_command *unnamed = NULL;
    for (size_t i = 0; i < arguments->options.count; i++) {
        const char *const option = arguments->options.at[i], *const value = arguments->values.at[i];
        if (!same(option, "program") && !same(option, "name"))
            continue;
        if (!*value)
            return FAIL(error, EXIT_USAGE, "--%s needs a value", option);
        if (same(option, "program")) {
            const char *const shown = printable(arguments->pool, value);
            APPEND(arguments->pool, list->at, list->count,
                   ((struct named_command){shown, shown, value}));
            unnamed = &list->at[list->count - 1];
        } else if (!unnamed) {
            return FAIL(error, EXIT_USAGE, "each --name follows the one --program that it names");
        } else if (strchr(value, '#')) {
            return FAIL(error, EXIT_USAGE, "a --name may not contain \"#\"");
        } else {
            unnamed->name = printable(arguments->pool, value);
            unnamed = NULL;
        }
    }
    return true;
}

/* Like races like, so a built-in strategy runs as a whole `walkbench solve`. */
static bool list_built_in(const struct arguments *arguments, const struct program *place,
                          const struct strategy *strategy, struct named_commands *list,
                          struct error *error)
{
    struct pool *const pool = arguments->pool;
    if (is_yardstick(strategy))
        return FAIL(error, EXIT_USAGE, "%s is only a yardstick, and does not race programs",
                    strategy->name);
    char *const self = realpath("/proc/self/exe", NULL);
    if (!self)
        return fail_on_file(error, "find", "walkbench itself");
    struct text command = {.pool = pool};
    text_add(&command, "exec %s solve %s --strategy %s", shell_word(pool, self),
             place->operation->name, strategy->info->name);
    free(self);
    if (place->variant)
        text_add(&command, " --%s", place->operation->extension->variant);
    if (option_value(arguments, "threads"))
        text_add(&command, " --threads %s", option_value(arguments, "threads"));
    if (option_value(arguments, "no-simd"))
        text_add(&command, " --no-simd");
    if (place->files)
        text_add(&command, " <%s.in >%s.out", shell_word(pool, place->files),
                 shell_word(pool, place->files));
    const struct named_command built_in = {
        .name = strategy->name,
        .summary = pool_format(pool, "%s, as a whole walkbench solve", strategy->info->summary),
        .command = command.at};
    APPEND(pool, list->at, list->count, built_in);
    return true;
}

static bool copy_text(char *to, size_t room, const char *text)
{
    return snprintf(to, room, "%s", text ? text : "") < (int)room;
}

static bool add_program(struct pool *pool, const struct program *place, struct named_command named,
                        struct operation_plan *planned, struct error *error)
{
    struct packed_program *const packed = pool_array(pool, 1, sizeof *packed);
    if (!copy_text(packed->command, sizeof packed->command, named.command) ||
        !copy_text(packed->folder, sizeof packed->folder, place->folder) ||
        !copy_text(packed->files, sizeof packed->files, place->files))
        return FAIL(error, EXIT_USAGE,
                    "a command must be under %d bytes, and --files a file's name",
                    MAX_COMMAND_BYTES);
    const struct wb_claim none = {NO_CLAIM, planned->operation->extension->variables[0]};
    struct wb_info *const info = pool_array(pool, 1, sizeof *info);
    *info =
        (struct wb_info){.name = named.name, .summary = named.summary, .time = none, .space = none};
    struct strategy strategy = {.name = named.name, .info = info, .role = ROLE_PROGRAM};
    strategy.timed.worker = worker_of(planned->operation);
    if (!module_keep(packed, sizeof *packed, &strategy.timed.program, error))
        return false;
    plan_add_strategy(pool, planned, strategy);
    return true;
}

/* A mistyped command is bad usage, and no crash. The shell says so at once, so the wait is short.
 */
static bool expect_to_start(struct pool *pool, struct program program, const char *command,
                            struct error *error)
{
    program.command = command;
    program.timeout = 1;
    struct attempt attempt;
    return program_try(pool, &program, program.operation->extension->judge->edge_case(pool, 0),
                       &attempt, error);
}

static void keep_within_limits(struct operation_plan *planned, uint64_t seed)
{
    size_t workloads = 0;
    for (size_t w = 0; w < planned->workload_count; w++) {
        struct workload_plan kept = planned->workloads[w];
        kept.size_count = 0;
        for (size_t i = 0; i < planned->workloads[w].size_count; i++) {
            if (kept.workload->text ||
                judge_allows(planned->operation, kept.workload, kept.sizes[i], seed))
                kept.sizes[kept.size_count++] = kept.sizes[i];
        }
        if (kept.size_count > 0)
            planned->workloads[workloads++] = kept;
    }
    planned->workload_count = workloads;
}

/* Start-up time is that on the smallest input, so a race always has one. */
static void add_smallest_input(struct pool *pool, struct operation_plan *planned)
{
    const uint64_t smallest = planned->operation->extension->judge->race_sizes[0];
    const struct workload *const first = planned->operation->workloads;
    struct workload_plan *home = NULL;
    for (struct workload_plan *at = planned->workloads;
         at < planned->workloads + planned->workload_count; at++) {
        if (!home && !at->workload->text && at->workload->axis == first->axis)
            home = at;
    }
    if (!home) {
        APPEND(pool, planned->workloads, planned->workload_count,
               (struct workload_plan){.workload = first});
        home = &planned->workloads[planned->workload_count - 1];
    }
    if (home->size_count > 0 && home->sizes[0] <= smallest)
        return;
    uint64_t *const sizes = pool_array(pool, home->size_count + 1, sizeof *sizes);
    sizes[0] = smallest;
    for (size_t i = 0; i < home->size_count; i++)
        sizes[i + 1] = home->sizes[i];
    home->sizes = sizes;
    home->size_count++;
}

static const uint64_t *race_sizes(const struct operation *operation, const struct axis *axis)
{
    (void)axis;
    return operation->extension->judge->race_sizes;
}

bool plan_programs(const struct arguments *arguments, struct plan *plan, struct program *place,
                   struct error *error)
{
    struct pool *const pool = arguments->pool;
    const bool has_no_limits = option_value(arguments, "no-limits");
    if (!select_program(arguments, place, error))
        return false;
    if (!select_plan(arguments, has_no_limits ? wide_sizes : race_sizes, plan, error))
        return false;
    struct operation_plan *const planned = plan->operations;
    struct named_commands list = {0};
    for (size_t i = 0; option_value(arguments, "strategy") && i < planned->chosen; i++) {
        if (!list_built_in(arguments, place, &planned->strategies.at[i], &list, error))
            return false;
    }
    if (!list_programs(arguments, &list, error))
        return false;
    /* The folder for --files is laid out for whichever command reaches furthest up. */
    struct text commands = {.pool = pool};
    for (size_t i = 0; i < list.count; i++)
        text_add(&commands, "%s\n", list.at[i].command);
    place->command = commands.at;
    if (!program_open(pool, place, error))
        return false;
    planned->strategies = (struct strategies){0};
    for (size_t i = 0; i < list.count; i++) {
        if (!add_program(pool, place, list.at[i], planned, error))
            return false;
        if (!expect_to_start(pool, *place, list.at[i].command, error))
            return false;
    }
    if (!has_no_limits && !option_value(arguments, "size"))
        keep_within_limits(planned, plan->seed);
    if (planned->workload_count == 0)
        return FAIL(error, EXIT_USAGE,
                    "those workloads lie outside the judge's limits; add --no-limits or --size");
    add_smallest_input(pool, planned);
    plan->has_programs = true;
    plan->variant = place->variant;
    return true;
}
