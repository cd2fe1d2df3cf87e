#include "results/folder.h"
#include "support/json.h"

const char *build_state_names[BUILD_STATES] = {"untried",  "measured",      "passed",
                                               "no-build", "other-answers", "before-base"};
static const char *kind_names[BUILD_KINDS] = {"plain",   "revision", "compiler",
                                              "setting", "commit",   "ready-made"};
static const char *side_names[SIDES] = {"present", "base", "between"};

json_t *builds_write(struct build_records builds)
{
    if (builds.count < 2)
        return NULL;
    struct pool pool = {0};
    json_t *const list = must(json_array());
    FOR_EACH (const struct build_record, at, builds.at, builds.count)
        json_append(list, json_pack("{ss ss ss ss ss ss ss}", "kind", kind_names[at->kind], "side",
                                    side_names[at->side], "state", build_state_names[at->state],
                                    "label", at->label, "value", printable(&pool, at->value),
                                    "subject", at->subject, "code", at->code));
    pool_free(&pool);
    return list;
}

/* Empty if the field is absent. */
static const char *text_of(struct pool *pool, const json_t *object, const char *key)
{
    const char *const text = json_string_value(json_object_get(object, key));
    return printable(pool, text ? text : "");
}

static size_t state_of(struct pool *pool, const json_t *build)
{
    return names_find((struct names){build_state_names, BUILD_STATES},
                      text_of(pool, build, "state"));
}

struct build_records builds_read(struct pool *pool, json_t *list)
{
    struct build_records builds = {0};
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *const item = json_array_get(list, i);
        const size_t kind =
            names_find((struct names){kind_names, BUILD_KINDS}, text_of(pool, item, "kind"));
        const size_t side =
            names_find((struct names){side_names, SIDES}, text_of(pool, item, "side"));
        if (kind == SIZE_MAX || side == SIZE_MAX || state_of(pool, item) == SIZE_MAX)
            return (struct build_records){0};
        add_build_record(
            pool, &builds,
            (struct build_record){(enum build_kind)kind, (enum side)side,
                                  (enum build_state)state_of(pool, item), i,
                                  text_of(pool, item, "label"), text_of(pool, item, "value"),
                                  text_of(pool, item, "subject"), text_of(pool, item, "code")});
    }
    return builds;
}

/* The first commit did not race if a later one had its code, and that one then stands for it. */
static struct build_records read_old_commits(struct pool *pool, json_t *list)
{
    struct build_records commits = {0};
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *const item = json_array_get(list, i);
        if (state_of(pool, item) == SIZE_MAX)
            return (struct build_records){0};
        add_build_record(pool, &commits,
                         (struct build_record){
                             BUILD_COMMIT, SIDE_BETWEEN, (enum build_state)state_of(pool, item), i,
                             text_of(pool, item, "short_hash"), text_of(pool, item, "hash"),
                             text_of(pool, item, "subject"), text_of(pool, item, "code")});
    }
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
    const char *const label = text_of(pool, value, "label"), *const equals = strchr(label, '=');
    const char *const revision = strategy->made_with.revision;
    if (equals && *text_of(pool, value, "tuned")) {
        strategy->plain_name = text_of(pool, value, "tuned");
        return (struct build_record){BUILD_SETTING,
                                     SIDE_PRESENT,
                                     BUILD_MEASURED,
                                     0,
                                     label,
                                     equals + 1,
                                     .subject =
                                         pool_format(pool, "%.*s", (int)(equals - label), label)};
    }
    if (!*text_of(pool, value, "other_build_of"))
        return (struct build_record){BUILD_PLAIN, SIDE_PRESENT, BUILD_MEASURED, .label = "present"};
    strategy->plain_name = text_of(pool, value, "other_build_of");
    return (struct build_record){
        revision ? BUILD_REVISION : BUILD_COMPILER, SIDE_BASE, BUILD_MEASURED, 0, label,
        .value = revision ? revision : label};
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
