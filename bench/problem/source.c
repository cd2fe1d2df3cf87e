/* The sources that need no other process and no file. */
#include "problem/inputs.h"

static const char *show_generated(struct pool *pool, const struct problem *problem,
                                  struct input_id input)
{
    if (input.workload->worst)
        return pool_format(pool, "an input that the search made, from %s", input.workload->summary);
    const char *const start =
        problem->text ? pool_format(pool, "the input from: walkbench gen %s", problem->name)
                      : "the first input of";
    return pool_format(pool, "%s --workload %s --size %" PRIu64 " --seed %" PRIu64, start,
                       shell_word(pool, input.workload->name), input.size, input.seed);
}

const struct source maker_source = {.show = show_generated};

static struct written call_writer(struct input_id input, FILE *out)
{
    struct wb_random random = input_random(input.workload, input.size, input.seed);
    return input.workload->write(input.size, &random, out);
}

const struct source writer_source = {.write = call_writer, .show = show_generated};

static struct written write_text(struct input_id input, FILE *out)
{
    (void)fwrite(input.workload->text, 1, input.workload->length, out);
    return (struct written){.size = input.size};
}

static const char *show_text(struct pool *pool, const struct problem *problem,
                             struct input_id input)
{
    (void)pool, (void)problem;
    return input.workload->name;
}

static uint64_t digest_of_text(const struct workload *workload)
{
    return digest_of(workload->text, workload->length);
}

const struct source text_source = {
    .has_one_input = true, .write = write_text, .show = show_text, .digest = digest_of_text};
