#include "problem/inputs.h"

enum wb_status input_parse(const struct problem *problem, const char *text, size_t length,
                           bool variant, const struct wb_context *context, void **input,
                           struct wb_reading *reading)
{
    *input = NULL;
    FILE *const stream = must(fmemopen((char *)text, length, "r"));
    const enum wb_status status = problem->text->read(stream, variant, context, input, reading);
    (void)fclose(stream); /* only read from */
    return status;
}

void *input_read(wb_reader *read, const char *bytes, size_t length, size_t *n)
{
    char *const copy = must(malloc(length + 1));
    memcpy(copy, bytes, length);
    copy[length] = '\0';
    *n = length;
    return read(copy, length, n); // NOLINT(clang-analyzer-unix.Malloc): the input may keep it
}

void *input_from(const struct problem *problem, const char *text, bool variant)
{
    void *input = NULL;
    (void)input_parse(problem, text, strlen(text), variant, NULL, &input, &(struct wb_reading){0});
    return input;
}

bool input_draw(struct pool *pool, const struct problem *problem, const char *text,
                struct drawing *drawing)
{
    void *const input = problem->draw ? input_from(problem, text, false) : NULL;
    const bool is_drawn = input && problem->draw(pool, input, drawing);
    free(input);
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

struct wb_random input_random(const struct workload *workload, uint64_t size, uint64_t seed)
{
    if (workload->worst)
        return replay(worst_draws(workload->worst, size));
    return (struct wb_random){.state = scramble(seed)};
}

char *input_text(const struct workload *workload, uint64_t size, uint64_t seed, size_t *length,
                 struct written *written)
{
    char *text = NULL;
    FILE *const stream = open_memstream(&text, length);
    if (!stream)
        return NULL;
    *written = workload->source->write((struct input_id){workload, size, seed}, stream);
    const bool failed = ferror(stream);
    if (fclose(stream) == 0 && !failed)
        return text;
    free(text);
    return NULL;
}

bool judge_allows(const struct problem *problem, const char *text)
{
    void *const input = input_from(problem, text, false);
    const bool allowed = input && problem->judge->allows(input);
    free(input);
    return allowed;
}

size_t variable_index(const struct problem *problem, const char *variable)
{
    size_t index = 0;
    while (index < MAX_VARIABLES &&
           !(problem->variables[index] && same(problem->variables[index], variable)))
        index++;
    return index;
}

double input_variable(const struct problem *problem, const void *input, const char *variable)
{
    double variables[MAX_VARIABLES + 1] = {0};
    problem->measure(input, variables);
    return variables[variable_index(problem, variable)];
}

uint64_t answer_bytes_for(const struct problem *problem, const void *input, uint64_t size)
{
    if (!problem->answer_bytes)
        return 0;
    return problem->answer_bytes(
        problem->measure ? (size_t)input_variable(problem, input, problem->variables[0]) : size);
}

enum wb_status answer_write(const struct problem *problem, const void *callee, void *input,
                            struct wb_context context, FILE *out)
{
    void *const memory = wb_allocate(&context, answer_bytes_for(problem, input, 0), 1);
    struct calls calls = {.callee = callee,
                          .inputs = &input,
                          .input_count = 1,
                          .context = context,
                          .answer = {.memory = memory, .stream = out}};
    const enum wb_status status = memory ? problem->call(&calls, 1) : WB_OUT_OF_MEMORY;
    if (status == WB_OK && problem->text->print)
        problem->text->print(input, &calls.answer, out);
    wb_release(&context, memory);
    return status;
}

char *answer_text(const struct problem *problem, void *input)
{
    if (problem->library->solved_by)
        problem = problem->library->solved_by;
    const struct library *const library = problem->library;
    size_t index = 0;
    while (!same(library->strategy_at(index)->name, library->preferred))
        index++;
    char *text = NULL;
    FILE *const stream = must(open_memstream(&text, &(size_t){0}));
    const enum wb_status status =
        answer_write(problem, library->strategy_at(index), input, (struct wb_context){0}, stream);
    const bool is_written = status == WB_OK && !ferror(stream);
    if (fclose(stream) == 0 && is_written)
        return text;
    free(text);
    return NULL;
}
