/* Sees whether a project's own build leaves its copy for the working tree. */
#ifndef COMPILE_WATCH_H
#define COMPILE_WATCH_H

#include "compile/checkout.h"

/* Watches the top of the working tree, and each folder in which it differs from the checkout. */
int watch_start(struct pool *pool, const struct checkout *checkout);

/* The name of a file that was opened there since; NULL if none was, or the system cannot tell. */
const char *watch_end(struct pool *pool, int watch);

#endif
