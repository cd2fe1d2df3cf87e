/* Takes programs through many trials, on every core. */
#ifndef CHECK_SCREEN_H
#define CHECK_SCREEN_H

#include "check/trials.h"

/* What is to be screened. It ends for a program at its first failure. */
struct screen {
    struct program_runner *lanes; /* a runner for each process; this one has the first */
    uint32_t lane_count;
    const struct problem_plan *planned;
    struct trials trials;
    const enum part *parts; /* by program */
    double seconds;         /* after which optional trials are left out */
    /* To shrink a failure, each optional: */
    enum cause wanted;   /* no other failure counts */
    size_t shorter_than; /* bytes */

    void (*progress)(void *state, double fraction,
                     uint64_t inputs); /* optional; a negative fraction ends it */
    void *state;
};

/* How one program fared in one trial. */
struct mark {
    bool is_passed, is_unchecked, is_misplaced;
    bool is_kept; /* the trial gives the same input again */
    float seconds;
};

struct tally {
    uint64_t right, unchecked; /* inputs */
    size_t failed_at;          /* the trial, or NO_INDEX */
    struct attempt failure;
    struct mark *marks; /* by trial */
};

struct screening {
    struct tally *tallies;    /* by program */
    uint64_t *digests;        /* by trial: of its input; 0 if none was made */
    uint64_t reference_limit; /* as in a runner */
    bool is_cut_short;        /* by the time */
};

/* A failure has always been seen with nothing else running. After Ctrl-C it has what was done. */
bool screen_trials(struct pool *pool, const struct screen *screen, struct screening *screening,
                   struct error *error);

#endif
