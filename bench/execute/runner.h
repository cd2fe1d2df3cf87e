/* What `check` and `run` ask of whatever calls the strategies: the runner of functions, the runner
 * of programs, or a test's fake. */
#ifndef EXECUTE_RUNNER_H
#define EXECUTE_RUNNER_H

#include "check/answers.h"
#include "plan/plan.h"
#include "results/results.h"

enum { UNEVEN_INPUTS = 200 }; /* enough for the mean, where one input in 20 has the cost */

#define SECONDS_PER_NEW_BYTE 0.5e-9 /* that the kernel takes to supply memory */

/* A workload at one size, whose inputs every strategy shares. */
struct case_spec {
    const struct plan *plan;
    const struct problem_plan *planned;
    const struct workload *workload;
    uint64_t size;   /* 0: an edge case */
    uint64_t seed;   /* of its first input */
    uint32_t inputs; /* how many, once that is known; 0: as many as the workload asks for */
    bool is_uneven;  /* a few inputs cost some strategy far more than most, so it needs many */
    bool keeps_core; /* of the case opened before it in this round, to be timed against that */
};

enum task {
    TASK_CHECK,   /* one untimed call on each input, for the answers and the peak memory */
    TASK_SHOW,    /* the bytes of the answer to one input, in place of a reply's answers */
    TASK_PROFILE, /* the share of the time that the counting build does not see */
    TASK_COUNT,   /* calls in the counting build */
    TASK_TIME,    /* one sample */
    TASK_SEARCH,  /* for worse inputs of the same generator and size, in the counting build */
    TASK_LEND,    /* write the inputs down, for the worker of another build */
};

struct request {
    enum task task;
    double timeout;  /* seconds */
    uint64_t calls;  /* to count or to time */
    uint32_t inputs; /* those calls go through only this many; 0: all */
    bool
        needs_same_inputs; /* as the present build, even if the strategy's own build makes others */
    /* For a check: */
    double allowance; /* seconds, after which no further input is begun */
    bool finds_habits;
    /* For a search: */
    struct search_board *board;
    /* For a sample: */
    uint32_t repeats; /* of those calls, each timed; the quickest counts */
    uint32_t first_input;
    bool is_threaded;  /* it gets every core, and not just the case's own */
    bool checks_whole; /* one more call follows, whose table and text are checked too */
};

/* How the inputs that a strategy got compare with the present build's. */
enum input_origin { INPUTS_SAME, INPUTS_DIFFERENT, INPUTS_LENT };

/* What a strategy does that the quickest of a few short repeats would hide. */
struct habits {
    bool is_uneven;           /* a few inputs take most of the time */
    uint32_t rare_cost_calls; /* so do a few of this many calls on one input; or 0 */
};

struct reply {
    enum status status;
    enum cause cause;
    char detail[512];
    bool names_input;     /* the detail says which input it was */
    uint64_t found_at;    /* the smaller size at which a failure showed, or 0 */
    double seconds;       /* of all the calls */
    double first_seconds; /* of a check's first call */
    uint64_t peak_bytes, prepared_bytes;
    double prepare_seconds;                 /* for one input */
    uint64_t work, first_work, second_work; /* a mean, and two calls on one input */
    uint64_t uncounted_percent;
    struct habits habits;
    uint32_t confirmed; /* inputs on which another has vouched for its answer */
    bool is_threaded;
    enum input_origin origin;
    uint64_t answers_digest;        /* of a check's answers as they were written, before any test */
    bool is_testing;                /* the problem's own test was running */
    struct fingerprint last, after; /* a sample's last call (its numbers), and the one after it */
    /* Of the inputs, when a case is opened: */
    int core;        /* that the case runs on */
    uint32_t inputs; /* after a check: those that it answered */
    double mean[MAX_VARIABLES], largest[MAX_VARIABLES];
    double items, bytes; /* that a call handles on average; 0 if the problem does not say */
    uint64_t digest;     /* of a user's inputs, which may differ between rounds, as pointers do */
    uint64_t portable_digest; /* to compare with another build's */
    bool changes_globals;     /* a user's generator does, from one input to the next */
    bool answers_known, has_decoys;
    struct fingerprint answers[MAX_INPUTS]; /* the generator's, or those of a check */
};

/* After Ctrl-C a reply's status is STATUS_UNPLANNED. */
struct runner {
    /* Makes the inputs of a case, which the requests that follow are about. */
    void (*open)(void *state, const struct case_spec *spec, struct reply *inputs);
    void (*ask)(void *state, const struct strategy *strategy, const struct request *request,
                struct reply *reply);
    /* The next case is opened in a newly executed process. */
    void (*end_round)(void *state);
    double (*now)(void);
    bool starts_cold; /* each call is a new process, which gains nothing from more inputs or a
                         warm-up */
    void *state;
};

/* Sets the cause, its status and the detail. The old detail may be one of the arguments. Returns
 * false, for `return reply_set(...)`. */
PRINTF_LIKE(3) bool reply_set(struct reply *reply, enum cause cause, const char *format, ...);

/* The bytes of a reply that has this many answers. */
size_t reply_bytes(uint32_t answers);

#endif
