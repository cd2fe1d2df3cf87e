#include <sys/mman.h>

#include "execute/worker/case_inputs.h"
#include "execute/worker/heap.h"
#include "support/machine.h"
#include "support/process.h"

enum { ENOUGH_BYTES = 16 << 20 }; /* of inputs, where they are much larger than their n */

static const double ENOUGH_SECONDS = 0.1; /* to make them, which every round does again */

enum { TIMED_FOR_EACH_OTHER = 4, LARGEST_BESIDE_A_FILE = 999, CACHE_LINE = 64 };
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
static bool make_from_text(struct case_inputs *inputs, const struct workload *workload,
                           const struct case_recipe *recipe, struct reply *reply)
{
    const uint32_t index = inputs->total;
    struct written written = {0};
    size_t length = 0;
    char *const text =
        input_text(workload, recipe->size, input_seed(recipe->seed, index), &length, &written);
    const enum wb_status status =
        text ? parse_into(inputs, text, length, recipe->variant, index) : WB_OUT_OF_MEMORY;
    free(text);
    if (status == WB_OUT_OF_MEMORY)
        return reply_set(reply, CAUSE_NO_MEMORY, too_large);
    if (status != WB_OK)
        return reply_set(reply, CAUSE_DIED, "the workload wrote an input that cannot be read");
    reply->opened.answers_known =
        written.answer_known && !recipe->variant && (index == 0 || reply->opened.answers_known);
    reply->answers[index] =
        (struct fingerprint){.numbers = {written.numbers[0], written.numbers[1]}};
    return true;
}

static struct {
    struct case_inputs *inputs;
    const struct workload *file;
} reading;

/* In the guise of a generator. Another build's `read` may find another n than the plan has. */
static void *read_file_input(size_t planned_size, struct wb_random *unused)
{
    (void)planned_size, (void)unused;
    return input_read(reading.inputs->problem->read, reading.file->text, reading.file->length,
                      &reading.inputs->size);
}

static bool call_generator(struct case_inputs *inputs, const struct workload *workload,
                           const struct case_recipe *recipe, struct reply *reply)
{
    const uint32_t index = inputs->total;
    struct wb_random random = input_random(workload, recipe->size, input_seed(recipe->seed, index));
    reading.inputs = inputs;
    reading.file = workload;
    if (!make_in_arena(&inputs->arena, workload->make ? workload->make : read_file_input,
                       recipe->size, &random, &inputs->at[index]))
        return reply_set(reply, CAUSE_NO_MEMORY, too_large);
    const size_t offset = (uintptr_t)inputs->at[index] - (uintptr_t)inputs->arena.start;
    if (offset <= inputs->starts[index] || offset > inputs->arena.used)
        return reply_set(reply, CAUSE_DIED, "it must return new memory from malloc");
    if (!arena_is_intact(&inputs->arena, inputs->starts[index]))
        return reply_set(reply, CAUSE_DIED, "it wrote past the end of a block from malloc");
    return true;
}

/* Until there are `total`. Unless the recipe has a count, fewer do if they are large or slow. */
static bool add_inputs(struct case_inputs *inputs, const struct workload *workload,
                       const struct case_recipe *recipe, uint32_t total, struct reply *reply)
{
    const double deadline = clock_own() + ENOUGH_SECONDS;
    while (inputs->total < total) {
        if (!(inputs->problem->text ? make_from_text : call_generator)(inputs, workload, recipe,
                                                                       reply))
            return false;
        inputs->starts[++inputs->total] = inputs->arena.used;
        if (recipe->count == 0 && inputs->total > 1 &&
            (inputs->arena.used >= ENOUGH_BYTES || clock_own() > deadline))
            break;
    }
    return true;
}

static uint32_t usual_count(const struct workload *workload, const struct case_recipe *recipe)
{
    const uint32_t least =
        recipe->is_uneven ? UNEVEN_INPUTS + UNEVEN_INPUTS / TIMED_FOR_EACH_OTHER : 2;
    return (uint32_t)fmax(workload->axis->inputs(recipe->size), least);
}

