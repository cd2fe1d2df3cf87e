/* A run in memory: what was planned, and every sample taken. README.md has the file formats. */
#pragma once

#include "results/status.h"
#include "support/json.h"
#include "support/records.h"

/* diagnosis.c: what the experiments after a run have shown about one strategy on one workload. */

/* A figure that was not measured is 0, and a name NULL. */
struct diagnosis {
    uint64_t size; /* of all but the branch factor; 0: there is no diagnosis */
    uint64_t branch_size;
    double branch_factor; /* its time on a new input, over that on one that has been learnt */
    uint64_t memory_size;
    double memory_factor; /* the time of a unit of work, over that at this smaller size */
    bool is_from_memory;  /* that factor is large, and has no other cause that could be found */
    double cores;         /* that it keeps busy */
    const char *hot_line, *library; /* "sums.c:14", and a function that is not the strategy's own */
    double hot_percent, library_percent;
    struct names source; /* round the hot line, each with its number */
};

struct results;

/* Puts every workload's diagnoses into the content of run.json, and takes them from it. */
void diagnoses_write(struct results *results);
void diagnoses_read(struct results *results);

enum { RESULTS_FORMAT = 5, MAX_ROUNDS = 10000 };

/* No strategy, where an index of one is expected. */
#define NO_INDEX SIZE_MAX

/* Ends the name of a strategy's second run against itself, in samples.csv. */
#define CONTROL_SUFFIX "#twin"

/* The subfolder for inputs that cannot be made again. */
#define KEPT_INPUTS "kept-inputs"

/* The "vector_code" of a machine where AVX2 was missing or turned off. */
#define PORTABLE_CODE "portable"

/* One strategy in one build, on one workload at one size. */
struct cell {
    enum status status;
    enum cause cause;
    const char *detail;
    uint64_t found_at;   /* the size at which a failure showed, if that was a smaller one */
    bool stops_early;    /* it was to have rounds until its comparisons were closed */
    bool inputs_differ;  /* each sample is one call on a new input, so the mean is its time */
    uint32_t rounds;     /* how many it is to have, as far as that is decided */
    uint32_t taken;      /* how many it has */
    double *nanoseconds; /* of one call, by round; 0 where that round is missing */
    uint64_t n;          /* the variable of the strategy's time claim */
    uint64_t peak_bytes, prepared_bytes;
    uint64_t items, bytes; /* that one call handles; 0 if the problem does not say */
    double score;          /* NaN, or of no meaning, if it has none */
    uint64_t work;         /* basic blocks of one call; 0 if not counted */
    uint64_t uncounted;    /* percent of the time, such as that in libc */
    uint64_t first_ns;     /* the quickest first call of a process; 0: unknown */
    uint32_t noisy;        /* how many of its samples other processes disturbed */
};

/* The cells of one size, which were timed in the same rounds. */
struct case_record {
    uint64_t size;
    bool planned;       /* false: added to narrow a crossover */
    struct cell *cells; /* by strategy */
    struct cell control;
    size_t control_of;
};

/* A strategy in one build. */
struct strategy_record {
    const char *name, *summary;
    const char *plain_name;           /* which all its builds share */
    const struct build_record *build; /* NULL if the run has only one of it */
    bool yardstick, is_program;
    bool automatic; /* it chooses among the others, so it is never named the winner */
    bool is_users;  /* compiled for the run, from a file of the user's */
    bool is_hidden; /* from tables and charts, unless a question names it */
    struct made_with made_with;
    struct wb_claim time, space;
    const char *symbol; /* of the time claim's variable */
    uint64_t largest;   /* it declines past this value of that variable; 0: no known limit */
    uint32_t style;     /* picks its colour and marker */
    uint64_t digest;    /* of a user's file, so that a resumed run can tell that it is the same */
};

/* One workload of one operation. */
struct workload_record {
    const char *name, *summary;
    const char *axis, *unit;
    bool axis_is_symbol;
    uint32_t unit_power;
    uint64_t judge_limit;
    uint64_t largest; /* the largest size that it can make; 0: unknown */
    uint64_t digest;  /* of a user's file */
    bool is_file;
    bool is_test;    /* one of many, each with one size */
    bool is_command; /* whose inputs the folder keeps */
    struct worst_record worst;
    struct polyline sketch;
    struct diagnosis *diagnoses; /* by strategy */
    struct case_record *cases;   /* by ascending size */
    size_t case_count;
};

