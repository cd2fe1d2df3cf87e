/* A command, and the words that the user gave it. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "problem/problem.h"
#include "support/names.h"

struct option_spec {
    const char *name;
    const char *value; /* its placeholder in the help; NULL for a flag */
    const char *help;
};

struct arguments {
    struct pool *pool;
    const struct operation *const *operations; /* all that there are; ends in NULL */
    const struct command *command;
    struct names words;           /* what is no option */
    struct names options, values; /* in the order given; a flag's value is empty */
};

struct command {
    const char *name, *usage, *summary, *example;
    const struct option_spec *options; /* ends in one with no name */
    const char *const *repeatable;     /* optional: those whose values add up; ends in NULL */
    size_t max_words;
    bool takes_variants; /* each operation's option for the published answers */
    bool passes_on;      /* every word is another parser's */
    bool (*run)(const struct arguments *arguments, struct error *error);
};

extern const struct command run_command, compare_command, plot_command, list_command, solve_command,
    draw_command, gen_command, check_command, gbench_command;

/* `argv[0]` is the command's name. */
bool arguments_parse(struct arguments *arguments, size_t argc, const char *const *argv,
                     struct error *error);

void command_help(struct text *out, const struct arguments *arguments);

/* The last value given, or NULL. */
const char *option_value(const struct arguments *arguments, const char *name);

/* Every value given. With `split`, each is a list separated by commas. */
struct names option_values(const struct arguments *arguments, const char *name, bool split);

/* Each of these leaves `*value` alone if the option is absent. */
bool option_whole(const struct arguments *arguments, const char *name, uint64_t least,
                  uint64_t most, uint64_t *value, struct error *error);
bool option_real(const struct arguments *arguments, const char *name, double least, double most,
                 double *value, struct error *error);
bool option_choice(const struct arguments *arguments, const char *name, const char *const *choices,
                   size_t count, size_t *value, struct error *error);

#endif
