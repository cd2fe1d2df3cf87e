/* Commands and their options. */
#pragma once

#include "plan/options.h"

/* command.c: a command, and how its words become typed options. */

/* What an option's value becomes. Those from OPTION_LIST on may be repeated, and then add up. */
enum option_type {
    OPTION_FLAG,
    OPTION_TEXT,
    OPTION_WHOLE,
    OPTION_REAL,
    OPTION_CHOICE,
    OPTION_LIST,
    OPTION_COMMA_LIST,
    OPTION_SIZES,
    OPTION_PROGRAM,
    OPTION_PROGRAM_NAME,
    OPTION_VARIANT,
};

struct option_spec {
    const char *name;
    const char *value; /* its placeholder in the help; NULL for a flag */
    const char *help;
    enum option_type type;
    size_t offset; /* of its field in struct options */
    double least, most;
    struct names choices;
    const char *heading; /* of the group that it starts in the help, or NULL */
};

/* Each ends an option_spec. */
#define INTO(kind, field) .type = OPTION_##kind, .offset = offsetof(struct options, field)
#define WITHIN(kind, field, from, to) INTO(kind, field), .least = (from), .most = (to)
#define AMONG(field, list) INTO(CHOICE, field), .choices = {(const char **)(list), COUNT_OF(list)}

struct arguments {
    struct pool *pool;
    const struct command *command;
    struct options options;
    struct names given, values; /* each option as it was typed, in order; a flag's value is NULL */
};

struct command {
    const char *name, *usage, *summary, *example;
    const struct option_spec *options; /* ends in one with no name */
    size_t max_words;
    bool takes_variants; /* each operation's option for the published answers */
    bool passes_on;      /* every word is another parser's */
    bool (*run)(const struct arguments *arguments, struct error *error);
};

extern const struct command run_command, compare_command, plot_command, list_command, solve_command,
    draw_command, gen_command, check_command, gbench_command, new_command;

/* `argv[0]` is the command's name. */
bool arguments_parse(struct arguments *arguments, size_t argc, const char *const *argv,
                     struct error *error);

/* All the options of the command, --help too. */
struct option_spec *specs_of(const struct arguments *arguments, size_t *count);

void command_help(struct text *out, const struct arguments *arguments);

/* values.c: turns the value of one option into its field of the options. */

/* `value` is NULL for a flag. */
bool set_option(struct pool *pool, const struct option_spec *spec, const char *value,
                struct options *options, struct error *error);

/* manual.c: the man page and the shells' completion, from the same tables as --help. */

/* `form` is "man", "bash" or "zsh". False, with nothing added, for any other. `commands` ends in
 * NULL. */
bool add_manual(struct text *out, const char *form, const struct command *const *commands);
