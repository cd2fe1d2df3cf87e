/* Running and judging whole programs. */
#pragma once

#include <sys/types.h>

#include "execute/runner.h"
#include "support/process.h"

/* outputs.c: a program's output against the right one. It may hold any bytes, zeros among them. */

struct difference {
    size_t token;                  /* the first that differs, counted from 1; 0: none does */
    size_t expected_at, actual_at; /* where it starts */
    size_t misplaced_token;        /* the first before that which is on the wrong line, or 0 */
};

/* Two numbers are equal if their absolute or relative difference is within a tolerance above 0. */
struct difference compare_outputs(const struct text *answer, const struct text *actual,
                                  double tolerance);

/* "wrong answer: token 3 should be ...", for a difference that has a token. */
const char *show_difference(struct pool *pool, const struct text *answer, const struct text *actual,
                            struct difference difference);

/* stage.c: where programs run, and where their files are. */

struct stage {
    const char *scratch;
    const char *files;  /* programs read FILES.in and write FILES.out; NULL: the standard streams */
    const char *folder; /* to run in; NULL: ours */
};

/* With `files`, its folder has links to all that is in the current one, except FILES.in and
 * FILES.out, so relative paths work and the user's own two files are safe. */
bool stage_open(struct pool *pool, struct strategies programs, const char *files,
                struct stage *stage, struct error *error);

/* timed_process.c: starts a shell command as a judge would, and times it from its start to its end.
 */

struct timing {
    const char *command;
    bool measures_memory;  /* which adds a little to the time */
    double seconds, cores; /* as in a reply */
    uint64_t peak_bytes;
};

/* As process_run, for a process that has no arguments of its own. */
bool timed_process_run(struct process process, struct timing *timing, struct pool *pool,
                       struct process_result *result, struct error *error);

/* attempt.c: one run of a program on one input, as a contest's judge would make it. */

struct attempt {
    struct text input;
    struct text actual,
        expected;       /* `at` is NULL if it made no file, or there is no answer to show */
    struct text errors; /* its standard error, or that of the helper that failed */
    enum cause cause;
    const char *complaint; /* NULL if nothing is known against it */
    bool is_unsanitized;   /* its sanitized build could not finish, and found no fault */
    struct difference difference;
    size_t answer;         /* which of the case's different answers it gave */
    double seconds, cores; /* as in a reply */
    uint64_t peak_bytes;
};

struct attempt_limits {
    double timeout;
    size_t max_output;
    bool measures_memory;
};

/* Judges only how it ended. Its texts, but for the input, are in `pool`. */
struct attempt attempt_run(struct pool *pool, const struct stage *stage, const char *command,
                           const struct text *input, struct attempt_limits limits);

void attempt_complain(struct attempt *attempt, enum cause cause, const char *complaint);

/* judging.c: whether a program's output is right: by its tokens, within a tolerance, or by a
 * checker. */

/* The different answers that one input has had. */
struct known_answers {
    struct pool *pool;
    struct text *at;
    size_t count;
    bool is_first_right; /* otherwise a vote decides */
};

struct judging {
    struct pool *pool; /* of the attempt */
    const struct problem *problem;
    const char *scratch;
    double timeout; /* of the checker */
};

/* Complains of a wrong output if the right one is known. Otherwise it finds the output among the
 * answers, or adds it. */
void judge_output(const struct judging *judging, struct known_answers *answers,
                  struct attempt *attempt);

/* sanitizers.c: reads what AddressSanitizer and UBSan have reported. */

/* The kind of fault and its line, or NULL. What only the sanitizers' own needs explain, such as a
 * deeper stack, is no fault. */
const char *sanitizer_fault(struct pool *pool, const struct text *errors);

/* program_input.c: the text of a program's input, from whatever source it has. */

/* `kept` is the folder where a generator's inputs may be already. On failure, `reply` says why and
 * `errors` has what the generator said. Both texts have their pool. */
bool program_input_make(const struct case_spec *spec, const char *kept, struct text *input,
                        struct text *errors, struct reply *reply);

/* Where program_input_keep puts it. */
const char *program_input_path(struct pool *pool, const struct case_spec *spec, const char *kept);

/* A generator may ignore its seed, so only this makes sure of the same input again. */
bool program_input_keep(const struct case_spec *spec, const char *kept, const struct text *input,
                        struct error *error);

/* ahead.c: runs a generator for a check's next input on another core, while the programs have this
 * one. */

/* Starts as all zeros. */
struct ahead {
    pid_t child;
    int pipe; /* that closes as it ends */
};

/* The input is left in the folder `kept`. If that fails, the caller just makes it again. */
void ahead_start(struct ahead *ahead, const struct case_spec *spec, const char *kept);

/* So that no generator runs beside a copy of itself. */
void ahead_end(struct ahead *ahead, bool is_wanted);

/* program_runner.c: the runner of whole programs. It treats each as a contest's judge would. */

/* What a run has learnt of one input, for its later rounds. */
struct met_input {
    const struct workload *workload;
    uint64_t size, seed, digest;
    struct known_answers answers;
    bool was_quick; /* to find its answer, so that each round can do that for its own input */
};

/* The standard error of a program or a helper, as it first failed. */
struct crash {
    const char *who;
    struct text errors;
};

struct program_runner {
    struct runner runner;
    const struct plan *plan;
    struct stage stage;
    const char *kept; /* the folder for generated inputs */
    struct ahead ahead;
    uint64_t reference_limit; /* the least size that the reference could not reach; or 0 */
    const struct attempt *reference_failure; /* its first; NULL once it has worked */
    bool has_reference_worked;

    /* Of the open case: */
    struct pool pool;
    struct case_spec spec;
    struct text input, errors; /* the second is of a generator or reference that failed */
    struct known_answers *answers;
    bool is_peeked, is_within_limits;
    struct attempt *attempts; /* by program: its latest */
    struct pool *attempt_pools;

    /* In a run: */
    struct met_input **met;
    struct crash *crashes;
    size_t met_count, crash_count;
};

/* For the programs of the plan's one problem. `files` is as in a stage. */
bool program_runner_open(struct program_runner *programs, const struct plan *plan,
                         const char *files, struct error *error);

/* The first half of opening a case, for a caller that may not want the input once it has seen it.
 * NULL if it could not be made. `next` is optional: the case that will follow. */
const struct text *program_peek(struct program_runner *programs, const struct case_spec *spec,
                                const struct case_spec *next);

/* Its latest attempt, which then lasts as long as the plan. */
struct attempt *program_keep_attempt(struct program_runner *programs, size_t program);

/* Runs a program once on this text, as a case of its own. The result is good until the next case.
 */
const struct attempt *program_try(struct program_runner *programs,
                                  const struct problem_plan *planned, size_t program,
                                  const char *input, double timeout);
