/* The git repository around the current folder, and copies of it as it was at a revision. Neither
 * its working tree nor its index is ever touched. */
#ifndef COMPILE_CHECKOUT_H
#define COMPILE_CHECKOUT_H

#include "support/text.h"

/* One state of the repository. Its paths are absolute. */
struct checkout {
    const char *top;      /* of the working tree */
    const char *root;     /* where this state's files are: `top`, or a copy */
    const char *revision; /* its full hash; NULL for the working tree */
    const char *scratch;
};

bool checkout_find(struct pool *pool, struct checkout *working_tree, struct error *error);

/* checkout_close follows, whatever this returns. */
bool checkout_revision(struct pool *pool, const struct checkout *working_tree, const char *revision,
                       struct checkout *copy, struct error *error);

/* Where a path of the working tree is in this state. NULL if it lies outside the repository. */
const char *checkout_path(struct pool *pool, const struct checkout *checkout, const char *path);

void checkout_close(const struct checkout *checkout);

#endif
