#include "execute/worker/case_inputs.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "execute/worker/malloc.h"
#include "support/digest.h"
#include "support/files.h"
#include "support/interrupt.h"
#include "support/random.h"
#include "support/system.h"

enum { ENOUGH_BYTES = 16 << 20 }; /* of inputs, where they are much larger than their n */

static const double ENOUGH_SECONDS = 0.1; /* to make them, which every round does again */

enum { LARGEST_DECOY = 1000 };
static const char too_large[] = "the input does not fit in memory";

static void *allocate_input(void *arena, size_t bytes)
{
    return arena_allocate(arena, bytes, 0);
}

static enum wb_status parse_into(struct case_inputs *inputs, const char *text, size_t length,
                                 bool variant, uint32_t index)
{
    const struct wb_context context = {
        .heap = &(struct wb_allocator){allocate_input, NULL, &inputs->arena}};
    return input_parse(inputs->problem, text, length, variant, &context, &inputs->at[index],
                       &(struct wb_reading){0});
}

/* It is written and read back, as `gen | solve` would. */
static enum wb_status make_one(struct case_inputs *inputs, const struct case_recipe *recipe,
                               uint32_t index, struct written *written)
{
    size_t length = 0;
    char *const text = input_text(recipe->workload, recipe->size, input_seed(recipe->seed, index),
                                  &length, written);
    if (!text)
        return WB_OUT_OF_MEMORY;
    const enum wb_status status = parse_into(inputs, text, length, recipe->variant, index);
    free(text);
    return status;
}

static void make_decoys(struct case_inputs *inputs, struct case_recipe recipe)
{
    recipe.workload = recipe.problem->decoys_for(inputs->at[0]);
    recipe.size = recipe.size < LARGEST_DECOY ? recipe.size : LARGEST_DECOY;
    while (recipe.workload && inputs->decoy_count < recipe.workload->axis->inputs(recipe.size) &&
           make_one(inputs, &recipe, inputs->count + inputs->decoy_count, &(struct written){0}) ==
               WB_OK)
        inputs->decoy_count++;
}

static bool make_from_text(struct case_inputs *inputs, const struct case_recipe *recipe,
                           struct reply *reply)
{
    reply->answers_known = !recipe->variant;
    for (; inputs->count < reply->inputs; inputs->count++) {
        struct written written = {0};
        const enum wb_status status = make_one(inputs, recipe, inputs->count, &written);
        if (status == WB_OUT_OF_MEMORY)
            return reply_set(reply, CAUSE_NO_MEMORY, too_large);
        if (status != WB_OK)
            return reply_set(reply, CAUSE_DIED, "the workload wrote an input that cannot be read");
        reply->answers_known &= written.answer_known;
        reply->answers[inputs->count] =
            (struct fingerprint){.numbers = {written.numbers[0], written.numbers[1]}};
    }
    if (recipe->size > 0 && recipe->workload->source == SOURCE_TEXT && recipe->problem->decoys_for)
        make_decoys(inputs, *recipe);
    reply->has_decoys = inputs->decoy_count > 0;
    return true;
}

static bool call_generator(struct case_inputs *inputs, const struct case_recipe *recipe,
                           struct reply *reply)
{
    const void *const code = *(void *const *)&recipe->workload->make;
    uint64_t first_globals = 0;
    const double deadline = clock_now() + ENOUGH_SECONDS;
    while (inputs->count < reply->inputs) {
        struct wb_random random =
            input_random(recipe->workload, recipe->size, input_seed(recipe->seed, inputs->count));
        void *input = NULL;
        if (!make_in_arena(&inputs->arena, recipe->workload->make, inputs->size, &random, &input))
            return reply_set(reply, CAUSE_NO_MEMORY, too_large);
        const size_t offset = (uintptr_t)input - (uintptr_t)inputs->arena.start;
        if (offset <= inputs->starts[inputs->count] || offset > inputs->arena.used)
            return reply_set(reply, CAUSE_DIED, "it must return new memory from malloc");

        if (!arena_is_intact(&inputs->arena, inputs->starts[inputs->count]))
            return reply_set(reply, CAUSE_DIED, "it wrote past the end of a block from malloc");
        inputs->at[inputs->count++] = input;
        inputs->starts[inputs->count] = inputs->arena.used;
        if (inputs->count == 1)
            first_globals = module_digest_globals(code);
        if (recipe->count == 0 && (inputs->arena.used >= ENOUGH_BYTES || clock_now() > deadline))
            break;
    }
    reply->changes_globals = module_digest_globals(code) != first_globals;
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
    if (recipe->workload && recipe->workload->source == SOURCE_MAKER)
        (void)recipe->workload->make(inputs->size,
                                     &(struct wb_random){.state = scramble(recipe->seed)});
    adopt_arena(&inputs->arena);
    return true;
}

