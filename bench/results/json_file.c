#include "results/folder.h"
#include "support/files.h"

bool json_file_read(struct pool *pool, const char *path, json_t **value, struct error *error)
{
    struct text content = {.pool = pool};
    if (!read_file(path, &content, error))
        return false;
    content = file_as_utf8(pool, text_string(&content), content.length);
    json_error_t fault;
    *value = json_loadb(content.at, content.length, JSON_REJECT_DUPLICATES, &fault);
    if (!*value)
        return FAIL(error, EXIT_USAGE, "%s:%d: %s", path, fault.line, printable(pool, fault.text));
    return true;
}

static int add_json(const char *bytes, size_t count, void *text)
{
    text_add_bytes(text, bytes, count);
    return 0;
}

bool json_file_write(const char *path, const json_t *value, size_t flags, struct error *error)
{
    struct pool pool = {0};
    struct text json = {.pool = &pool};
    (void)json_dump_callback(value, add_json, &json, flags);
    text_add(&json, "\n");
    const bool done = replace_file(path, json.at, json.length, error);
    pool_free(&pool);
    return done;
}

json_t *json_words_write(struct names words)
{
    json_t *const list = must(json_array());
    struct pool pool = {0};
    for (size_t i = 0; i < words.count; i++) {
        struct text word = {.pool = &pool};
        text_add_characters(&word, characters_of(&pool, words.at[i], strlen(words.at[i])));
        json_append(list, json_string(word.at));
    }
    pool_free(&pool);
    return list;
}

struct names json_words_read(struct pool *pool, const json_t *list)
{
    struct names words = {0};
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *const word = json_string_value(json_array_get(list, i));
        names_add(pool, &words, pool_format(pool, "%s", word ? word : ""));
    }
    return words;
}
