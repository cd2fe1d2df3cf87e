#include "execute/worker/case_inputs.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "execute/worker/answer_space.h"
#include "execute/worker/malloc.h"
#include "support/digest.h"
#include "support/files.h"
#include "support/system.h"

enum { DEFAULT_ANSWER_BYTES = 64 };
enum { ENOUGH_BYTES = 16 << 20 }; /* of inputs, where they are much larger than their n */

static const char too_large[] = "the input does not fit in memory";

static bool read_generated(struct case_inputs *inputs, const struct case_recipe *recipe,
                           struct generated *generated, struct reply *reply)
{
    const struct operation *const operation = recipe->operation;
    void *input = NULL;
    const enum wb_status status =
        input_generate(operation, recipe->workload, recipe->size,
                       input_seed(recipe->seed, inputs->count), recipe->variant, &input, generated);
    if (status != WB_OK && status != WB_OUT_OF_MEMORY)
        return reply_set(reply, CAUSE_DIED, "the workload wrote an input that cannot be read");
    void *copy = NULL;
    if (input && operation->extension->copy)
        copy = operation->extension->copy(input, &inputs->arena);
    else if (input)
        copy = arena_copy(&inputs->arena, input, operation->extension->input_bytes);
    input_free(operation, input);
    if (!copy)
        return reply_set(reply, CAUSE_NO_MEMORY, too_large);
    inputs->at[inputs->count++] = copy;
    return true;
}

static void describe_input(struct case_inputs *inputs, const void *input, struct reply *reply)
{
    double variables[MAX_VARIABLES] = {0};
    inputs->operation->extension->measure(input, variables);
    for (size_t i = 0; i < MAX_VARIABLES; i++) {
        reply->mean[i] += variables[i] / reply->inputs;
        reply->largest[i] = fmax(reply->largest[i], variables[i]);
    }
    const uint64_t answer_bytes = answer_bytes_for(inputs->operation, input);
    if (answer_bytes > inputs->answer_bytes)
        inputs->answer_bytes = answer_bytes;
}

/* A known table or text is written where a strategy's would be, and so gets the same digest. */
static bool note_known_answer(const struct case_inputs *inputs, const struct generated *generated,
                              struct reply *reply)
{
    const void *const input = inputs->at[inputs->count - 1];
    struct fingerprint *const known = &reply->answers[inputs->count - 1];
    *known = (struct fingerprint){0};
    if (generated->write_answer) {
        const uint64_t bytes = answer_bytes_for(inputs->operation, input);
        struct answer_space space;
        if (answer_space_open(&space, inputs->operation, bytes, reply) &&
            answer_space_clear(&space, reply)) {
            generated->write_answer(input, &space.answer);
            (void)answer_space_read(&space, bytes, known, reply);
        }
        answer_space_close(&space);
    }
    memcpy(known->numbers, generated->numbers, sizeof known->numbers);
    return reply->status == STATUS_OK;
}

static bool make_from_text(struct case_inputs *inputs, const struct case_recipe *recipe,
                           struct reply *reply)
{
    reply->answers_known = !recipe->variant;
    while (inputs->count < reply->inputs) {
        struct generated generated = {0};
        if (!read_generated(inputs, recipe, &generated, reply))
            return false;
        describe_input(inputs, inputs->at[inputs->count - 1], reply);
        reply->answers_known &= generated.answer_known;
        if (reply->answers_known && !note_known_answer(inputs, &generated, reply))
            return false;
    }
    return true;
}

static bool call_generator(struct case_inputs *inputs, const struct case_recipe *recipe,
                           struct reply *reply)
{
    const struct wb_problem *const problem = recipe->operation->problem;
    uint64_t first_globals = 0;
    while (inputs->count < reply->inputs &&
           (recipe->count > 0 || inputs->arena.used < ENOUGH_BYTES)) {
        struct wb_random random = {scramble(input_seed(recipe->seed, inputs->count))};
        void *input = NULL;
        if (!make_in_arena(&inputs->arena, recipe->workload->make, inputs->size, &random, &input))
            return reply_set(reply, CAUSE_NO_MEMORY, too_large);
        const size_t offset = (uintptr_t)input - (uintptr_t)inputs->arena.start;
        if (offset <= inputs->starts[inputs->count] || offset > inputs->arena.used)
            return reply_set(reply, CAUSE_DIED, "it must return new memory from malloc");

        inputs->at[inputs->count++] = input;
        inputs->starts[inputs->count] = inputs->arena.used;
        if (inputs->count == 1)
            first_globals = module_digest_globals(problem);
    }
    reply->changes_globals = module_digest_globals(problem) != first_globals;
    return true;
}

void case_inputs_lend(const struct case_inputs *inputs, int loan, struct reply *reply)
{
    memset(reply, 0, reply_bytes(0));
    if (lseek(loan, 0, SEEK_SET) != 0 || !write_all(loan, (const char *)inputs, sizeof *inputs) ||
        !write_all(loan, inputs->arena.start, inputs->arena.used))
        reply_set(reply, CAUSE_NO_MEMORY, too_large);
}