static void describe_inputs(struct case_inputs *inputs, struct reply *reply)
{
    const struct problem *const problem = inputs->problem;
    reply->inputs = inputs->count;
    reply->answers_known |= problem->is_right != NULL;
    reply->digest = inputs->digest = digest_of(inputs->arena.start, inputs->arena.used);
    for (uint32_t input = 0; input < inputs->count; input++) {
        double variables[MAX_VARIABLES] = {(double)inputs->size};
        if (problem->measure)
            problem->measure(inputs->at[input], variables);
        for (size_t i = 0; i < MAX_VARIABLES; i++) {
            reply->mean[i] += variables[i] / inputs->count;
            reply->largest[i] = fmax(reply->largest[i], variables[i]);
        }
        if (problem->items)
            reply->items += (double)problem->items(inputs->at[input], inputs->size) / inputs->count;
        if (problem->bytes)
            reply->bytes += (double)problem->bytes(inputs->at[input], inputs->size) / inputs->count;
        const uint64_t answer_bytes = answer_bytes_for(problem, inputs->at[input], inputs->size);
        if (answer_bytes > inputs->answer_bytes)
            inputs->answer_bytes = answer_bytes;
        if (problem->is_right)
            reply->answers[input] = accepted_answer;
    }
}

static bool make_inputs(struct case_inputs *inputs, const struct case_recipe *recipe,
                        struct reply *reply)
{
    const struct workload *const workload = recipe->workload;
    /* The rest is for the originals, the answer and the strategy's own heap. */
    if (!arena_open(&inputs->arena, system_spare_memory() / 3))
        return reply_set(reply, CAUSE_NO_MEMORY, too_large);
    if (recipe->loan)
        return take_loan(inputs, recipe, reply);
    if (!workload)
        return reply_set(reply, CAUSE_GENERATOR_FAILED, "its build has no such workload");
    reply->inputs = recipe->count;
    if (recipe->count == 0)
        reply->inputs = workload->source == SOURCE_TEXT || workload->worst
                            ? 1
                            : workload->axis->inputs(recipe->size);
    if (recipe->count == 0 && recipe->is_uneven && !workload->worst &&
        reply->inputs < UNEVEN_INPUTS)
        reply->inputs = UNEVEN_INPUTS;
    return (workload->source == SOURCE_MAKER ? call_generator : make_from_text)(inputs, recipe,
                                                                                reply);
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
    const bool in_place = recipe->problem->in_place;
    inputs->problem = recipe->problem;
    inputs->size = recipe->size;
    inputs->count = inputs->decoy_count = 0;
    inputs->starts[0] = 0;
    inputs->answer_bytes = 0;
    inputs->originals = (struct arena){0};
    memset(reply, 0, reply_bytes(0));
    if (!make_inputs(inputs, recipe, reply))
        return;
    describe_inputs(inputs, reply);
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

bool case_inputs_remake(struct case_inputs *inputs, const struct workload *generator,
                        struct wb_random *random)
{
    arena_empty(&inputs->arena);
    bool is_made = false;
    if (generator->source == SOURCE_MAKER) {
        is_made = make_in_arena(&inputs->arena, generator->make, inputs->size, random, inputs->at);
    } else {
        char *text = NULL;
        size_t length = 0;
        FILE *const stream = must(open_memstream(&text, &length));
        (void)generator->write(inputs->size, random, stream);
        is_made = fclose(stream) == 0 && parse_into(inputs, text, length, false, 0) == WB_OK;
        free(text);
    }
    inputs->starts[1] = inputs->arena.used;
    if (!is_made || !inputs->problem->in_place)
        return is_made;
    arena_empty(&inputs->originals);
    return arena_load(&inputs->originals, &inputs->arena, inputs->arena.start);
}

bool input_is_answer(const struct case_inputs *inputs)
{
    return inputs->problem->in_place && !inputs->problem->answer_bytes;
}

const void *original_input(const struct case_inputs *inputs, uint32_t input)
{
    if (!inputs->originals.start)
        return inputs->at[input];
    return inputs->originals.start + ((char *)inputs->at[input] - inputs->arena.start);
}

void restore_inputs(const struct case_inputs *inputs, const struct calls *calls, uint64_t count)
{
    for (uint64_t i = 0; inputs->originals.start && i < count; i++) {
        const size_t *const start = &inputs->starts[(calls->first + i) % calls->input_count];
        arena_transfer(&inputs->arena, &inputs->originals, start[0], start[1]);
    }
}

void case_inputs_free(struct case_inputs *inputs)
{
    arena_free(&inputs->arena);
    arena_free(&inputs->originals);
}
