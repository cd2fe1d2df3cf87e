/* The man page and the shells' completion, from the same tables as --help. */
#ifndef CLI_MANUAL_H
#define CLI_MANUAL_H

#include "cli/command.h"

/* `form` is "man", "bash" or "zsh". False, with nothing added, for any other. `commands` ends in
 * NULL. */
bool add_manual(struct text *out, const char *form, const struct command *const *commands);

#endif
