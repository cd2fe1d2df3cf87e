#include "cli/command.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "support/unicode.h"

enum { PLAIN_WORD = 1, FIRST_OPTION = 256 }; /* what getopt returns */

static struct option_spec *specs_of(const struct arguments *arguments, size_t *count)
{
    struct pool *const pool = arguments->pool;
    const struct command *const command = arguments->command;
    const struct operation *const *const operations = arguments->operations;
    struct option_spec *specs = NULL;
    struct names variants = {0};
    for (const struct option_spec *spec = command->options; spec && spec->name; spec++)
        APPEND(pool, specs, *count, *spec);
    for (size_t i = 0; command->takes_variants && operations[i]; i++) {
        const struct operation *const operation = operations[i];
        if (operation->extension->variant &&
            names_find(variants, operation->extension->variant) == SIZE_MAX) {
            const struct option_spec spec = {operation->extension->variant, NULL,
                                             pool_format(pool, "%s: %s", operation->name,
                                                         operation->extension->variant_summary)};
            APPEND(pool, specs, *count, spec);
            APPEND(pool, variants.at, variants.count, operation->extension->variant);
        }
    }
    APPEND(pool, specs, *count, ((struct option_spec){"help", NULL, "show this help"}));
    return specs;
}

void command_help(struct text *out, const struct arguments *arguments)
{
    const struct command *const command = arguments->command;
    size_t count = 0;
    const struct option_spec *const specs = specs_of(arguments, &count);
    text_add(out, "usage: walkbench %s %s\n\n%s\n\n", command->name, command->usage,
             command->summary);
    for (size_t i = 0; i < count; i++)
        text_add(
            out, "  --%-20s %s\n",
            pool_format(out->pool, "%s %s", specs[i].name, specs[i].value ? specs[i].value : ""),
            specs[i].help);
    text_add(out, "\nexample: walkbench %s %s\n", command->name, command->example);
}

static void add_option(struct arguments *arguments, const char *name, const char *value)
{
    APPEND(arguments->pool, arguments->options.at, arguments->options.count, name);
    APPEND(arguments->pool, arguments->values.at, arguments->values.count, value ? value : "");
}

static bool refuse_option(struct pool *pool, const struct option_spec *specs, size_t count,
                          const char *word, struct error *error)
{
    if (optopt >= FIRST_OPTION) {
        const struct option_spec *const spec = &specs[optopt - FIRST_OPTION];
        return FAIL(error, EXIT_USAGE, "--%s %s", spec->name,
                    spec->value ? "needs a value" : "takes no value");
    }
    struct names known = {0};
    for (size_t i = 0; i < count; i++)
        APPEND(pool, known.at, known.count, pool_format(pool, "--%s", specs[i].name));
    return fail_unknown(error, "option",
                        optopt ? pool_format(pool, "-%c", optopt)
                               : pool_format(pool, "%.*s", (int)strcspn(word, "="), word),
                        known);
}

/* An option such as "--input FILE..." takes the words after it, but for operations. */
static bool takes_word(const struct arguments *arguments, const struct option_spec *spec,
                       const char *word)
{
    for (const struct operation *const *at = arguments->operations; *at; at++) {
        if (same((*at)->name, word))
            return false;
    }
    return spec->value && strstr(spec->value, "...");
}

static void add_word(struct arguments *arguments, const char *word)
{
    APPEND(arguments->pool, arguments->words.at, arguments->words.count, word);
}

static bool is_repeatable(const struct command *command, const char *name)
{
    for (const char *const *at = command->repeatable; at && *at; at++) {
        if (same(*at, name))
            return true;
    }
    return false;
}

/* The last value wins, so that a script can override its own defaults. */
static void note_overridden(const struct arguments *arguments, const char *name, const char *value)
{
    const char *const earlier = option_value(arguments, name);
    if (earlier && value && !same(earlier, value) && !is_repeatable(arguments->command, name))
        note("--%s takes one value, so \"%s\" replaces \"%s\"", name,
             printable(arguments->pool, value), printable(arguments->pool, earlier));
}

static bool is_option(const struct option_spec *specs, size_t count, const char *word)
{
    for (size_t i = 0; i < count && strncmp(word, "--", 2) == 0; i++) {
        if (same(word + 2, specs[i].name))
            return true;
    }
    return false;
}

