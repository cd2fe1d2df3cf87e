#include "results/folder.h"
#include "support/json.h"

json_t *polyline_write(struct polyline line)
{
    json_t *const numbers = must(json_array());
    for (size_t i = 0; i < line.count; i++) {
        json_append(numbers, json_integer((json_int_t)line.at[i].x));
        json_append(numbers, json_integer((json_int_t)line.at[i].y));
    }
    return numbers;
}

struct polyline polyline_read(struct pool *pool, const json_t *numbers)
{
    struct polyline line = {.count = json_array_size(numbers) / 2};
    line.at = pool_array(pool, line.count, sizeof *line.at);
    for (size_t i = 0; i < line.count; i++)
        line.at[i] = (struct point){json_number_value(json_array_get(numbers, 2 * i)),
                                    json_number_value(json_array_get(numbers, 2 * i + 1))};
    return line;
}

json_t *drawing_write(const struct drawing *drawing)
{
    if (!drawing->caption)
        return NULL;
    json_t *const labels = must(json_array());
    FOR_EACH (const struct label, label, drawing->labels, drawing->label_count)
        json_append(labels, json_pack("[IIsi]", (json_int_t)label->at.x, (json_int_t)label->at.y,
                                      label->text, (int)label->kind));
    return must(json_pack("{ss so so so}", "caption", drawing->caption, "path",
                          polyline_write(drawing->path), "marked", polyline_write(drawing->marked),
                          "labels", labels));
}

struct drawing drawing_read(struct pool *pool, const json_t *value)
{
    const char *const caption = json_string_value(json_object_get(value, "caption"));
    struct drawing drawing = {.path = polyline_read(pool, json_object_get(value, "path")),
                              .marked = polyline_read(pool, json_object_get(value, "marked"))};
    if (caption && drawing.path.count > 0)
        drawing.caption = printable(pool, caption);
    json_t *item = NULL;
    size_t i = 0;
    json_array_foreach (json_object_get(value, "labels"), i, item) {
        struct label label;
        int kind = 0;
        if (json_unpack(item, "[FFsi]", &label.at.x, &label.at.y, &label.text, &kind) != 0 ||
            kind < 0 || kind >= LABEL_KINDS)
            continue;
        label.text = printable(pool, label.text);
        label.kind = (enum label_kind)kind;
        APPEND(pool, drawing.labels, drawing.label_count, label);
    }
    return drawing;
}
