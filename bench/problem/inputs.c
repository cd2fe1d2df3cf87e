#include "problem/inputs.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static enum wb_status out_of_memory(struct wb_reading *reading)
{
    *reading = (struct wb_reading){.line = 1, .cause = "out of memory"};
    return WB_OUT_OF_MEMORY;
}

enum wb_status input_read(const struct operation *operation, FILE *stream, bool variant,
                          void **input, struct wb_reading *reading)
{
    *reading = (struct wb_reading){0};
    *input = calloc(1, operation->extension->input_bytes);
    const enum wb_status status = *input
                                      ? operation->extension->read(stream, variant, *input, reading)
                                      : out_of_memory(reading);
    if (status != WB_OK) {
        free(*input);
        *input = NULL;
    }
    return status;
}

enum wb_status input_parse(const struct operation *operation, const char *text, size_t length,
                           bool variant, void **input, struct wb_reading *reading)
{
    *input = NULL;
    FILE *const stream = fmemopen((char *)text, length, "r");
    if (!stream)
        return out_of_memory(reading);
    const enum wb_status status = input_read(operation, stream, variant, input, reading);
    (void)fclose(stream); /* only read from */
    return status;
}

void input_free(const struct operation *operation, void *input)
{
    if (input && operation->extension->release)
        operation->extension->release(input);
    free(input);
}

bool input_draw(struct pool *pool, const struct operation *operation, const char *text,
                struct drawing *drawing)
{
    void *input = NULL;
    if (!operation->extension->draw)
        return false;
    if (input_parse(operation, text, strlen(text), false, &input, &(struct wb_reading){0}) != WB_OK)
        return false;
    const bool is_drawn = operation->extension->draw(pool, input, drawing);
    input_free(operation, input);
    return is_drawn;
}

bool input_report(const char *name, enum wb_status status, const struct wb_reading *reading,
                  struct error *error)
{
    if (reading->title_lines)
        note("%s: skipped %" PRIu64 " line%s at the top as a title", name, reading->title_lines,
             plural(reading->title_lines));
    if (status == WB_INVALID)
        return FAIL(error, EXIT_USAGE, "%s:%" PRIu64 ": %s", name, reading->line, reading->cause);
    if (status != WB_OK)
        return FAIL(error, status == WB_IO_ERROR ? EXIT_USAGE : EXIT_FAILED, "cannot read %s: %s",
                    name, reading->cause);
    return true;
}

uint64_t input_seed(uint64_t run_seed, uint32_t index)
{
    return run_seed + index * UINT64_C(1000000);
}

struct generated input_write(const struct workload *workload, uint64_t size, uint64_t seed,
                             FILE *out)
{
    if (workload->generate)
        return workload->generate(size, &(struct wb_random){scramble(seed)}, out);
    (void)fwrite(workload->text, 1, workload->length, out);
    return (struct generated){.size = size};
}

char *input_text(const struct workload *workload, uint64_t size, uint64_t seed, size_t *length,
                 struct generated *generated)
{
    char *text = NULL;
    FILE *const stream = open_memstream(&text, length);
    if (!stream)
        return NULL;
    *generated = input_write(workload, size, seed, stream);
    const bool failed = ferror(stream);
    if (fclose(stream) == 0 && !failed)
        return text;
    free(text);
    return NULL;
}

enum wb_status input_generate(const struct operation *operation, const struct workload *workload,
                              uint64_t size, uint64_t seed, bool variant, void **input,
                              struct generated *generated)
{
    size_t length = 0;
    struct wb_reading reading;
    *input = NULL;
    char *const text = input_text(workload, size, seed, &length, generated);
    const enum wb_status status =
        text ? input_parse(operation, text, length, variant, input, &reading) : WB_OUT_OF_MEMORY;
    free(text);
    return status;
}

bool judge_allows(const struct operation *operation, const struct workload *workload, uint64_t size,
                  uint64_t seed)
{
    void *input = NULL;
    (void)input_generate(operation, workload, size, seed, false, &input, &(struct generated){0});
    const bool allowed = input && operation->extension->judge->allows(input);
    input_free(operation, input);
    return allowed;
}

size_t variable_index(const struct operation *operation, const char *variable)
{
    size_t index = 0;
    while (index < MAX_VARIABLES && !(operation->extension->variables[index] &&
                                      same(operation->extension->variables[index], variable)))
        index++;
    return index;
}

double input_variable(const struct operation *operation, const void *input, const char *variable)
{
    double variables[MAX_VARIABLES + 1] = {0};
    operation->extension->measure(input, variables);
    return variables[variable_index(operation, variable)];
}

uint64_t answer_bytes_for(const struct operation *operation, const void *input)
{
    if (!operation->problem->answer_bytes)
        return 0;
    const double n = input_variable(operation, input, operation->extension->variables[0]);
    return operation->problem->answer_bytes((size_t)n);
}

const struct wb_info *strategy_named(const struct operation *operation, const char *name)
{
    const struct wb_info *const *at = operation->strategies;
    while (*at && !same((*at)->name, name))
        at++;
    return *at;
}

static bool write_answer(const struct operation *operation, const void *input, FILE *out)
{
    struct answer answer = {.memory = wb_allocate(NULL, answer_bytes_for(operation, input), 1),
                            .stream = out};
    if (!answer.memory)
        return false;
    const struct wb_info *const preferred =
        strategy_named(operation, operation->extension->preferred);
    const enum wb_status status = operation->extension->call(preferred, input, NULL, &answer);
    if (status == WB_OK && operation->extension->print)
        operation->extension->print(input, &answer, out);
    wb_release(NULL, answer.memory);
    return status == WB_OK && !ferror(out);
}

char *answer_text(const struct operation *operation, const void *input)
{
    char *text = NULL;
    size_t length = 0;
    FILE *const stream = open_memstream(&text, &length);
    if (!stream)
        return NULL;
    const bool written =
        write_answer(operation->solved_by ? operation->solved_by : operation, input, stream);
    if (fclose(stream) == 0 && written)
        return text;
    free(text);
    return NULL;
}
