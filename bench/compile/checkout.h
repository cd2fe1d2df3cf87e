/* The git repository around the current folder, and copies of it. Neither its working tree nor its
 * index is ever touched. Every path here is physical. */
#ifndef COMPILE_CHECKOUT_H
#define COMPILE_CHECKOUT_H

#include "support/names.h"
#include "support/text.h"

/* A file that the working tree has otherwise than a revision. A submodule counts as one file. */
struct changed_file {
    const char *before; /* NULL: it is new */
    const char *now;    /* NULL: it is deleted */
};

/* One state of the repository. All zeros stands for the files as they are. */
struct checkout {
    const char *top;      /* of the working tree */
    const char *prefix;   /* of a copy, which has the working tree's file F at PREFIX/F */
    const char *revision; /* its full hash; NULL for the working tree */
    struct changed_file *changes;
    size_t change_count;
};

/* Sets `top`. `option` is what needs the repository. */
bool checkout_find(struct pool *pool, const char *option, struct checkout *checkout,
                   struct error *error);

/* Each follows checkout_find, and makes the copy, submodules and all, in the folder `scratch`. */
bool checkout_revision(struct pool *pool, const char *revision, const char *scratch,
                       struct checkout *checkout, struct error *error);
bool checkout_working_tree(struct pool *pool, const char *scratch, struct checkout *checkout,
                           struct error *error);

/* Text that changes whenever a tracked file of the checkout does. */
bool checkout_state(struct pool *pool, const struct checkout *checkout, struct text *state,
                    struct error *error);

/* Where a path of the working tree is in this state, under its older name if it had one. A path
 * outside the repository stays as it is. */
const char *checkout_path(struct pool *pool, const struct checkout *checkout, const char *path);

/* Puts today's version of any file into a copy. Returns where, or NULL on failure. */
const char *checkout_lend(struct pool *pool, const struct checkout *checkout, const char *path,
                          struct error *error);

#endif