static void add_others(struct case_inputs *inputs, const struct workload *workload,
                       struct case_recipe recipe)
{
    static struct reply unchecked;
    struct workload usual = *workload;
    usual.worst = NULL;
    if (inputs->are_alike) {
        recipe.size = workload->axis->has_fixed_sizes ? workload->axis->default_sizes[0] : 1;
    } else if (!workload->make) {
        usual = *inputs->problem->workloads;
        if (!usual.name)
            return;
        recipe.size = usual.axis->has_fixed_sizes
                          ? usual.axis->default_sizes[0]
                          : (uint64_t)fmin((double)recipe.size, LARGEST_BESIDE_A_FILE);
    }
    recipe.count = 0;
    inputs->other_size = recipe.size;
    if (!inputs->are_alike)
        (void)add_inputs(inputs, &usual, &recipe, usual_count(&usual, &recipe), &unchecked);
    else if (recipe.size < inputs->size)
        (void)add_inputs(inputs, &usual, &recipe, inputs->count + 1, &unchecked);
}

/* As when only n matters. Each has pointers of its own, which lie as far apart as the inputs. */
static bool are_alike(const struct case_inputs *inputs)
{
    const uintptr_t *const words = (const uintptr_t *)inputs->arena.start;
    const size_t bytes = inputs->starts[1], each = bytes / sizeof *words;
    bool are = inputs->count > 1 && inputs->arena.used == inputs->count * bytes;
    for (size_t i = each; are && i < inputs->count * each; i++)
        are = words[i] == words[i - each] || words[i] == words[i - each] + bytes;
    return are;
}

static bool generate(struct case_inputs *inputs, const struct workload *workload,
                     const struct case_recipe *recipe, struct reply *reply)
{
    const void *const code = *(void *const *)&workload->make;
    if (!add_inputs(inputs, workload, recipe, 1, reply))
        return false;
    const uint64_t first_globals = module_digest_globals(code);
    if (!is_lone(workload) &&
        !add_inputs(inputs, workload, recipe,
                    recipe->count ? recipe->count : usual_count(workload, recipe), reply))
        return false;
    reply->opened.changes_globals = module_digest_globals(code) != first_globals;
    inputs->count = inputs->total;
    inputs->timed = (uint32_t)fmax(1, (double)inputs->count * TIMED_FOR_EACH_OTHER /
                                          (TIMED_FOR_EACH_OTHER + 1));
    inputs->are_alike = are_alike(inputs);
    if ((is_lone(workload) || inputs->are_alike) && recipe->size > 0)
        add_others(inputs, workload, *recipe);
    /* A generator may keep what goes with the size in a global, so that two sizes cannot mix. */
    if (inputs->are_alike && module_digest_globals(code) != first_globals) {
        inputs->total = inputs->count;
        (void)workload->make(inputs->size, &(struct wb_random){.state = scramble(recipe->seed)});
    }
    return true;
}

void case_inputs_lend(const struct case_inputs *inputs, int loan, struct reply *reply)
{
    memset(reply, 0, reply_bytes(0));
    if (lseek(loan, 0, SEEK_SET) != 0 || !write_all(loan, (const char *)inputs, sizeof *inputs) ||
        !write_all(loan, inputs->arena.start, inputs->arena.used))
        reply_set(reply, CAUSE_NO_MEMORY, too_large);
}

static bool take_loan(struct case_inputs *inputs, const struct workload *workload,
                      const struct case_recipe *recipe, struct reply *reply)
{
    const size_t bytes = (size_t)lseek(recipe->loan, 0, SEEK_END);
    const struct case_inputs *const lent =
        mmap(NULL, bytes, PROT_READ, MAP_PRIVATE, recipe->loan, 0);
    if (lent == MAP_FAILED || !arena_load(&inputs->arena, &lent->arena, lent + 1))
        return reply_set(reply, CAUSE_NO_MEMORY, too_large);
    inputs->timed = lent->timed;
    inputs->count = lent->count;
    inputs->total = lent->total;
    inputs->other_size = lent->other_size;
    inputs->are_alike = lent->are_alike;
    memcpy(inputs->starts, lent->starts, sizeof inputs->starts);
    for (uint32_t i = 0; i < lent->total; i++)
        inputs->at[i] = inputs->arena.start + ((char *)lent->at[i] - lent->arena.start);
    (void)munmap((void *)lent, bytes);
    /* Its own generator may set up static data that its strategies need. */
    if (workload && workload->make)
        (void)workload->make(inputs->size, &(struct wb_random){.state = scramble(recipe->seed)});
    adopt_arena(&inputs->arena);
    return true;
}

