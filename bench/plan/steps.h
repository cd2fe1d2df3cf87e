/* The steps that make a plan. */
#pragma once

#include "plan/plan.h"

/* conflicts.c: options that do not go together. */

/* Why they do not, or NULL. */
const char *find_conflict(const struct options *options, enum purpose purpose);

/* built.c: compiles a plan's problems in its builds. */

/* Sets `all_problems`, with the files of --add among their strategies, from the first build of the
 * present side that compiles. */
bool load_problems(struct plan *plan, struct error *error);

/* Whether each build can have its own code for that strategy. */
bool follows_build(const struct plan *plan, const struct problem *problem,
                   const struct strategy *strategy);

/* Leaves the build measured, or broken if the run can do without it. */
bool try_build(const struct plan *plan, size_t place, struct error *error);

/* commands.c: makes a problem of commands and tests, which only whole programs can solve. */

/* Whether the options describe one. */
bool has_commands(const struct options *options);

/* One whose programs get no input, and may do different jobs. */
bool has_plain_commands(const struct options *options);

/* NULL on failure. */
const struct problem *problem_from_commands(struct runnables *made, const struct options *options,
                                            bool is_check, struct error *error);

/* choices.c: finds what the user has named, or says why it is not there. */

/* `problems` ends in NULL. NULL on failure. */
const struct problem *choose_problem(struct pool *pool, const struct problem *const *problems,
                                     const char *name, struct error *error);

/* Fails unless the name is among those `known` of the problems. `kind` is empty, or an operation's
 * name and a space. */
bool expect_strategy(struct pool *pool, const struct problem *const *problems, const char *kind,
                     const char *name, struct names known, struct error *error);

/* Whether the options ask for the problem's variant. */
bool asks_for_variant(const struct options *options, const struct problem *problem);

/* Fails if they ask for another problem's. */
bool expect_own_variant(const struct options *options, const struct problem *problem,
                        struct error *error);

struct wb_context choose_context(const struct options *options);

/* params.c: makes a workload for each value of the --param that a workload reads. */

/* Adds them to `crossed`, or the workload as it is if it reads none. */
bool cross_workload(const struct plan *plan, const struct problem *problem,
                    const struct workload *workload, struct workloads *crossed,
                    struct error *error);

/* The same for all those of a problem that has just been loaded. */
bool cross_problem(const struct plan *plan, struct problem *problem, struct error *error);

/* Fails unless each is read by one of the plan's workloads. */
bool expect_params_read(const struct plan *plan, struct error *error);

/* cases.c: what is raced on: workloads at their sizes, and the user's own files. */

/* NULL if the problem no longer has its generator. */
const struct workload *workload_of_worst(struct pool *pool, const struct problem *problem,
                                         const struct worst *worst);

/* Adds the plan's worst inputs for the problem. */
void plan_worst_cases(const struct plan *plan, struct problem_plan *planned);

/* Fills in the problem's workloads, which may come to none. */
bool plan_cases(const struct plan *plan, struct problem_plan *planned, struct error *error);

/* racers.c: what races: each chosen strategy in each build, or else whole programs. */

/* Fills in the problem's strategies from the builds that race, and what is gone from it. */
void plan_racers(const struct plan *plan, struct problem_plan *planned);

/* The same for programs. */
bool plan_programs(const struct plan *plan, struct problem_plan *planned, struct error *error);

/* Adds a strategy that has only one build. A name that is taken gets "#2", then "#3". */
void plan_add_strategy(struct pool *pool, struct problem_plan *planned, struct strategy strategy);

/* Follows the last plan_add_strategy: the problem's own that are left become references. */
void plan_add_references(struct pool *pool, struct problem_plan *planned);
