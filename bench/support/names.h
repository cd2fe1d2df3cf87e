/* Lists of names, and what to say of one that is not in a list. */
#ifndef SUPPORT_NAMES_H
#define SUPPORT_NAMES_H

#include "support/text.h"

/* The name of a workload that its problem did not name. */
#define DEFAULT_WORKLOAD "default"

LIST_TYPE(names, const char *);

void names_add(struct pool *pool, struct names *names, const char *name);
void names_add_once(struct pool *pool, struct names *names, const char *name);
void names_add_all(struct pool *pool, struct names *names, struct names more);

/* Adds each word of `line`, which has spaces between them. */
void names_add_words(struct pool *pool, struct names *names, const char *line);

/* What group `group` of the regular expression matches, at each place in the text. */
struct names names_matching(struct pool *pool, const char *text, const char *expression,
                            size_t group);

char *names_joined(struct pool *pool, struct names names, const char *separator);

/* A copy that ends in NULL. */
const char *const *names_ended(struct pool *pool, struct names names);

/* `plain`, or if that is taken, the first of "plain#2", "plain#3" and so on that is not. */
const char *names_unused(struct pool *pool, struct names taken, const char *plain);

/* The place of `name`, or SIZE_MAX. */
size_t names_find(struct names names, const char *name);

/* Fails with "no KIND is named ...", and the nearest of `known` or else all of them. */
bool fail_unknown(struct error *error, const char *kind, const char *name, struct names known);

/* Fails in that way at the first of `names` that is not among `known`. */
bool expect_known(const char *kind, struct names names, struct names known, struct error *error);

#endif
