#include "results/fields.h"
#include "results/folder.h"
#include "support/files.h"
#include "support/json.h"

static const char *outcome_names[WORST_OUTCOMES] = {"nothing", "not-searched", "found", "stopped",
                                                    "reused"};

static const struct json_field fields[] = {
    {"strategy", MEMBER(worst_record, strategy)},
    {"outcome", MEMBER(worst_record, outcome), CHOICES(outcome_names)},
    {"pattern", MEMBER(worst_record, pattern)},
    {"rival", MEMBER(worst_record, rival), OPTIONAL},
    {"size", MEMBER(worst_record, size)},
    {"work_ratio", MEMBER(worst_record, work_ratio)},
    {"time_ratio", MEMBER(worst_record, time_ratio)},
    {"slope", MEMBER(worst_record, slope)},
    {"digest", MEMBER(worst_record, digest), OPTIONAL},
    {0}};

json_t *worst_record_write(const struct worst_record *record)
{
    return record->strategy ? fields_write(fields, record) : NULL;
}

struct worst_record worst_record_read(struct pool *pool, json_t *value)
{
    struct worst_record record = {0};
    if (!fields_read(pool, fields, value, &record, &(struct error){0}) || record.size == 0 ||
        (record.outcome == WORST_FOUND && fmin(record.work_ratio, record.time_ratio) <= 0))
        return (struct worst_record){0};
    return record;
}

/* A draw is written as a signed number, since that is all that Jansson has. */
static json_t *write_worst(const struct worst *worst)
{
    json_t *const inputs = must(json_array());
    for (size_t i = 0; worst->sizes[i]; i++) {
        json_t *const draws = must(json_array());
        for (size_t d = 0; d < worst->draws[i].count; d++)
            json_append(draws, json_integer((json_int_t)worst->draws[i].at[d]));
        json_append(inputs,
                    json_pack("{sI so}", "size", (json_int_t)worst->sizes[i], "draws", draws));
    }
    return json_pack("{ss ss so so}", "operation", worst->problem, "generator", worst->generator,
                     "worst", worst_record_write(&worst->record), "inputs", inputs);
}

static bool read_input(struct pool *pool, json_t *value, size_t index, struct worst *worst)
{
    json_int_t size = 0;
    json_t *list = NULL, *item = NULL;
    if (index == MAX_WORST_SIZES ||
        json_unpack(value, "{sI so}", "size", &size, "draws", &list) != 0 ||
        size <= (index > 0 ? (json_int_t)worst->sizes[index - 1] : 0) || !json_is_array(list))
        return false;
    uint64_t *const draws = pool_array(pool, json_array_size(list), sizeof *draws);
    size_t i = 0;
    json_array_foreach (list, i, item) {
        if (!json_is_integer(item))
            return false;
        draws[i] = (uint64_t)json_integer_value(item);
    }
    worst->sizes[index] = (uint64_t)size;
    worst->draws[index] = (struct draws){draws, json_array_size(list)};
    return true;
}

static bool read_worst(struct pool *pool, json_t *value, struct worst *worst)
{
    json_t *record = NULL, *inputs = NULL, *item = NULL;
    if (json_unpack(value, "{ss ss so so}", "operation", &worst->problem, "generator",
                    &worst->generator, "worst", &record, "inputs", &inputs) != 0)
        return false;
    worst->problem = pool_format(pool, "%s", worst->problem);
    worst->generator = pool_format(pool, "%s", worst->generator);
    worst->record = worst_record_read(pool, record);
    size_t i = 0;
    json_array_foreach (inputs, i, item) {
        if (!read_input(pool, item, i, worst))
            return false;
    }
    return worst->record.strategy && worst->sizes[0];
}

bool worsts_save(struct pool *pool, struct worsts worsts, const char *folder, struct error *error)
{
    json_t *const list = must(json_array());
    for (size_t i = 0; i < worsts.count; i++)
        json_append(list, write_worst(&worsts.at[i]));
    const char *const kept = pool_format(pool, "%s/" KEPT_INPUTS, folder);
    const bool done =
        make_folders(kept, error) &&
        json_file_write(pool_format(pool, "%s/worst.json", kept), list, JSON_COMPACT, error);
    json_decref(list);
    return done;
}

bool worsts_load(struct pool *pool, const char *folder, struct worsts *worsts, struct error *error)
{
    const char *const path = pool_format(pool, "%s/" KEPT_INPUTS "/worst.json", folder);
    json_t *list = NULL;
    if (!path_exists(path))
        return FAIL(error, EXIT_USAGE, "there is no %s; is %s from a run with --find-worst?", path,
                    folder);
    (void)json_file_read(pool, path, &list, error);
    bool is_whole = json_is_array(list);
    for (size_t i = 0; is_whole && i < json_array_size(list); i++) {
        struct worst worst = {0};
        is_whole = read_worst(pool, json_array_get(list, i), &worst);
        APPEND(pool, worsts->at, worsts->count, worst);
    }
    json_decref(list);
    return is_whole || FAIL(error, EXIT_USAGE, "%s is damaged", path);
}
