#include "builtin/mower/pen.h"

void pen_move(struct pen *pen, uint64_t direction, uint64_t distance)
{
    pen->moves++;
    pen->steps += distance;
    if (pen->out)
        (void)fprintf(pen->out, "%c %" PRIu64 "\n",
                      "NESW"[(direction * pen->handedness + pen->rotation) % 4], distance);
}

uint64_t pen_roll(struct pen *pen, uint64_t most)
{
    return 1 + wb_random_below(&pen->random, most);
}

struct pen pen_draw(shape *draw, uint64_t size, struct wb_random *random, FILE *out)
{
    const uint32_t symmetry = (uint32_t)wb_random_below(random, 8);
    struct pen pen = {
        .random = *random, .rotation = symmetry % 4, .handedness = symmetry < 4 ? 1 : 3};
    /* The count comes first in the file. A rehearsal finds it without keeping the moves. */
    struct pen rehearsal = pen;
    draw(&rehearsal, size);
    (void)fprintf(out, "%" PRIu64 "\n", rehearsal.moves);
    pen.out = out;
    draw(&pen, size);
    return pen;
}
