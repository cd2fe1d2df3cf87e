/* Reads what AddressSanitizer and UBSan have reported. */
#ifndef EXECUTE_SANITIZERS_H
#define EXECUTE_SANITIZERS_H

#include "support/text.h"

/* The kind of fault and its line, or NULL. What only the sanitizers' own needs explain, such as a
 * deeper stack, is no fault. */
const char *sanitizer_fault(struct pool *pool, const struct text *errors);

#endif
