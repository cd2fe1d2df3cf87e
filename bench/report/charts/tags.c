#include "report/charts/sheet.h"

enum { CLEARANCE = 3, STEPS_OF_A_SEGMENT = 64, POINT_PIXELS = 10, RING_PIXELS = 14, RINGS = 16 };

struct tag {
    struct caption caption;
    const char *colour;
    struct point anchor, middle;
    struct point end; /* of the stroke from a point to its name */
};

struct layout {
    struct sheet *sheet;
    const struct plot *plot;
    struct rectangle area;
    struct tag *tags;
    size_t count;
};

static struct point point_at(const struct layout *layout, double size, double value)
{
    const struct rectangle area = layout->area;
    return (struct point){area.left + area.width * ruler_share(layout->plot->x, size),
                          area.top + area.height * (1 - ruler_share(layout->plot->y, value))};
}

/* Whether it touches a rectangle of that size round the point. */
static bool touches(const struct tag *tag, struct point at, double width, double height)
{
    return 2 * fabs(at.x - tag->middle.x) < tag->caption.width + width &&
           2 * fabs(at.y - tag->middle.y) < tag->caption.height + height;
}

static bool is_on_line(const struct tag *tag, struct point from, struct point to)
{
    for (uint32_t step = 0; step <= STEPS_OF_A_SEGMENT; step++) {
        const double share = (double)step / STEPS_OF_A_SEGMENT;
        const struct point at = {from.x + share * (to.x - from.x),
                                 from.y + share * (to.y - from.y)};
        if (touches(tag, at, CLEARANCE, CLEARANCE))
            return true;
    }
    return false;
}

static bool is_crossed(const struct layout *layout, const struct tag *tag,
                       const struct curve *curve)
{
    for (size_t i = 1; i < curve->count; i++) {
        const struct mark *const mark = &curve->marks[i];
        if (is_on_line(tag, point_at(layout, mark[-1].size, mark[-1].figure.value),
                       point_at(layout, mark->size, mark->figure.value)))
            return true;
    }
    return false;
}

static bool has_room(const struct layout *layout, const struct tag *tag)
{
    const struct rectangle area = layout->area;
    const double across = tag->caption.width / 2, down = tag->caption.height / 2;
    bool is_free = tag->middle.x - across >= area.left &&
                   tag->middle.x + across <= MARGIN + layout->sheet->width &&
                   tag->middle.y - down >= area.top - 1.5 * GAP &&
                   tag->middle.y + down <= area.top + area.height;
    FOR_EACH (const struct tag, other, layout->tags, layout->count)
        is_free &= !touches(tag, other->middle, other->caption.width + GAP, other->caption.height);
    FOR_EACH (const struct curve, curve, layout->plot->curves, layout->plot->count)
        is_free &= !is_crossed(layout, tag, curve);
    return is_free;
}

/* On the first side of its anchor that has room. The digits lie as on a number pad, round the 5. */
static bool place(struct layout *layout, struct tag tag, const char *sides)
{
    for (; *sides; sides++) {
        const int32_t right = (*sides - '1') % 3 - 1, up = (*sides - '1') / 3 - 1;
        tag.middle.x = tag.anchor.x + right * (tag.caption.width / 2 + GAP);
        tag.middle.y = tag.anchor.y - up * (tag.caption.height / 2 + 2 * CLEARANCE);
        if (has_room(layout, &tag)) {
            APPEND(layout->sheet->pool, layout->tags, layout->count, tag);
            return true;
        }
    }
    return false;
}

static struct tag name_tag(const struct layout *layout, const struct curve *curve)
{
    const struct mark end = curve->marks[curve->count - 1];
    return (struct tag){.caption =
                            caption_of(layout->sheet->pool, curve->name, USUAL_TEXT, WIDEST_NAME),
                        .colour = curve->colour,
                        .anchor = point_at(layout, end.size, end.figure.value)};
}

static int by_height(const void *one, const void *other)
{
    return order_of(((const struct tag *)one)->anchor.y, ((const struct tag *)other)->anchor.y);
}

/* The names in the margin keep the order of their lines, and move apart as little as they must. */
static void spread(struct layout *layout)
{
    if (layout->tags)
        qsort(layout->tags, layout->count, sizeof *layout->tags, by_height);
    double edge = layout->area.top;
    FOR_EACH (struct tag, tag, layout->tags, layout->count) {
        tag->middle.x =
            layout->area.left + layout->area.width + LEADER_PIXELS + tag->caption.width / 2;
        tag->middle.y = fmax(tag->anchor.y, edge + tag->caption.height / 2);
        edge = tag->middle.y + tag->caption.height / 2;
    }
    edge = layout->area.top + layout->area.height;
    for (size_t i = layout->count; i-- > 0;) {
        struct tag *const tag = &layout->tags[i];
        tag->middle.y = fmin(tag->middle.y, edge - tag->caption.height / 2);
        edge = tag->middle.y - tag->caption.height / 2;
    }
}

static struct tag ink_tag(struct pool *pool, const char *words, enum text_size size,
                          struct point anchor)
{
    return (struct tag){caption_of(pool, words, size, INFINITY), "ink", .anchor = anchor};
}

