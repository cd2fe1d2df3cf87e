/* What `check` and `run` ask of whatever calls the strategies: the runner of functions, of
 * programs or of suites, or a test's fake. */
#pragma once

#include "plan/plan.h"

/* How answers travel from a worker, and are compared. */

/* What an answer's first number is before the call. */
#define NO_NUMBER INT64_MIN

/* An answer in a few bytes. */
struct fingerprint {
    int64_t numbers[2];
    uint64_t table, text; /* digests */
};

/* In place of an answer that a test has judged. */
static const struct fingerprint accepted_answer = {{NO_NUMBER}, .table = 1},
                                rejected_answer = {{NO_NUMBER}, .table = 2};

/* In place of one that only the problem's `agree` can compare. Matching gives it other tables. */
static const struct fingerprint opaque_answer = {{NO_NUMBER}, .table = 1, .text = 1};

/* The answer of a call that has written nothing. */
static const struct fingerprint no_answer = {.numbers = {NO_NUMBER}};

static inline bool answers_agree(const struct fingerprint *a, const struct fingerprint *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

/* Where one input in 20 has the cost, so many give the mean to a tenth, or at the least to a third.
 */
enum { UNEVEN_INPUTS = 2000, LEAST_UNEVEN_INPUTS = 200 };

enum { MAX_PARTS = 5 }; /* of a sample */

/* A workload at one size, whose inputs every strategy shares. */
struct case_spec {
    const struct plan *plan;
    const struct problem_plan *planned;
    const struct workload *workload;
    uint64_t size;   /* 0: an edge case */
    uint64_t seed;   /* of its first input */
    uint32_t inputs; /* how many, once that is known; 0: as many as the workload asks for */
    bool is_uneven;  /* a few inputs cost some strategy far more than most, so it needs many */
};

enum task {
    TASK_CHECK,   /* one untimed call on each input, for the answers and the peak memory */
    TASK_SHOW,    /* the bytes of the answer to one input, in place of a reply's answers */
    TASK_MATCH,   /* the reply's `inputs` is the first, from `first_input` on, where `rival` differs
                   */
    TASK_PROFILE, /* the share of the time that the counting build does not see */
    TASK_TRACE,   /* where the time goes, in the first placement of the timed build */
    TASK_LEARN,   /* calls on one input again and again */
    TASK_COUNT,   /* calls in the counting build */
    TASK_TIME,    /* one sample */
    TASK_SEARCH,  /* for worse inputs of the same generator and size, in the counting build */
    TASK_LEND,    /* write the inputs down, for the worker of another build */
};

struct request {
    enum task task;
    double timeout;         /* seconds */
    uint64_t calls;         /* to count or to time */
    uint32_t inputs;        /* those calls go through only this many; 0: all */
    bool needs_same_inputs; /* as the present build, even if the strategy's own makes others */
    bool finds_habits;      /* for a check or a count */
    bool remembers;         /* as in its habits */
    /* For a check, in seconds: */
    double deadline;     /* of each call, with its set-up; the timeout is for all between them */
    double allowance;    /* after which no further input is begun */
    bool is_uneven;      /* it then gets the deadline as well, for LEAST_UNEVEN_INPUTS */
    size_t rival;        /* for a match: its index in the same code */
    double call_seconds; /* for a trace or a sample: that one is expected to take */
    /* For a search: */
    struct search_board *board;
    /* For a sample: */
    uint32_t first_input;
    uint32_t parts;         /* of the calls, each timed; the median counts */
    uint64_t peak_bytes;    /* that its check found */
    double warm_up_seconds; /* after its first call */
    bool is_threaded;       /* it gets every core, and not just the case's own */
    bool checks_whole;      /* one more call follows, whose table and text are checked too */
};

/* How the inputs that a strategy got compare with the present build's. */
enum input_origin { INPUTS_SAME, INPUTS_DIFFERENT, INPUTS_LENT };

/* What a sample must allow for. */
struct habits {
    uint32_t inputs_for_mean; /* their costs vary so much that it takes this many */
    uint32_t rare_cost_calls; /* a few of this many calls on one input take much time; or 0 */
    bool remembers;           /* a call leaves what changes the next one on the same input */
};

/* What a case's inputs are like. */
struct opened {
    int core;              /* that the case runs on */
    uint32_t timed_inputs; /* the first so many; the rest are for warming up */
    double mean[MAX_VARIABLES], largest[MAX_VARIABLES];
    uint64_t portable_digest; /* to compare with another build's */
    uint64_t bytes;           /* of one input and its answer */
    bool changes_globals;     /* a user's generator does, from one input to the next */
    bool are_alike;           /* byte for byte */
    bool answers_known;
};

enum { SCORE_MEANS = 15 };
_Static_assert(MAX_INPUTS < 1 << SCORE_MEANS, "each power of two has a mean");

struct checked {
    double seconds;         /* of one call, on average */
    double first_seconds;   /* of its process's first call */
    double prepare_seconds; /* for one input */
    uint64_t peak_bytes, prepared_bytes;
    double items, bytes; /* that a call handles on average; 0 if the problem does not say */
    /* The mean over the first 1, 2, 4 and so on inputs, since a slow strategy answers fewer. */
    double scores[SCORE_MEANS];
    bool has_scores;
    struct habits habits;
    uint32_t confirmed; /* inputs on which another has vouched for its answer */
};

struct counted {
    uint64_t work;  /* of one call, on average */
    bool remembers; /* as in its habits */
};

struct timed {
    double seconds, first_seconds;  /* as for a check */
    struct fingerprint last, after; /* its last call (the numbers alone), and the one after it */
    uint64_t calls;                 /* if it chose their number itself */
    uint64_t peak_bytes;            /* of a program with a memory limit */
};

struct learnt {
    uint32_t inputs; /* that were tried, from the first */
    double seconds;  /* of the first call on one of them */
    double factor;   /* by which a call then becomes faster */
    bool serves_all; /* what is learnt on one input, since they all take the same branches */
};

/* Where a timer has found a call. */
struct stack {
    uint64_t addresses[12]; /* in the strategy's own file, from the innermost out */
    uint32_t count;
    uint16_t is_in_library; /* further in still */
    uint16_t has_jumped;    /* there, leaving no frame; so the address is that of its entry */
    char symbol[48];        /* of the function by which it got there; may be empty */
};

enum { MAX_STACKS = 256 };

struct trace {
    struct stack stacks[MAX_STACKS];
    uint32_t ticks[MAX_STACKS]; /* how often each was found */
};

enum { TRACE_ANSWERS = sizeof(struct trace) / sizeof(struct fingerprint) + 1 }; /* its room */

struct traced {
    uint32_t count; /* of stacks */
    double cores;   /* that the calls kept busy */
};

struct reply {
    enum status status;
    enum cause cause;
    char detail[512];
    bool names_input;  /* the detail says which input it was */
    bool is_calling;   /* it ended in a call that had a deadline */
    bool is_testing;   /* or in the problem's own test */
    bool is_scoring;   /* that test is its score */
    uint64_t found_at; /* the smaller size at which a failure showed, or 0 */
    double cores; /* that its threads or children kept busy, so that its time is wall time; or 0 */
    enum input_origin origin;
    uint64_t digest; /* of a user's inputs, which may differ between rounds, as pointers do */
    union {
        struct opened opened;
        struct checked checked;
        struct counted counted;
        struct timed timed;
        struct learnt learnt;
        struct traced traced;
        uint64_t uncounted_percent; /* of a profile */
    };
    uint32_t inputs;         /* of the case, or those that a check has answered */
    uint64_t answers_digest; /* of the answers as they were written, before any test */
    union {
        struct fingerprint answers[MAX_INPUTS]; /* the generator's, or those of a check */
        struct trace trace;
    };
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
    bool (*are_cores_taken)(double wanted); /* by other processes */
    void *state;
};

/* Sets the cause, its status and the detail. The old detail may be one of the arguments. Returns
 * false, for `return reply_set(...)`. */
PRINTF_LIKE(3) bool reply_set(struct reply *reply, enum cause cause, const char *format, ...);

/* Says that its cause showed at this smaller size, unless it names one already. */
void reply_found_earlier(struct reply *reply, uint64_t size);

/* The bytes of a reply that has this many answers. */
size_t reply_bytes(uint32_t answers);
