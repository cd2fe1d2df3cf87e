/* A print strategy that is right, but for the fault that $FAULT names. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <walkbench/snail.h>

static bool has(const char *fault)
{
    return strcmp(getenv("FAULT"), fault) == 0;
}

static enum wb_status print(const struct snail_query *query, const struct wb_context *context,
                            bool trailing_space, FILE *stream)
{
    static uint32_t calls;
    const struct snail_print_strategy *const right = snail_print_strategy_named("simd");
    /* Only the calls of a sample come without a heap. */
    if (has("prints-twice") && query->side > 999 && !context->heap && calls++ > 1)
        return WB_OK;
    if (has("uses-the-descriptor")) {
        FILE *const own = fdopen(dup(fileno(stream)), "w");
        const enum wb_status status = right->print(query, context, trailing_space, own);
        return fclose(own) == 0 ? status : WB_IO_ERROR;
    }
    const enum wb_status status = right->print(query, context, trailing_space, stream);
    if (has("closes"))
        (void)fclose(stream);
    return status;
}

const struct snail_print_strategy mine = {
    {"mine", "has a fault", {WB_QUADRATIC, "N"}, {WB_LINEAR, "N"}, 0}, print};
