#include "plan/plan.h"

static bool list_settings(struct pool *pool, struct names typed, struct builder *builder,
                          struct error *error)
{
    if (!parse_dimensions(pool, "--tune", typed, &builder->macros, error))
        return false;
    const struct dimensions macros = builder->macros;
    for (size_t i = 0; i < count_combinations(macros); i++) {
        const char *const label = names_joined(pool, settings_in(pool, macros, i), "/");
        add_build_record(
            pool, &builder->records,
            (struct build_record){BUILD_SETTING, SIDE_PRESENT, .label = label,
                                  .value = macros.count > 1 ? label : value_in(macros, i, 0),
                                  .subject = macros.count > 1 ? "" : macros.at->name});
    }
    return builder->records.count > 1 ||
           FAIL(error, EXIT_USAGE, "--tune needs two values or more, as in CUTOFF=8,16,32");
}

static void add_bases(struct pool *pool, enum build_kind kind, struct names typed,
                      struct build_records *builds)
{
    for (size_t i = 0; i < typed.count; i++)
        add_build_record(pool, builds,
                         (struct build_record){kind, SIDE_BASE,
                                               .label = printable(pool, typed.at[i]),
                                               .value = typed.at[i]});
}

const char *range_of(const struct options *options)
{
    for (size_t i = 0; i < options->revisions.count; i++) {
        if (strstr(options->revisions.at[i], ".."))
            return options->revisions.at[i];
    }
    return NULL;
}

static bool list_records(struct pool *pool, const struct options *options,
                         struct build_records *builds, struct error *error)
{
    if (range_of(options) && options->commits.count == 0)
        return list_commits(pool, range_of(options), builds, error);
    if (range_of(options)) {
        for (size_t i = 0; i < options->commits.count; i++)
            add_build_record(pool, builds, options->commits.at[i]);
        return true;
    }
    if (options->suites.count > 1) {
        add_bases(pool, BUILD_READY_MADE, options->suites, builds);
        builds->at[builds->count - 1].side = SIDE_PRESENT;
        return true;
    }
    add_bases(pool, BUILD_REVISION, options->revisions, builds);
    add_build_record(pool, builds, (struct build_record){BUILD_PLAIN, .label = "present"});
    add_bases(pool, BUILD_COMPILER, options->compilers, builds);
    return true;
}

/* What sets a build of each kind apart. */
static struct build build_for(const struct builder *builder, struct build_record *record,
                              struct build build)
{
    build.record = record;
    if (record->kind == BUILD_REVISION || record->kind == BUILD_COMMIT)
        build.revision = record->value;
    if (record->kind == BUILD_COMPILER)
        build.compiler_command = record->value;
    if (record->kind == BUILD_SETTING)
        build.settings = settings_in(build.pool, builder->macros, record->place);
    if (record->kind == BUILD_READY_MADE)
        build.suite_command = record->value;
    return build;
}

bool list_builds(struct pool *pool, const struct options *options, bool is_timed,
                 struct builder *builder, struct error *error)
{
    *builder = (struct builder){0};
    if (options->tunes.count > 0 ? !list_settings(pool, options->tunes, builder, error)
                                 : !list_records(pool, options, &builder->records, error))
        return false;
    const uint64_t rounds = is_timed ? options->rounds : 1;
    const struct build shared = {.pool = pool,
                                 .cflags = options->cflags,
                                 .command = options->build,
                                 .suite_command = options->suites.at ? *options->suites.at : NULL,
                                 .timeout = options->timeout,
                                 .most_rounds = rounds > 0 ? rounds : UINT64_MAX,
                                 .counts_work = is_timed,
                                 .is_compared = builder->records.count > 1,
                                 .needs_repository = options->revisions.count > 0};
    builder->builds = pool_array(pool, builder->records.count, sizeof *builder->builds);
    for (size_t i = 0; i < builder->records.count; i++)
        builder->builds[i] = build_for(builder, &builder->records.at[i], shared);
    return true;
}

static bool differ_only_in(const struct build *one, const struct build *other, size_t macro)
{
    bool only = true;
    for (size_t i = 0; i < one->settings.count; i++)
        only &= same(one->settings.at[i], other->settings.at[i]) == (i != macro);
    return only;
}

const char *find_idle_macro(const struct builder *builder)
{
    for (size_t i = 0; i < builder->macros.count; i++) {
        bool is_idle = builder->macros.at[i].values.count > 1;
        FOR_EACH (const struct build, one, builder->builds, builder->records.count) {
            FOR_EACH (const struct build, other, builder->builds, builder->records.count)
                is_idle &= !differ_only_in(one, other, i) ||
                           (one->code_digest != 0 && one->code_digest == other->code_digest);
        }
        if (is_idle)
            return builder->macros.at[i].name;
    }
    return NULL;
}
