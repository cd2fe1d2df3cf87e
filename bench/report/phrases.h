/* The words that sentences, tables and charts share. */
#pragma once

#include "analysis/findings.h"

/* phrases.c: names, sizes and times as they stand in sentences, tables and charts. */

const char *name_of(const struct operation_finding *operation, size_t strategy);

/* Its name; a yardstick's is in brackets. */
const char *label_of(struct pool *pool, const struct strategy_record *strategy);

/* Its summary, unless that only repeats its name. */
const char *idea_of(const struct strategy_record *strategy);

/* "hash: hash table of last visits, in O(T)". */
const char *show_idea(struct pool *pool, const struct strategy_record *strategy);

/* "mower, turns", or only the operation if its workload has no name of its own. */
const char *show_workload(struct pool *pool, const struct workload_finding *workload);

/* "name: summary", or just the name if the summary is empty. */
const char *with_summary(struct pool *pool, const char *name, const char *summary);

/* Nanoseconds a call or an item, or bytes a second. */
struct estimate pace_of(const struct cell_finding *cell, enum per per);
const char *show_pace(struct pool *pool, double pace, enum per per);

const char *show_memory(struct pool *pool, double bytes, enum per per);

/* "a, b, c", or "a, b, c, d and 9 more". */
const char *show_some(struct pool *pool, struct names names);

/* "1,234,567" or "0.01234"; nothing for NaN. */
const char *show_score(struct pool *pool, double score);

/* Why a cell has no time to compare, in a word or two. */
const char *show_absence(const struct operation_finding *operation, size_t strategy,
                         const struct cell *cell);

/* To one digit, or to two below 3, 30, 300 and so on. */
uint64_t round_size(double size);

/* "50,000", or "at least 50,000" if it may be more. */
const char *show_reach(struct pool *pool, struct reach reach);

/* The letter for an axis, such as the T for "steps"; or else its name. */
const char *symbol_of(const struct operation_record *operation, const char *axis);

/* "T²". */
const char *show_form(struct pool *pool, enum wb_growth growth, const char *variable);

/* A claim: "O(T²)", or nothing for NO_CLAIM. */
const char *show_class(struct pool *pool, enum wb_growth growth, const char *variable);

/* A measurement: "work grows as T²" or "time grows as T^2.1", with those words between; or nothing.
 */
const char *show_growth(struct pool *pool, const struct growth_finding *growth,
                        const char *variable, const char *between);

/* leads.c: who is fastest at which sizes, in words. */

/* "tiles" or "rows or threads". */
const char *show_holders(struct pool *pool, const struct workload_finding *workload,
                         const struct lead *lead);

/* "from about 1,000 steps" or "at every size". */
const char *show_span(struct pool *pool, const struct workload_finding *workload,
                      const struct lead *lead);

/* "tiles is fastest from about 1,000 steps". */
const char *show_lead(struct pool *pool, const struct workload_finding *workload,
                      const struct lead *lead);

/* Leads that end at small sizes are left out of sentences and tables, unless there is no other.
 * So are all, where there was no race. */
size_t count_told_leads(const struct workload_finding *workload);

/* A sentence with those, from the smallest sizes up; empty if there are none. */
const char *leads_in_words(struct pool *pool, const struct workload_finding *workload);

/* commands.c: commands for a reader to type. */

const char *command_for_run(struct pool *pool, const struct results *results);

/* Checks one strategy in the case where it failed, built as the run built it. */
const char *command_for_fault(struct pool *pool, const struct results *results,
                              const struct operation_record *operation,
                              const struct workload_record *workload,
                              const struct case_record *this_case, size_t strategy);
