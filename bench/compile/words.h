/* Compiler flags, from what a user typed to the words of one build. */
#ifndef COMPILE_WORDS_H
#define COMPILE_WORDS_H

#include "compile/checkout.h"

/* Adds the words of `text`, split as a shell would but running no command. Wildcards are left for
 * words_in_checkout. `option` is for the message. */
bool split_words(struct pool *pool, const char *option, const char *text, struct names *words,
                 struct error *error);

/* The words with each path made absolute and led into the checkout, and its wildcards expanded
 * there. A source that a revision lacks is left out. With `shares_libraries`, a library that the
 * checkout lacks is taken from the working tree. */
struct names words_in_checkout(struct pool *pool, struct names words,
                               const struct checkout *checkout, bool shares_libraries);

/* Whether word `index` of a command is a file to compile. */
bool is_source_word(struct names words, size_t index);

/* The command without its libraries and objects, and with only that source and the
 * standard of its language. */
struct names words_for_one_source(struct pool *pool, struct names words, size_t index);

bool is_cpp_file(const char *path);

/* Whether a compiler would compile a file of that name. */
bool is_compiled_file(const char *path);

#endif
