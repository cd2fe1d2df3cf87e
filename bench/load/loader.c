#include "load/loader.h"

#include <unistd.h>

#include "support/child.h"
#include "support/interrupt.h"
#include "support/unicode.h"

struct describer {
    void (*describe)(const void *state, void *description);
    const void *state;
};

static void describe_quietly(const void *state, void *description)
{
    const struct describer *const describer = state;
    (void)dup2(STDERR_FILENO, STDOUT_FILENO); /* what a constructor prints is no result */
    describer->describe(describer->state, description);
}

bool describe_in_child(const struct loader *loader, const char *file,
                       void (*describe)(const void *state, void *description), const void *state,
                       void *description, size_t bytes, struct error *error)
{
    struct child_call call = {.function = describe_quietly,
                              .state = &(struct describer){describe, state},
                              .result = description,
                              .result_bytes = bytes,
                              .timeout = loader->timeout};
    const enum child_end end = child_call(&call);
    if (!not_interrupted(error))
        return false;
    if (end != CHILD_RETURNED)
        return FAIL(error, EXIT_USAGE, "%s fails as it is loaded, before any call: %s", file,
                    call.cause);
    const struct error *const found = description;
    if (found->status != EXIT_DONE)
        return FAIL(error, EXIT_USAGE, "%s: %s", file,
                    printable(loader->compiler.pool, found->message));
    return true;
}
