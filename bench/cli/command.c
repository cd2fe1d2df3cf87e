#include <getopt.h>

#include "cli/command.h"
#include "problem/problem.h"

enum { HELP_WIDTH = 98 };
enum { PLAIN_WORD = 1, FIRST_OPTION = 256 }; /* what getopt returns */

struct option_spec *specs_of(const struct arguments *arguments, size_t *count)
{
    struct pool *const pool = arguments->pool;
    const struct command *const command = arguments->command;
    struct option_spec *specs = NULL;
    struct names variants = {0};
    APPEND(pool, specs, *count,
           ((struct option_spec){"help", NULL, "show this help", INTO(FLAG, help)}));
    for (const struct option_spec *spec = command->options; spec->name; spec++)
        APPEND(pool, specs, *count, *spec);
    for (const struct problem *const *at = built_in_problems; command->takes_variants && *at;
         at++) {
        const struct text_format *const text = (*at)->text;
        if (!text->variant || names_have(variants, text->variant))
            continue;
        const char *const help = pool_format(pool, "%s: %s", (*at)->name, text->variant_summary);
        APPEND(pool, specs, *count,
               ((struct option_spec){text->variant, NULL, help, INTO(VARIANT, variants)}));
        names_add(pool, &variants, text->variant);
    }
    return specs;
}

void command_help(struct text *out, const struct arguments *arguments)
{
    struct pool *const pool = out->pool;
    const struct command *const command = arguments->command;
    size_t count = 0;
    const struct option_spec *const specs = specs_of(arguments, &count);
    text_add(out, "usage: walkbench %s %s\n\n%s\n\n", command->name, command->usage,
             command->summary);
    FOR_EACH (const struct option_spec, at, specs, count) {
        const char *const usage = pool_format(pool, "%s %s", at->name, at->value ? at->value : "");
        if (at->heading)
            text_add(out, "\n%s:\n", at->heading);
        text_add(out, "  %s\n",
                 wrapped(pool, pool_format(pool, "--%-20s %s", usage, at->help), HELP_WIDTH,
                         pool_format(pool, "%25s", "")));
    }
    text_add(out, "\nexample: walkbench %s %s\n", command->name, command->example);
}

/* Of an option that takes one value the last wins, so that a script can override its defaults. */
static bool add_option(struct arguments *arguments, const struct option_spec *spec,
                       const char *value, struct error *error)
{
    struct pool *const pool = arguments->pool;
    const char *earlier = value;
    for (size_t i = 0; spec->type < OPTION_LIST && i < arguments->given.count; i++) {
        if (same(arguments->given.at[i], spec->name))
            earlier = arguments->values.at[i];
    }
    if (value && !same(earlier, value))
        note("--%s takes one value, so \"%s\" replaces \"%s\"", spec->name, printable(pool, value),
             printable(pool, earlier));
    names_add(pool, &arguments->given, spec->name);
    names_add(pool, &arguments->values, value);
    return set_option(pool, spec, value, &arguments->options, error);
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
        names_add(pool, &known, pool_format(pool, "--%s", specs[i].name));
    return fail_unknown(error, "option",
                        optopt ? pool_format(pool, "-%c", optopt)
                               : pool_format(pool, "%.*s", (int)strcspn(word, "="), word),
                        known);
}

/* An option such as "--input FILE..." takes the words after it, but for operations. */
static bool takes_word(const struct option_spec *spec, const char *word)
{
    for (const struct problem *const *at = built_in_problems; *at; at++) {
        if (same((*at)->name, word))
            return false;
    }
    return spec->value && strstr(spec->value, "...");
}

static bool is_option(const struct option_spec *specs, size_t count, const char *word)
{
    for (size_t i = 0; i < count && starts_with(word, "--"); i++) {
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
    const struct option_spec *const help = specs, *latest = help;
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
        }
        if (found == PLAIN_WORD && !takes_word(latest, optarg))
            names_add(arguments->pool, &arguments->options.words, optarg);
        else if (!add_option(arguments, latest, latest->value ? optarg : NULL, error))
            return false;
    }
    for (size_t i = (size_t)optind; i < argc; i++)
        names_add(arguments->pool, &arguments->options.words, argv[i]);
    return true;
}

static void pass_on_words(struct arguments *arguments, size_t argc, const char *const *argv)
{
    for (size_t i = 1; i < argc; i++) {
        arguments->options.help |= same(argv[i], "--help") || same(argv[i], "-h");
        names_add(arguments->pool, &arguments->options.words, argv[i]);
    }
}

bool arguments_parse(struct arguments *arguments, size_t argc, const char *const *argv,
                     struct error *error)
{
    const struct command *const command = arguments->command;
    arguments->options = default_options;
    if (command->passes_on)
        pass_on_words(arguments, argc, argv);
    else if (!parse_options(arguments, argc, argv, error))
        return false;
    if (arguments->options.words.count > command->max_words)
        return FAIL(error, EXIT_USAGE, "\"%s\" is one word too many; usage: walkbench %s %s",
                    printable(arguments->pool, arguments->options.words.at[command->max_words]),
                    command->name, command->usage);
    return true;
}