/* One with no axis has a single case, whose size of 1 means nothing. Its unit is what it lacks. */
static inline bool has_sizes(const struct workload_record *workload)
{
    return *workload->axis;
}

/* What another build has, and the present one lacks. */
struct gone {
    const char *name, *label; /* its own, and that build's */
    bool is_workload;         /* and not a strategy */
};

struct operation_record {
    const char *name, *summary;
    const char *statement; /* may be NULL */
    bool answers_differ;   /* by design */
    bool times_itself;     /* so that only times and rates are known */
    struct {
        const char *name; /* NULL: it has none */
        bool higher_is_better;
    } score;
    struct drawing example;
    struct strategy_record *strategies;
    size_t strategy_count;
    struct workload_record *workloads;
    size_t workload_count;
    const char *headline_name;   /* of the workload that the headline chart is on; may be NULL */
    size_t headline_workload;    /* NO_INDEX if the run has no headline chart for this operation */
    struct names headline;       /* its strategies */
    struct build_records builds; /* none if the run has only one */
    struct gone *gone;
    size_t gone_count;
};

/* What each program is to keep within; 0 for no limit. */
struct limits {
    double seconds, mebibytes;
};

static inline bool has_limits(struct limits limits)
{
    return limits.seconds > 0 || limits.mebibytes > 0;
}

struct results {
    struct pool pool;
    json_t *description; /* run.json, as it was read or made */
    struct operation_record *operations;
    size_t operation_count;
    const char *typed_folder; /* for commands on this terminal; NULL in what may be shared */
    uint32_t format;
    struct limits limits;
    bool stops_early; /* the run had no fixed number of rounds */
    bool is_finished; /* it was not stopped early, as far as run.json tells */
    bool torn;        /* the last row of samples.csv was cut short, and is left out */
};

/* One line of samples.csv: a sample, or the reason why a cell has none. */
struct row {
    size_t operation, workload, strategy;
    bool control;
    uint64_t size;
    enum status status;
    enum cause cause;
    const char *detail;
    uint64_t found_at;
    uint64_t round, rounds; /* round counts from 1 */
    uint64_t calls, elapsed_ns;
    uint64_t n, peak_bytes, work, uncounted;
    uint64_t prepared_bytes, items, bytes;
    uint64_t first_ns, noisy;
    double score;
};

/* What run.json says besides the operations. */
struct run_facts {
    struct names arguments; /* of the command that repeats the run */
    uint64_t seed;
    json_t *options, *machine, *build; /* taken over */
    struct build_records builds;
    const struct operation_record *operations;
    size_t operation_count;
};

/* The content of run.json, for a run that starts now. */
json_t *run_json_make(const struct run_facts *facts);

/* A list of strings. Line breaks and tabs stay, as a command may need them. */
json_t *json_words_write(struct names words);
struct names json_words_read(struct pool *pool, const json_t *list);

/* The "arguments" of a run.json. */
struct names recorded_words(struct pool *pool, const json_t *description);

/* Starts `results` from the content of run.json, which it takes over whatever it returns. */
bool results_describe(struct results *results, json_t *description, struct error *error);

/* Finds or adds the case of that size. Adding one moves the others. */
struct case_record *results_case(struct results *results, size_t operation, size_t workload,
                                 uint64_t size);

/* Raises the number of rounds that the cell is to have. */
void results_extend(struct results *results, struct cell *cell, uint32_t rounds);

/* Returns NULL, or what makes the row impossible. */
const char *results_add(struct results *results, const struct row *row);

/* Whether its counted work covers enough of its time to explain that. */
bool cell_is_counted(const struct cell *cell);

/* Whether other processes disturbed so many of its samples that their median is in doubt. */
bool cell_is_noisy(const struct cell *cell);

bool cell_failed(const struct cell *cell);

/* Whether it has failed, or answers otherwise than the present build. */
bool cell_is_astray(const struct cell *cell);

/* Whether the cell has all its samples, or a reason to have none. */
bool cell_is_settled(const struct cell *cell);

size_t strategy_index(const struct operation_record *operation, const char *name);

/* The same strategy on the present side, if this is another build of it; or NO_INDEX. */
size_t present_build_of(const struct operation_record *operation, size_t strategy);

/* "1,000 steps" or "N = 999". */
const char *show_size(struct pool *pool, const struct workload_record *workload, uint64_t size);

/* "the strategy sum of HEAD is gone or renamed", and the way out. */
const char *show_gone(struct pool *pool, const struct gone *gone);

void results_free(struct results *results);
