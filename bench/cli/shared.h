/* What several commands share. */
#pragma once

#include "check/problem_check.h"
#include "cli/command.h"
#include "report/document.h"

/* terminal.c: what depends on whether a person is watching. */

/* As text on standard output, in colour only on a terminal and never with NO_COLOR. */
bool print_document(const struct document *document, struct error *error);

/* A line on standard error that rewrites itself. Off a terminal there is none. */
struct progress_bar {
    double drawn_at;
};

void progress_draw(struct progress_bar *bar, double fraction, const char *words);
void progress_erase(struct progress_bar *bar);

/* one_input.c: for the commands that work on one input of one operation. */

/* The one that the first word names. NULL on failure. */
const struct problem *named_problem(const struct arguments *arguments, struct error *error);

/* From the file that the second word names, or else standard input. NULL on failure. */
void *named_input(const struct arguments *arguments, const struct problem *problem,
                  struct error *error);

/* reading.c: for the commands that read a results folder. */

/* Opens the folder that the first word names, or else the newest. The caller gives `results` to
 * results_free whatever this returns. */
bool open_results(const struct arguments *arguments, const char **folder, struct results *results,
                  struct error *error);

struct question question_of(const struct arguments *arguments, const struct results *results,
                            bool is_for_people);

/* Fails for a name that is not in the run, and if the question leaves nothing of it. */
bool expect_answerable(struct pool *pool, const struct results *results,
                       const struct question *question, struct error *error);

/* resume.c: what lets a run be repeated or continued. */

/* The words after "walkbench" that repeat the run, with no folder of this machine among them unless
 * they stay private. */
struct names repeating_words(const struct arguments *arguments, bool is_private);

/* The arguments that a run with those words was started with. */
bool resume_arguments(const struct arguments *given, struct names started,
                      struct arguments *recorded, struct error *error);

/* Fails unless `now` describes the same build, machine and plan as the run in `results`. */
bool resume_matches(const struct results *results, const json_t *now, const char *folder,
                    struct error *error);

/* excerpts.c: the parts of a program's input and output that are worth showing. Each goes under a
 * title. */

void excerpt_start(struct text *out, const char *title, const char *text);

/* The lines round byte `place`, with a mark under it, and invisible characters spelt out. */
void excerpt_place(struct text *out, const char *title, const char *text, size_t length,
                   size_t place);

/* The first and the last lines: Java names an error at the top, and Python at the bottom. */
void excerpt_errors(struct text *out, const char *title, const struct text *errors);

/* evidence.c: shows what a program was given and what it made of it, and saves the input. */

/* The checker is as for shrink. */
bool show_evidence(const struct arguments *arguments, const struct checker *checker, size_t program,
                   const struct check_result *result, enum shrinking shrinking,
                   struct error *error);

/* For a generator, a reference or a checker. It fails, with the complaint. */
bool report_setup_failure(struct pool *pool, const struct check_result *result, const char *program,
                          struct error *error);
