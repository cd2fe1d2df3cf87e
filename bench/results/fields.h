/* A struct's members as the fields of a JSON object. One table serves for writing and reading. */
#pragma once

#include "support/json.h"
#include "support/text.h"

enum field_type { FIELD_TEXT, FIELD_FLAG, FIELD_REAL, FIELD_WHOLE, FIELD_SMALL };

enum presence {
    REQUIRED,
    OPTIONAL, /* an older format lacks it; as text, it may be NULL */
    IF_TRUE,
};

/* A table ends in one with no name. */
struct json_field {
    const char *name;
    size_t offset;
    enum field_type type;
    enum presence presence;
    struct names choices; /* for an enum: the text of each value */
};

// clang-format off
/* Each follows a field's name. */
#define MEMBER(record, member) \
    .offset = offsetof(struct record, member), \
    .type = _Generic(((struct record *)NULL)->member, const char *: FIELD_TEXT, bool: FIELD_FLAG, \
                     double: FIELD_REAL, uint64_t: FIELD_WHOLE, uint32_t: FIELD_SMALL)
#define CHOICES(list) .choices = {(const char **)(list), COUNT_OF(list)}
// clang-format on

json_t *fields_write(const struct json_field *fields, const void *record);

/* Text becomes printable, since it reaches terminals and charts. An optional field that is missing
 * or makes no sense leaves its member as it was. */
bool fields_read(struct pool *pool, const struct json_field *fields, const json_t *object,
                 void *record, struct error *error);
