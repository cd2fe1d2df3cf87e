#include "execute/search/board.h"

enum { PHASES = 64 };

/* From 0 to `length` - 1. */
static uint64_t level_of(enum shape shape, uint64_t at, uint64_t length)
{
    const uint64_t last = length - 1, peak = at <= last / 2 ? 2 * at : 2 * (last - at) + 1;
    switch (shape) {
    case SHAPE_RISING:
        return at;
    case SHAPE_FALLING:
        return last - at;
    case SHAPE_PEAK:
        return peak;
    case SHAPE_VALLEY:
        return last - peak;
    case SHAPE_ZIGZAG:
        return at % 2 ? last - at / 2 : at / 2;
    case SHAPE_SPIKE:
        return at == last;
    case SHAPE_RANDOM:
        return scramble(at + 1) % length;
    default:
        return 0;
    }
}

uint64_t pattern_draw(const struct pattern *pattern, uint64_t index, uint64_t total, uint64_t n,
                      uint64_t bound)
{
    const struct field *const field = &pattern->fields[index % pattern->count];
    const uint64_t share = (uint64_t)pattern->count * field->laps;
    const uint64_t length = field->period ? field->period : (total + share - 1) / share;
    const uint64_t level = level_of(
        field->shape, (index / pattern->count + field->phase * length / PHASES) % length, length);
    if (field->is_stepped) {
        const uint64_t value =
            field->base + field->base_per_n * n + level * (field->stride + field->stride_per_n * n);
        return bound ? value % bound : value;
    }
    const uint64_t bits =
        field->base + level * (field->shape == SHAPE_SPIKE ? field->stride : UINT64_MAX / length);
    return bound ? (uint64_t)((__uint128_t)bits * bound >> 64) : bits;
}

static uint64_t roll(struct wb_random *random, uint64_t sides)
{
    return wb_random_below(random, sides);
}

static uint64_t of_any_length(struct wb_random *random, uint64_t most_bits)
{
    const uint64_t bits = wb_random_bits(random);
    return bits >> (63 - roll(random, most_bits));
}

static uint64_t fibonacci(uint64_t index)
{
    uint64_t before = 0, number = 1;
    for (; index > 0; index--) {
        number += before;
        before = number - before;
    }
    return number;
}

/* A hash table that masks falls to a power of two, one that takes a remainder to about a multiple
 * of n, and one that multiplies by the golden ratio to a Fibonacci number. */
static void choose_stride(struct field *field, struct wb_random *random)
{
    const uint64_t kind = roll(random, 8);
    field->stride_per_n = 0;
    if (!field->is_stepped) {
        field->stride = wb_random_bits(random);
    } else if (kind == 0) {
        field->stride = 1;
    } else if (kind < 3) {
        field->stride = UINT64_C(1) << roll(random, 56);
    } else if (kind < 6) {
        field->stride_per_n = 1 + roll(random, 4);
        field->stride = kind == 3 ? roll(random, 2) : roll(random, 32) - 4;
    } else {
        field->stride = kind == 6 ? fibonacci(roll(random, 40)) : of_any_length(random, 24);
        field->stride <<= roll(random, 4) == 0 ? 32 + roll(random, 2) : 0;
    }
}

static void choose_base(struct field *field, struct wb_random *random)
{
    const uint64_t kind = roll(random, 4);
    field->base_per_n = field->is_stepped && kind == 2;
    field->base = 0;
    if (field->is_stepped && kind > 0 && roll(random, 2))
        field->base = kind == 2 ? roll(random, 3) - 1 : 1 + of_any_length(random, 6);
    else if (!field->is_stepped &&
             (kind == 3 || field->shape == SHAPE_CONSTANT || field->shape == SHAPE_SPIKE))
        field->base = kind < 2 ? 0 - kind : wb_random_bits(random);
}

static void choose_laps(struct field *field, struct wb_random *random)
{
    const uint64_t kind = roll(random, 6);
    field->laps = kind == 0 ? 2 + (uint32_t)of_any_length(random, 6) : 1;
    field->period = kind == 1 ? 2 + (uint32_t)of_any_length(random, 6) : 0;
    field->phase =
        roll(random, field->shape == SHAPE_SPIKE ? 2 : 6) == 0 ? (uint32_t)roll(random, PHASES) : 0;
}

static struct field new_field(struct wb_random *random)
{
    struct field field = {.shape = roll(random, 4) == 0 ? SHAPE_RISING
                                                        : (enum shape)roll(random, SHAPES)};
    field.is_stepped = roll(random, 2);
    choose_stride(&field, random);
    choose_base(&field, random);
    choose_laps(&field, random);
    return field;
}

