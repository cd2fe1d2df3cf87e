#include "results/fields.h"

/* NULL leaves the field out. */
static json_t *write_field(const struct json_field *field, const void *member)
{
    switch (field->type) {
    case FIELD_TEXT:
        return json_string(*(const char *const *)member);
    case FIELD_FLAG:
        if (field->presence == IF_TRUE && !*(const bool *)member)
            return NULL;
        return json_boolean(*(const bool *)member);
    case FIELD_REAL:
        return json_real(*(const double *)member);
    case FIELD_WHOLE:
        return json_integer((json_int_t)(*(const uint64_t *)member));
    default:
        if (field->choices.at)
            return json_string(field->choices.at[*(const uint32_t *)member]);
        return json_integer(*(const uint32_t *)member);
    }
}

json_t *fields_write(const struct json_field *fields, const void *record)
{
    json_t *const object = must(json_object());
    for (; fields->name; fields++) {
        json_t *const value = write_field(fields, (const char *)record + fields->offset);
        if (value || fields->presence == REQUIRED)
            json_set(object, fields->name, value);
    }
    return object;
}

static bool read_field(struct pool *pool, const struct json_field *field, const json_t *value,
                       void *member)
{
    const char *const text = json_string_value(value);
    const json_int_t whole = json_is_integer(value) ? json_integer_value(value) : -1;
    const size_t choice = text ? names_find(field->choices, text) : SIZE_MAX;
    if (field->type == FIELD_TEXT && text)
        *(const char **)member = printable(pool, text);
    else if (field->type == FIELD_FLAG && json_is_boolean(value))
        *(bool *)member = json_is_true(value);
    else if (field->type == FIELD_REAL && json_is_number(value))
        *(double *)member = json_number_value(value);
    else if (field->type == FIELD_WHOLE && whole >= 0)
        *(uint64_t *)member = (uint64_t)whole;
    else if (choice != SIZE_MAX)
        *(uint32_t *)member = (uint32_t)choice;
    else if (field->type == FIELD_SMALL && !field->choices.at && whole >= 0 && whole <= UINT32_MAX)
        *(uint32_t *)member = (uint32_t)whole;
    else
        return false;
    return true;
}

bool fields_read(struct pool *pool, const struct json_field *fields, const json_t *object,
                 void *record, struct error *error)
{
    for (; fields->name; fields++) {
        const json_t *const value = json_object_get(object, fields->name);
        if (!read_field(pool, fields, value, (char *)record + fields->offset) &&
            fields->presence == REQUIRED)
            return FAIL(error, EXIT_USAGE, "\"%s\" %s", fields->name,
                        value ? "has a value that it cannot take" : "is missing");
    }
    return true;
}