static bool parse_options(struct arguments *arguments, size_t argc, const char *const *argv,
                          struct error *error)
{
    size_t count = 0;
    const struct option_spec *const specs = specs_of(arguments, &count);
    struct option *const table = pool_array(arguments->pool, count + 1, sizeof *table);
    for (size_t i = 0; i < count; i++)
        table[i] = (struct option){.name = specs[i].name,
                                   .has_arg = specs[i].value ? required_argument : no_argument,
                                   .val = FIRST_OPTION + (int)i};
    const struct option_spec *const help = &specs[count - 1], *latest = help;
    optind = 0;
    opterr = 0;
    for (;;) {
        /* The leading "-" keeps the words in order, so getopt never writes to `argv`. */
        const int found = getopt_long((int)argc, (char *const *)argv, "-h", table, NULL);
        if (found == -1)
            break;
        if (found == '?')
            return refuse_option(arguments->pool, specs, count, argv[optind - 1], error);
        if (found != PLAIN_WORD) {
            latest = found == 'h' ? help : &specs[found - FIRST_OPTION];
            if (optarg == argv[optind - 1] && is_option(specs, count, optarg))
                return FAIL(error, EXIT_USAGE, "--%s needs a value before %s", latest->name,
                            optarg);
            note_overridden(arguments, latest->name, optarg);
        }
        if (found != PLAIN_WORD || takes_word(arguments, latest, optarg))
            add_option(arguments, latest->name, optarg);
        else
            add_word(arguments, optarg);
    }
    for (size_t i = (size_t)optind; i < argc; i++)
        add_word(arguments, argv[i]);
    return true;
}

static void pass_on_words(struct arguments *arguments, size_t argc, const char *const *argv)
{
    for (size_t i = 1; i < argc; i++) {
        if (same(argv[i], "--help") || same(argv[i], "-h"))
            add_option(arguments, "help", NULL);
        add_word(arguments, argv[i]);
    }
}

bool arguments_parse(struct arguments *arguments, size_t argc, const char *const *argv,
                     struct error *error)
{
    const struct command *const command = arguments->command;
    if (command->passes_on)
        pass_on_words(arguments, argc, argv);
    else if (!parse_options(arguments, argc, argv, error))
        return false;
    if (arguments->words.count > command->max_words)
        return FAIL(error, EXIT_USAGE, "\"%s\" is one word too many; usage: walkbench %s %s",
                    printable(arguments->pool, arguments->words.at[command->max_words]),
                    command->name, command->usage);
    return true;
}

struct names option_values(const struct arguments *arguments, const char *name, bool split)
{
    struct names values = {0};
    for (size_t i = 0; i < arguments->options.count; i++) {
        char *rest = same(arguments->options.at[i], name)
                         ? pool_format(arguments->pool, "%s", arguments->values.at[i])
                         : NULL;
        while (rest) {
            const char *const item = strsep(&rest, split ? "," : "");
            APPEND(arguments->pool, values.at, values.count, item);
        }
    }
    return values;
}

const char *option_value(const struct arguments *arguments, const char *name)
{
    const struct names values = option_values(arguments, name, false);
    return values.count ? values.at[values.count - 1] : NULL;
}

bool option_whole(const struct arguments *arguments, const char *name, uint64_t least,
                  uint64_t most, uint64_t *value, struct error *error)
{
    const char *const given = option_value(arguments, name);
    if (!given)
        return true;
    if (!parse_whole(given, value) || *value < least || *value > most)
        return FAIL(error, EXIT_USAGE,
                    "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\"", name,
                    least, most, printable(arguments->pool, given));
    return true;
}

bool option_real(const struct arguments *arguments, const char *name, double least, double most,
                 double *value, struct error *error)
{
    const char *const given = option_value(arguments, name);
    if (!given)
        return true;
    char *end = NULL;
    *value = strtod(given, &end);
    if (end != given && !*end && *value >= least && *value <= most)
        return true;
    return FAIL(error, EXIT_USAGE, "--%s takes a number from %g to %g, not \"%s\"", name, least,
                most, printable(arguments->pool, given));
}

bool option_choice(const struct arguments *arguments, const char *name, const char *const *choices,
                   size_t count, size_t *value, struct error *error)
{
    const char *const given = option_value(arguments, name);
    const struct names known = {(const char **)choices, count};
    if (!given)
        return true;
    *value = names_find(known, given);
    if (*value == SIZE_MAX)
        return fail_unknown(error, pool_format(arguments->pool, "choice of --%s", name), given,
                            known);
    return true;
}
