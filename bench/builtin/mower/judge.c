/* The judge's limits, the paths that catch wrong solutions, and how to make a path simpler. */
#include "builtin/mower/mower.h"
#include "mower/path.h"

enum { JUDGE_MOVES = 100, JUDGE_DISTANCE = 10, MAX_PAIRED_MOVES = 16 };

LIST_TYPE(moves, struct mower_move);

static const char *text_of(struct pool *pool, struct moves moves)
{
    struct text text = {.pool = pool};
    text_add(&text, "%zu\n", moves.count);
    for (size_t i = 0; i < moves.count; i++)
        text_add(&text, "%c %u\n", "NESW"[moves.at[i].direction], moves.at[i].distance);
    return text.at;
}

/* Cuts a distance into moves that the judge allows. */
static void add_in_pieces(struct pool *pool, struct moves *moves, uint32_t direction,
                          uint32_t distance)
{
    for (uint32_t piece = 0; distance > 0 && moves->count < JUDGE_MOVES; distance -= piece) {
        piece = distance < JUDGE_DISTANCE ? distance : JUDGE_DISTANCE;
        APPEND(pool, moves->at, moves->count, ((struct mower_move){direction, piece}));
    }
}

/* Each is tried in all four directions. A distance up to 1,000 is cut into pieces. */
static const char *const edge_cases[] = {
    "N1 S1",                         /* back at the start */
    "N1 E1 S1 W1",                   /* a loop that closes on the start */
    "N2 E2 S2 W5",                   /* through the start, and on */
    "N1",                            /* no revisit */
    "N2 S1",                         /* turning back */
    "N3 N4",                         /* straight on, where two moves share a corner */
    "N3 E1 S1 W1",                   /* a revisit on the last cell */
    "N4 E2 S2 W4",                   /* a crossing in the middle of both moves */
    "E6 N3 W3 S4 W1 N1 E1 N1 E1",    /* the later loop is the shorter */
    "N3 E1 S1 W5 N4 E7 S6 W4",       /* the earlier loop is */
    "N5 E3 S2 W4 N1 W1 S2 E3 N1 W1", /* a third visit */
    "E4 N4 W2 S5 E1 N1 W1",          /* a third visit that is nearest the second */
    "E5 N1 W7 S1 E4",                /* along an earlier move */
    "E5 N1 E3 S1 W6",                /* against one */
    "N1000",                         /* the farthest reach */
    "N500 E500",
    "N990 S10",
    "N970 E1 S1 W1",       /* a loop out there */
    "N250 E250 S250 W250", /* the longest loops */
    "N490 E10 S490 W10",
    "N10 E240 S250 W240 N250",
    "E1 N1 W1 N970", /* cells that a key such as 100x + y confuses */
    "W1 N1 E1 N970",
    "N0", /* these lie outside the judge's limits */
    "N2 S0 N2",
    "",
    "N1000000000 E1000000000 S1000000000 W1000000000",
};

static const char *edge_case(struct pool *pool, size_t index)
{
    if (index / 4 >= COUNT_OF(edge_cases))
        return NULL;
    struct moves moves = {0};
    for (const char *at = edge_cases[index / 4]; *at; at += strspn(at, " ")) {
        char *end = NULL;
        const uint32_t direction = (uint32_t)(strcspn("NESW", (char[]){*at, 0}) + index) % 4;
        const uint32_t distance = (uint32_t)strtoul(at + 1, &end, 10);
        if (distance > 0 && distance <= JUDGE_MOVES * JUDGE_DISTANCE)
            add_in_pieces(pool, &moves, direction, distance);
        else
            APPEND(pool, moves.at, moves.count, ((struct mower_move){direction, distance}));
        at = end;
    }
    return text_of(pool, moves);
}

static bool allows(const void *input)
{
    const struct mower_path *const path = input;
    bool allowed = path->count >= 1 && path->count <= JUDGE_MOVES;
    for (size_t i = 0; allowed && i < path->count; i++)
        allowed = path->moves[i].distance >= 1 && path->moves[i].distance <= JUDGE_DISTANCE;
    return allowed;
}

/* How many different values of `stops` lie above the lower of two, up to the higher. */
static uint32_t stops_between(const int64_t *stops, size_t count, int64_t from, int64_t to)
{
    uint32_t between = 0;
    for (size_t i = 0; i < count; i++) {
        bool counts = stops[i] > mower_min(from, to) && stops[i] <= mower_max(from, to);
        for (size_t earlier = 0; earlier < i; earlier++)
            counts &= stops[earlier] != stops[i];
        between += counts;
    }
    return between;
}