static bool take_loan(struct case_inputs *inputs, const struct case_recipe *recipe,
                      struct reply *reply)
{
    const size_t bytes = (size_t)lseek(recipe->loan, 0, SEEK_END);
    const struct case_inputs *const lent =
        mmap(NULL, bytes, PROT_READ, MAP_PRIVATE, recipe->loan, 0);
    if (lent == MAP_FAILED || !arena_load(&inputs->arena, &lent->arena, lent + 1))
        return reply_set(reply, CAUSE_NO_MEMORY, too_large);
    inputs->count = lent->count;
    memcpy(inputs->starts, lent->starts, sizeof inputs->starts);
    for (uint32_t i = 0; i < lent->count; i++)
        inputs->at[i] = inputs->arena.start + ((char *)lent->at[i] - lent->arena.start);
    (void)munmap((void *)lent, bytes);
    /* Its own generator may set up static data that its strategies need. */
    if (recipe->workload)
        (void)recipe->workload->make(inputs->size, &(struct wb_random){scramble(recipe->seed)});
    adopt_arena(&inputs->arena);
    return true;
}

static bool make_in_memory(struct case_inputs *inputs, const struct case_recipe *recipe,
                           struct reply *reply)
{
    const struct wb_problem *const problem = recipe->operation->problem;
    if (!(recipe->loan ? take_loan : call_generator)(inputs, recipe, reply))
        return false;
    for (uint32_t i = 0; i < inputs->count; i++)
        reply->answers[i] = (struct fingerprint){.table = ANSWER_ACCEPTED};
    reply->inputs = inputs->count;
    reply->answers_known = problem->is_right;
    reply->mean[0] = (double)inputs->size;
    reply->largest[0] = (double)inputs->size;
    inputs->digest = digest_of(inputs->arena.start, inputs->arena.used);
    reply->digest = inputs->digest;
    if (problem->answer_bytes)
        inputs->answer_bytes = problem->answer_bytes(inputs->size);
    else if (!problem->in_place)
        inputs->answer_bytes = DEFAULT_ANSWER_BYTES;
    return true;
}

static bool keep_originals(struct case_inputs *inputs)
{
    /* A spare page, for the header of its one block, which the copy then writes over. */
    return arena_open(&inputs->originals, inputs->arena.used + 4096) &&
           arena_load(&inputs->originals, &inputs->arena, inputs->arena.start);
}

void case_inputs_make(struct case_inputs *inputs, const struct case_recipe *recipe,
                      struct reply *reply)
{
    const struct workload *const workload = recipe->workload;
    const bool in_place = recipe->operation->problem->in_place;
    inputs->operation = recipe->operation;
    inputs->size = recipe->size;
    inputs->count = 0;
    inputs->digest = 0;
    inputs->starts[0] = 0;
    inputs->answer_bytes = 0;
    inputs->originals = (struct arena){0};
    memset(reply, 0, reply_bytes(0));
    if (!workload && !recipe->loan) {
        reply_set(reply, CAUSE_GENERATOR_FAILED, "its build has no such workload");
        return;
    }
    reply->inputs = recipe->count;
    if (workload && recipe->count == 0)
        reply->inputs = workload->text ? 1 : workload->axis->inputs(recipe->size);
    /* The rest is for the originals, the answer and the strategy's own heap. */
    if (!arena_open(&inputs->arena, system_spare_memory() / 3)) {
        reply_set(reply, CAUSE_NO_MEMORY, too_large);
        return;
    }
    if (!(!workload || workload->make ? make_in_memory : make_from_text)(inputs, recipe, reply))
        return;
    arena_finish(&inputs->arena);
    if (in_place && !keep_originals(inputs)) {
        reply_set(reply, CAUSE_NO_MEMORY, too_large);
        return;
    }
    const uint64_t spare = system_spare_memory();
    if (inputs->answer_bytes >= spare)
        reply_set(reply, CAUSE_NO_MEMORY, "the answer does not fit in memory");
    else if (!arena_protect(in_place ? &inputs->originals : &inputs->arena))
        reply_set(reply, CAUSE_CANNOT_START, "cannot protect the inputs: %s", strerror(errno));
    else
        inputs->spare_memory = spare - inputs->answer_bytes;
}

bool input_is_answer(const struct case_inputs *inputs)
{
    return inputs->operation->problem->in_place && !inputs->operation->problem->answer_bytes;
}

const void *original_input(const struct case_inputs *inputs, uint32_t input)
{
    if (!inputs->originals.start)
        return inputs->at[input];
    return inputs->originals.start + ((char *)inputs->at[input] - inputs->arena.start);
}

void restore_inputs(const struct case_inputs *inputs, uint32_t first, uint64_t count)
{
    for (uint64_t i = 0; inputs->originals.start && i < count; i++) {
        const size_t *const start = &inputs->starts[(first + i) % inputs->count];
        arena_transfer(&inputs->arena, &inputs->originals, start[0], start[1]);
    }
}

void case_inputs_free(struct case_inputs *inputs)
{
    arena_free(&inputs->arena);
    arena_free(&inputs->originals);
}