/* Words with no room are left out, since the title has them too. */
static void add_gap(struct layout *layout, struct gap gap)
{
    struct pool *const pool = layout->sheet->pool;
    const struct point upper = point_at(layout, gap.size, gap.upper);
    const struct point lower = point_at(layout, gap.size, gap.lower);
    const double head = fmin(GAP, (lower.y - upper.y) / 3);
    sheet_stroke(layout->sheet, upper, lower,
                 pool_format(pool,
                             "heads filled size screen x(%.1f), 22 fixed front lw 1.5 lc rgb ink",
                             fmax(head, 1)));
    const char *const wordings[] = {
        gap.words, replaced(pool, gap.words, " ", "\n"),
        pool_format(pool, "%.*s", (int)strcspn(gap.words, " "), gap.words)};
    static const double shares[] = {0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8};
    bool is_placed = false;
    for (size_t w = 0; w < COUNT_OF(wordings); w++) {
        for (size_t i = 0; i < COUNT_OF(shares) && !is_placed; i++) {
            const struct point at = {upper.x, upper.y + shares[i] * (lower.y - upper.y)};
            is_placed = place(layout, ink_tag(pool, wordings[w], USUAL_TEXT, at), "64");
        }
    }
    place(layout, ink_tag(pool, gap.upper_words, SMALL_TEXT, upper), "8791");
    place(layout, ink_tag(pool, gap.lower_words, SMALL_TEXT, lower), "2317");
}

bool add_tags(struct sheet *sheet, const struct plot *plot, struct rectangle area)
{
    struct layout layout = {sheet, plot, area, NULL, 0};
    double last = 0;
    FOR_EACH (const struct curve, curve, plot->curves, plot->count)
        last = fmax(last, curve->marks[curve->count - 1].size);
    FOR_EACH (const struct curve, curve, plot->curves, plot->count) {
        if (curve->marks[curve->count - 1].size == last)
            APPEND(sheet->pool, layout.tags, layout.count, name_tag(&layout, curve));
    }
    spread(&layout);
    const size_t in_margin = layout.count;
    FOR_EACH (const struct curve, curve, plot->curves, plot->count) {
        if (curve->marks[curve->count - 1].size < last &&
            !place(&layout, name_tag(&layout, curve), "64789"))
            return false;
    }
    if (plot->gap.words)
        add_gap(&layout, plot->gap);
    for (size_t i = 0; i < layout.count; i++) {
        const struct tag *const tag = &layout.tags[i];
        const struct point left = {tag->middle.x - tag->caption.width / 2, tag->middle.y};
        sheet_text(sheet, tag->caption, left, ALIGN_LEFT, tag->colour);
        if (i < in_margin)
            sheet_stroke(sheet, tag->anchor, (struct point){left.x - CLEARANCE, left.y},
                         pool_format(sheet->pool, "nohead back lc rgb %s", tag->colour));
    }
    return true;
}

static double distance_between(struct point one, struct point other)
{
    return hypot(one.x - other.x, one.y - other.y);
}

/* A name must not seem to be that of another point, by lying near it or on a stroke to it. */
static bool misleads(const struct layout *layout, const struct tag *tag)
{
    bool does = is_crossed(layout, tag, &layout->plot->fastest);
    FOR_EACH (const struct curve, at, layout->plot->curves, layout->plot->count) {
        const struct point other = point_at(layout, at->marks->size, at->marks->figure.value);
        const double apart = distance_between(tag->anchor, other);
        const double detour =
            apart + distance_between(other, tag->end) - distance_between(tag->anchor, tag->end);
        if (apart > CLEARANCE)
            does |= touches(tag, other, 3 * POINT_PIXELS, 2 * POINT_PIXELS) || detour < CLEARANCE;
    }
    FOR_EACH (const struct tag, other, layout->tags, layout->count)
        does |=
            is_on_line(other, tag->anchor, tag->end) || is_on_line(tag, other->anchor, other->end);
    return does;
}

/* Many builds of one strategy may share a point. Two names say enough. */
static bool is_named_enough(const struct layout *layout, const struct tag *tag)
{
    size_t names = 0;
    FOR_EACH (const struct tag, other, layout->tags, layout->count)
        names += distance_between(other->anchor, tag->anchor) <= CLEARANCE;
    return names >= 2;
}

/* In rings round its point, the nearest first. */
static bool find_room(const struct layout *layout, struct tag *tag)
{
    for (uint32_t ring = 0; ring < RINGS; ring++) {
        for (const char *side = "69382417"; *side; side++) {
            const int32_t right = (*side - '1') % 3 - 1, up = (*side - '1') / 3 - 1;
            const double away = (right && up ? 0.7 : 1) * (POINT_PIXELS + ring * RING_PIXELS);
            tag->end = (struct point){tag->anchor.x + right * away, tag->anchor.y - up * away};
            tag->middle = (struct point){tag->end.x + right * tag->caption.width / 2,
                                         tag->end.y - up * tag->caption.height / 2};
            if (has_room(layout, tag) && !misleads(layout, tag))
                return true;
        }
    }
    return false;
}

void add_point_tags(struct sheet *sheet, const struct plot *plot, struct rectangle area)
{
    struct layout layout = {sheet, plot, area, NULL, 0};
    FOR_EACH (const struct curve, at, plot->curves, plot->count) {
        struct tag tag = {caption_of(sheet->pool, at->name, SMALL_TEXT, WIDEST_POINT_NAME),
                          at->colour,
                          .anchor = point_at(&layout, at->marks->size, at->marks->figure.value)};
        if (is_named_enough(&layout, &tag) || !find_room(&layout, &tag))
            continue;
        APPEND(sheet->pool, layout.tags, layout.count, tag);
        sheet_text(sheet, tag.caption, tag.middle, ALIGN_CENTRE, tag.colour);
        if (distance_between(tag.anchor, tag.end) > RING_PIXELS)
            sheet_stroke(sheet, tag.anchor, tag.end, "nohead back lc rgb tint(grey, 0.5)");
    }
}
