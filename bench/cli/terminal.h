/* What depends on whether a person is watching. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "execute/runner.h"
#include "report/document.h"

/* As text on standard output, in colour only on a terminal and never with NO_COLOR. */
bool print_document(const struct document *document, struct error *error);

/* A line on standard error that rewrites itself. Off a terminal there is none. */
struct progress_bar {
    double drawn_at;
};

void progress_draw(struct progress_bar *bar, double fraction, const char *words);
void progress_erase(struct progress_bar *bar);

#endif
