#include "results/fields.h"
#include "results/folder.h"

const char *build_state_names[BUILD_STATES] = {"untried",  "measured",      "passed",
                                               "no-build", "other-answers", "before-base"};
static const char *kind_names[BUILD_KINDS] = {"plain",   "revision", "compiler",
                                              "setting", "commit",   "ready-made"};
static const char *side_names[SIDES] = {"present", "base", "between"};

static const struct json_field fields[] = {
    {"kind", MEMBER(build_record, kind), CHOICES(kind_names)},
    {"side", MEMBER(build_record, side), CHOICES(side_names)},
    {"state", MEMBER(build_record, state), CHOICES(build_state_names)},
    {"label", MEMBER(build_record, label)},
    {"value", MEMBER(build_record, value), OPTIONAL},
    {"subject", MEMBER(build_record, subject), OPTIONAL},
    {"code", MEMBER(build_record, code), OPTIONAL},
    {0}};

static const struct json_field old_commit_fields[] = {
    {"state", MEMBER(build_record, state), CHOICES(build_state_names)},
    {"short_hash", MEMBER(build_record, label)},
    {"hash", MEMBER(build_record, value), OPTIONAL},
    {"subject", MEMBER(build_record, subject), OPTIONAL},
    {"code", MEMBER(build_record, code), OPTIONAL},
    {0}};

json_t *builds_write(struct build_records builds)
{
    if (builds.count < 2)
        return NULL;
    struct pool pool = {0};
    json_t *const list = must(json_array());
    for (size_t i = 0; i < builds.count; i++) {
        struct build_record build = builds.at[i];
        build.value = printable(&pool, build.value);
        json_append(list, fields_write(fields, &build));
    }
    pool_free(&pool);
    return list;
}

static struct build_records read_list(struct pool *pool, const json_t *list,
                                      const struct json_field *table)
{
    struct build_records builds = {0};
    for (size_t i = 0; i < json_array_size(list); i++) {
        struct build_record build = {BUILD_COMMIT, .side = SIDE_BETWEEN};
        if (!fields_read(pool, table, json_array_get(list, i), &build, &(struct error){0}))
            return (struct build_records){0};
        add_build_record(pool, &builds, build);
    }
    return builds;
}

struct build_records builds_read(struct pool *pool, json_t *list)
{
    return read_list(pool, list, fields);
}

/* The first commit did not race if a later one had its code, and that one then stands for it. */
static struct build_records read_old_commits(struct pool *pool, json_t *list)
{
    const struct build_records commits = read_list(pool, list, old_commit_fields);
    if (commits.count < 2)
        return (struct build_records){0};
    struct build_record *const last = &commits.at[commits.count - 1], *base = commits.at;
    while (base < last && base->state != BUILD_MEASURED)
        base++;
    if (base == last || !are_same_code(base, commits.at))
        base = commits.at;
    base->side = SIDE_BASE;
    last->side = SIDE_PRESENT;
    return commits;
}

/* Each strategy described its own build. The kind is BUILD_PLAIN if it did not. */
static struct build_record read_old_build(struct pool *pool, const json_t *value,
                                          struct strategy_record *strategy)
{
    const char *const label = printable(pool, json_text(value, "label"));
    const char *const tuned = printable(pool, json_text(value, "tuned"));
    const char *const original = printable(pool, json_text(value, "other_build_of"));
    const char *const equals = strchr(label, '='), *const revision = strategy->made_with.revision;
    struct build_record build = {.state = BUILD_MEASURED, .label = label};
    if (equals && *tuned) {
        strategy->plain_name = tuned;
        build.kind = BUILD_SETTING;
        build.value = equals + 1;
        build.subject = pool_format(pool, "%.*s", (int)(equals - label), label);
    } else if (*original) {
        strategy->plain_name = original;
        build.kind = revision ? BUILD_REVISION : BUILD_COMPILER;
        build.side = SIDE_BASE;
        build.value = revision ? revision : label;
    } else {
        build.label = "present";
    }
    return build;
}

static const struct build_record *find_label(struct build_records builds, struct build_record like)
{
    FOR_EACH (const struct build_record, at, builds.at, builds.count) {
        if (like.kind == BUILD_PLAIN ? at->side == SIDE_PRESENT && at->kind != BUILD_SETTING
                                     : at->kind != BUILD_PLAIN && same(at->label, like.label))
            return at;
    }
    return NULL;
}

void builds_read_old(struct pool *pool, json_t *value, struct operation_record *operation)
{
    const size_t count = operation->strategy_count;
    struct build_record *const own = pool_array(pool, count, sizeof *own);
    bool has_bases = false;
    for (size_t i = 0; i < count; i++) {
        own[i] = read_old_build(pool, json_array_get(json_object_get(value, "strategies"), i),
                                &operation->strategies[i]);
        has_bases |= own[i].side == SIDE_BASE;
    }
    struct build_records builds = read_old_commits(pool, json_object_get(value, "commits"));
    static const enum build_kind order[] = {BUILD_SETTING, BUILD_REVISION, BUILD_PLAIN,
                                            BUILD_COMPILER};
    for (size_t k = 0; k < COUNT_OF(order) && !are_of_kind(builds, BUILD_COMMIT); k++) {
        for (size_t i = 0; i < count; i++) {
            if (own[i].kind == order[k] && (has_bases || own[i].kind != BUILD_PLAIN) &&
                !find_label(builds, own[i]))
                add_build_record(pool, &builds, own[i]);
        }
    }
    operation->builds = builds;
    for (size_t i = 0; i < count; i++)
        operation->strategies[i].build = find_label(builds, own[i]);
}