static void describe_inputs(struct case_inputs *inputs, struct reply *reply)
{
    const struct problem *const problem = inputs->problem;
    reply->inputs = inputs->count;
    reply->opened.timed_inputs = inputs->timed;
    reply->opened.are_alike = inputs->are_alike;
    reply->opened.answers_known |= problem->is_right != NULL;
    reply->digest = inputs->digest = digest_of(inputs->arena.start, inputs->starts[inputs->count]);
    for (uint32_t input = 0; input < inputs->count; input++) {
        double variables[MAX_VARIABLES] = {(double)inputs->size};
        if (problem->measure)
            problem->measure(inputs->at[input], variables);
        for (size_t i = 0; i < MAX_VARIABLES; i++) {
            reply->opened.mean[i] += variables[i] / inputs->count;
            reply->opened.largest[i] = fmax(reply->opened.largest[i], variables[i]);
        }
        if (problem->items)
            inputs->items +=
                (double)problem->items(inputs->at[input], inputs->size) / inputs->count;
        if (problem->bytes)
            inputs->bytes +=
                (double)problem->bytes(inputs->at[input], inputs->size) / inputs->count;
        const uint64_t answer_bytes = answer_bytes_for(problem, inputs->at[input], inputs->size);
        if (answer_bytes > inputs->answer_bytes)
            inputs->answer_bytes = answer_bytes;
        if (problem->is_right)
            reply->answers[input] = accepted_answer;
    }
    reply->opened.bytes = inputs->starts[1] + inputs->answer_bytes;
}

static bool make_inputs(struct case_inputs *inputs, const struct workload *workload,
                        const struct case_recipe *recipe, struct reply *reply)
{
    /* The rest is for the originals, the answer and the strategy's own heap. */
    if (!arena_open(&inputs->arena, system_spare_memory() / 3))
        return reply_set(reply, CAUSE_NO_MEMORY, too_large);
    if (recipe->loan)
        return take_loan(inputs, workload, recipe, reply);
    if (!workload || (workload->text && !inputs->problem->text && !inputs->problem->read))
        return reply_set(reply, CAUSE_GENERATOR_FAILED, "its build has no such workload");
    return generate(inputs, workload, recipe, reply);
}

static bool keep_originals(struct case_inputs *inputs)
{
    /* A spare page, for the header of its one block, which the copy then writes over. */
    return arena_open(&inputs->originals, inputs->arena.used + 4096) &&
           arena_load(&inputs->originals, &inputs->arena, inputs->arena.start);
}

void case_inputs_make(struct case_inputs *inputs, const struct problem *problem,
                      const struct workload *workload, const struct case_recipe *recipe,
                      struct reply *reply)
{
    const bool in_place = problem->in_place;
    inputs->problem = problem;
    inputs->size = recipe->size;
    inputs->total = 0;
    inputs->starts[0] = 0;
    inputs->answer_bytes = 0;
    inputs->items = inputs->bytes = 0;
    inputs->originals = (struct arena){0};
    memset(reply, 0, reply_bytes(0));
    if (!make_inputs(inputs, workload, recipe, reply))
        return;
    describe_inputs(inputs, reply);
    if (problem->read && !problem->bytes && workload)
        inputs->bytes = (double)workload->length;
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
    if (generator->make) {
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

void restore_input(const struct case_inputs *inputs, uint32_t input)
{
    const size_t first = inputs->starts[input], end = inputs->starts[input + 1];
    if (inputs->originals.start)
        arena_transfer(&inputs->arena, &inputs->originals, first, end);
    for (size_t at = first; at < end; at += CACHE_LINE)
        (void)*(volatile const char *)&inputs->arena.start[at];
}

void case_inputs_free(struct case_inputs *inputs)
{
    arena_free(&inputs->arena);
    arena_free(&inputs->originals);
}