/* A path with huge distances keeps its crossings if each coordinate becomes its rank. */
static const char *fit(struct pool *pool, const void *input)
{
    const struct mower_path *const path = input;
    const size_t count = path->count < JUDGE_MOVES ? path->count : JUDGE_MOVES;
    int64_t stops[2][JUDGE_MOVES + 1] = {{0}}; /* y and x, as directions alternate */
    bool huge = false;
    for (size_t i = 0; i < count; i++) {
        const struct mower_move move = path->moves[i];
        stops[0][i + 1] = stops[0][i] + (int64_t)mower_dy[move.direction] * move.distance;
        stops[1][i + 1] = stops[1][i] + (int64_t)mower_dx[move.direction] * move.distance;
        huge |= move.distance > JUDGE_MOVES * JUDGE_DISTANCE;
    }
    struct moves moves = {0};
    for (size_t i = 0; i < count; i++) {
        const int64_t *const along = stops[path->moves[i].direction % 2];
        add_in_pieces(pool, &moves, path->moves[i].direction,
                      huge ? stops_between(along, count + 1, along[i], along[i + 1])
                           : path->moves[i].distance);
    }
    return text_of(pool, moves);
}

/* Each of these makes the change numbered `*index`, or takes its own number of changes off it. */
static bool drop_run(struct moves *moves, size_t *index)
{
    for (size_t run = (moves->count + 1) / 2; run > 0; run = run > 1 ? (run + 1) / 2 : 0) {
        const size_t runs = moves->count / run;
        if (*index < runs) {
            moves->count -= run;
            memmove(moves->at + *index * run, moves->at + (*index + 1) * run,
                    (moves->count - *index * run) * sizeof *moves->at);
            return true;
        }
        *index -= runs;
    }
    return false;
}

static void take_off(struct moves *moves, size_t move, uint32_t cut)
{
    if (cut < moves->at[move].distance)
        moves->at[move].distance -= cut;
    else
        memmove(moves->at + move, moves->at + move + 1,
                (--moves->count - move) * sizeof *moves->at);
}

/* One move alone, or two opposite ones by the same amount, which keeps a loop closed. */
static bool shorten(struct moves *moves, size_t *index)
{
    for (size_t late = 0; late < moves->count; late++) {
        for (size_t early = moves->count <= MAX_PAIRED_MOVES ? 0 : late; early <= late; early++) {
            const struct mower_move a = moves->at[early], b = moves->at[late];
            const uint32_t most = a.distance < b.distance ? a.distance : b.distance;
            const uint32_t cuts[] = {early < late ? most : 0, most - (most > 0),
                                     most > 3 ? most / 2 : 0, most > 2};
            for (size_t i = 0;
                 (early == late || (a.direction ^ b.direction) == 2) && i < COUNT_OF(cuts); i++) {
                if (cuts[i] == 0 || (*index)-- > 0)
                    continue;
                take_off(moves, late, cuts[i]);
                if (early < late)
                    take_off(moves, early, cuts[i]);
                return true;
            }
        }
    }
    return false;
}

static bool merge(struct moves *moves, size_t *index)
{
    for (size_t i = 1; i < moves->count; i++) {
        if (moves->at[i].direction == moves->at[i - 1].direction && (*index)-- == 0) {
            moves->at[i - 1].distance += moves->at[i].distance;
            take_off(moves, i, UINT32_MAX);
            return true;
        }
    }
    return false;
}

static const char *simpler(struct pool *pool, const void *input, size_t index)
{
    const struct mower_path *const path = input;
    struct moves moves = {pool_array(pool, path->count, sizeof *moves.at), path->count};
    for (size_t i = 0; i < path->count; i++)
        moves.at[i] = path->moves[i];
    return drop_run(&moves, &index) || shorten(&moves, &index) || merge(&moves, &index)
               ? text_of(pool, moves)
               : NULL;
}

const struct judge mower_judge = {
    .sizes = (const uint64_t[]){8, 16, 30, 60, 100, 250, 550, 0},
    .race_sizes = (const uint64_t[]){4, 100, 450, 0},
    .files = "mowing",
    .variant_mistake = "The program forgets that the starting cell is visited at time 0.",
    .edge_case = edge_case,
    .allows = allows,
    .fit = fit,
    .simpler = simpler,
};
