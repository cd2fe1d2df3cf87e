#include "cli/command.h"

/* But not at those of a name such as "find<int, long>". */
static struct names split_at_commas(struct pool *pool, const char *value)
{
    struct names items = {0};
    char *const copy = pool_format(pool, "%s", value);
    int32_t depth = 0;
    names_add(pool, &items, copy);
    for (char *at = copy; *at; at++) {
        depth += (*at == '<' && strchr(at, '>')) - (*at == '>' && depth > 0);
        if (*at == ',' && depth == 0) {
            *at = '\0';
            names_add(pool, &items, at + 1);
        }
    }
    return items;
}

static bool set_whole(const struct option_spec *spec, const char *value, uint64_t *field,
                      struct error *error)
{
    const uint64_t most = spec->most < (double)INT64_MAX ? (uint64_t)spec->most : INT64_MAX;
    if (parse_whole(value, field) && *field >= (uint64_t)spec->least && *field <= most)
        return true;
    return FAIL(error, EXIT_USAGE, "--%s takes a whole number from %g to %" PRIu64 ", not \"%s\"",
                spec->name, spec->least, most, value);
}

static bool set_real(const struct option_spec *spec, const char *value, double *field,
                     struct error *error)
{
    char *end = NULL;
    *field = strtod(value, &end);
    if (end != value && !*end && *field >= spec->least && *field <= spec->most)
        return true;
    return FAIL(error, EXIT_USAGE, "--%s takes a number from %g to %g, not \"%s\"", spec->name,
                spec->least, spec->most, value);
}

static bool parse_size(const char *text, uint64_t *size)
{
    return parse_whole(text, size) && *size > 0 && *size <= INT64_MAX;
}

/* A single size is a range with equal ends. */
static bool add_sizes(struct pool *pool, struct names items, struct size_ranges *ranges,
                      struct error *error)
{
    for (size_t i = 0; i < items.count; i++) {
        const char *const item = items.at[i], *const dots = strstr(item, "..");
        struct size_range range;
        if (!parse_size(dots ? pool_format(pool, "%.*s", (int)(dots - item), item) : item,
                        &range.first) ||
            !parse_size(dots ? dots + 2 : item, &range.last))
            return FAIL(error, EXIT_USAGE,
                        "--size takes whole numbers above 0 with no thousands separator, as in "
                        "1000,4000 or 16..65536, not \"%s\"",
                        item);
        if (range.first > range.last)
            return FAIL(error, EXIT_USAGE, "the range of --size %s must have its smaller end first",
                        item);
        APPEND(pool, ranges->at, ranges->count, range);
    }
    return true;
}

static bool name_program(const char *name, struct program_options programs, struct error *error)
{
    if (programs.count == 0 || programs.at[programs.count - 1].name)
        return FAIL(error, EXIT_USAGE, "each --name follows the one --program that it names");
    if (!*name || strchr(name, '#'))
        return FAIL(error, EXIT_USAGE, "a --name may not be empty, or contain \"#\"");
    programs.at[programs.count - 1].name = name;
    return true;
}

bool set_option(struct pool *pool, const struct option_spec *spec, const char *value,
                struct options *options, struct error *error)
{
    void *const field = (char *)options + spec->offset;
    const char *const shown = printable(pool, value ? value : "");
    if (spec->value && same(spec->value, "COMMAND") && !*shown)
        return FAIL(error, EXIT_USAGE, "--%s needs a value", spec->name);
    switch (spec->type) {
    case OPTION_FLAG:
        *(bool *)field = true;
        break;
    case OPTION_TEXT:
        *(const char **)field = value;
        break;
    case OPTION_WHOLE:
        return set_whole(spec, shown, field, error);
    case OPTION_REAL:
        return set_real(spec, shown, field, error);
    case OPTION_CHOICE:
        *(size_t *)field = names_find(spec->choices, shown);
        return *(size_t *)field != SIZE_MAX ||
               fail_unknown(error, pool_format(pool, "choice of --%s", spec->name), shown,
                            spec->choices);
    case OPTION_LIST:
        names_add(pool, field, value);
        break;
    case OPTION_COMMA_LIST:
        names_add_all(pool, field, split_at_commas(pool, shown));
        break;
    case OPTION_SIZES:
        return add_sizes(pool, split_at_commas(pool, shown), field, error);
    case OPTION_PROGRAM:
        APPEND(pool, options->programs.at, options->programs.count,
               (struct program_option){.command = value});
        break;
    case OPTION_PROGRAM_NAME:
        return name_program(shown, options->programs, error);
    case OPTION_VARIANT:
        names_add(pool, field, spec->name);
        break;
    }
    return true;
}
