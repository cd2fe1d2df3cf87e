/* The parts of a program's input and output that are worth showing. Each goes under a title. */
#ifndef CLI_EXCERPTS_H
#define CLI_EXCERPTS_H

#include "support/text.h"

void excerpt_start(struct text *out, const char *title, const char *text);

/* The lines round byte `place`, with a mark under it, and invisible characters spelt out. */
void excerpt_place(struct text *out, const char *title, const char *text, size_t length,
                   size_t place);

/* The first and the last lines: Java names an error at the top, and Python at the bottom. */
void excerpt_errors(struct text *out, const char *title, const struct text *errors);

#endif
