#include "measure/worker/case_inputs.h"

#include <errno.h>
#include <math.h>
#include <string.h>

#include "measure/worker/answer_space.h"
#include "support/system.h"

static bool add_input(struct case_inputs *inputs, const struct case_recipe *recipe,
                      struct generated *generated, struct reply *reply)
{
    const struct operation *const operation = recipe->operation;
    void *input = NULL;
    const enum wb_status status =
        input_generate(operation, recipe->workload, recipe->size,
                       input_seed(recipe->seed, inputs->count), recipe->variant, &input, generated);
    if (status != WB_OK && status != WB_OUT_OF_MEMORY)
        return reply_refuse(reply, STATUS_CRASHED,
                            "the workload wrote an input that cannot be read");
    const void *copy = NULL;
    if (input && operation->copy)
        copy = operation->copy(input, &inputs->arena);
    else if (input)
        copy = arena_copy(&inputs->arena, input, operation->input_bytes);
    input_free(operation, input);
    if (!copy)
        return reply_refuse(reply, STATUS_DECLINED, "the input does not fit in memory");
    inputs->at[inputs->count++] = copy;
    return true;
}

static void describe_input(struct case_inputs *inputs, const void *input, struct reply *reply)
{
    double variables[MAX_VARIABLES] = {0};
    inputs->operation->measure(input, variables);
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
    if (generated->write_answer) {
        const uint64_t bytes = answer_bytes_for(inputs->operation, input);
        struct answer_space space;
        if (answer_space_open(&space, bytes, reply) && answer_space_clear(&space, reply)) {
            generated->write_answer(input, &space.answer);
            (void)answer_space_read(&space, bytes, known, reply);
        }
        answer_space_close(&space);
    }
    memcpy(known->numbers, generated->numbers, sizeof known->numbers);
    return reply->status == STATUS_OK;
}

void case_inputs_make(struct case_inputs *inputs, const struct case_recipe *recipe,
                      struct reply *reply)
{
    const struct workload *const workload = recipe->workload;
    *inputs = (struct case_inputs){.operation = recipe->operation};
    *reply = (struct reply){.inputs = workload->generate ? workload->axis->inputs(recipe->size) : 1,
                            .answers_known = !recipe->variant};
    while (inputs->count < reply->inputs) {
        struct generated generated = {0};
        if (!add_input(inputs, recipe, &generated, reply))
            return;
        describe_input(inputs, inputs->at[inputs->count - 1], reply);
        reply->answers_known &= generated.answer_known;
        if (reply->answers_known && !note_known_answer(inputs, &generated, reply))
            return;
    }
    const uint64_t spare = system_spare_memory();
    if (inputs->answer_bytes >= spare)
        reply_refuse(reply, STATUS_DECLINED, "the answer does not fit in memory");
    else if (!arena_protect(&inputs->arena))
        reply_refuse(reply, STATUS_CRASHED, "cannot protect the inputs: %s", strerror(errno));
    else
        inputs->spare_memory = spare - inputs->answer_bytes;
}
