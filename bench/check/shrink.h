/* Makes the input that a program has failed on as small as it can. */
#ifndef CHECK_SHRINK_H
#define CHECK_SHRINK_H

#include "check/screen.h"

enum shrinking { SHRUNK_NOT, SHRUNK_FULLY, SHRUNK_IN_TIME };

/* Replaces the trial and the failure by any smaller that fail in the same way. The screen is the
 * one that found it, with this program alone to check. Ctrl-C ends it as the time would. */
enum shrinking shrink(struct screen screen, size_t program, struct trial *trial,
                      struct attempt *failure);

#endif