struct pattern pattern_new(struct wb_random *random)
{
    struct pattern pattern = {
        .count = roll(random, 3) == 0 ? 1 : 1 + (uint32_t)roll(random, MAX_FIELDS)};
    for (uint32_t i = 0; i < MAX_FIELDS; i++)
        pattern.fields[i] = new_field(random);
    pattern.undoes_shuffle = roll(random, 2);
    return pattern;
}

static void change_field(struct field *field, const struct field *other, struct wb_random *random)
{
    switch (roll(random, 8)) {
    case 0:
        *field = new_field(random);
        break;
    case 1:
        field->shape = (enum shape)roll(random, SHAPES);
        break;
    case 2:
        choose_stride(field, random);
        break;
    case 3:
        choose_base(field, random);
        break;
    case 4:
        choose_laps(field, random);
        break;
    case 5:
        field->stride += roll(random, 33) - 16;
        break;
    case 6:
        /* As in Euclid's algorithm, two strides that nearly collide make one that collides better.
         */
        field->stride *= 1 + roll(random, 3);
        field->stride += roll(random, 2) ? other->stride : 0 - other->stride;
        break;
    default:
        *field = *other;
    }
}

struct pattern pattern_changed(struct pattern pattern, const struct pattern *other,
                               struct wb_random *random)
{
    const struct field *const lent = &other->fields[roll(random, other->count)];
    if (roll(random, 8) == 0) {
        for (uint32_t i = pattern.count; i < MAX_FIELDS; i++)
            pattern.fields[i] = pattern.fields[i - pattern.count];
        pattern.count = 1 + (uint32_t)roll(random, MAX_FIELDS);
    }
    change_field(&pattern.fields[roll(random, pattern.count)], lent, random);
    return pattern;
}

struct pattern pattern_simpler(struct pattern pattern, uint32_t simplification)
{
    struct field *const field = &pattern.fields[simplification / SIMPLIFICATIONS];
    const uint32_t kind = simplification % SIMPLIFICATIONS;
    if (kind == 0) {
        field->shape = SHAPE_CONSTANT;
    } else if (kind == 1) {
        *field = (struct field){field->shape, .stride = UINT64_MAX, .laps = field->laps,
                                .period = field->period, .phase = field->phase};
    } else if (kind == 2) {
        field->laps = 1;
        field->period = 0;
    } else {
        field->stride = 1;
        field->stride_per_n = 0;
    }
    return pattern;
}

static void add_field(struct text *out, const struct field *field, uint64_t n)
{
    static const char *const verbs[SHAPES] = {"stay the same",
                                              "rise",
                                              "fall",
                                              "rise and then fall",
                                              "fall and then rise",
                                              "go low and high in turn",
                                              "stay the same but for one",
                                              "are shuffled"};
    const uint64_t stride = field->stride + field->stride_per_n * n;
    text_add(out, "%s", verbs[field->shape]);
    if (field->shape == SHAPE_CONSTANT)
        return;
    const uint64_t step = stride > INT64_MAX ? 0 - stride : stride;
    if (field->is_stepped && field->shape != SHAPE_SPIKE && step > 256 && (step & (step - 1)) == 0)
        text_add(out, " in steps of 2^%d", __builtin_ctzll(step));
    else if (field->is_stepped && field->shape != SHAPE_SPIKE)
        text_add(out, " in steps of %s%s", step == stride ? "" : "-", show_count(out->pool, step));
    if (field->period)
        text_add(out, ", again after every %u", field->period);
    else if (field->laps > 1)
        text_add(out, ", %u times over", field->laps);
}

const char *pattern_in_words(struct pool *pool, const struct pattern *pattern, uint64_t n)
{
    static const char *const groups[] = {"pairs", "threes", "fours"};
    static const char *const places[MAX_FIELDS] = {": the first ones ", "; the second ",
                                                   "; the third ", "; the fourth "};
    struct text out = {.pool = pool};
    if (pattern->count == 1)
        text_add(&out, "draws that ");
    else
        text_add(&out, "draws in %s", groups[pattern->count - 2]);
    for (uint32_t i = 0; i < pattern->count; i++) {
        text_add(&out, "%s", pattern->count > 1 ? places[i] : "");
        add_field(&out, &pattern->fields[i], n);
    }
    if (pattern->undoes_shuffle)
        text_add(&out, ", and then draws that would undo a shuffle");
    return out.at;
}
