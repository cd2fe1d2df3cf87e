#include "measure/worker.h"

#include <errno.h>
#include <malloc.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "measure/counting_allocator.h"
#include "measure/shim/shim.h"
#include "support/digest.h"
#include "support/interrupt.h"
#include "support/system.h"

const char worker_allocator[] = "glibc malloc, pinned: no mmap, no trimming";

void worker_pin_allocator(void)
{
    (void)mallopt(M_MMAP_MAX, 0); /* a sanitizer's malloc has neither setting */
    (void)mallopt(M_TRIM_THRESHOLD, -1);
}

/* The counting build calls this on entering each basic block. The compilers fix its name. */
static uint64_t blocks_entered;
void count_block(void) __asm__("__sanitizer_cov_trace_pc");
void count_block(void)
{
    blocks_entered++;
}

static bool make_input(struct worker *worker, struct reply *survey)
{
    const struct site *const site = &worker->site;
    const struct operation *const operation = site->contest->operation;
    const uint32_t index = worker->input_count;
    struct generated generated;
    const enum wb_status status =
        input_generate(operation, site->workload, site->size, input_seed(site->seed, index),
                       site->plan->variant, &worker->inputs[index], &generated);
    if (status == WB_OUT_OF_MEMORY)
        reply_refuse(survey, STATUS_DECLINED, "the input does not fit in memory");
    else if (status != WB_OK)
        reply_refuse(survey, STATUS_CRASHED, "the workload wrote an input that cannot be read");
    if (status != WB_OK)
        return false;
    const void *const input = worker->inputs[worker->input_count++];
    double variables[MAX_VARIABLES] = {0};
    operation->measure(input, variables);
    for (size_t i = 0; i < MAX_VARIABLES; i++) {
        survey->mean[i] += variables[i] / survey->inputs;
        survey->most[i] = fmax(survey->most[i], variables[i]);
    }
    survey->answers_known &= generated.answer_known;
    survey->answers[index].numbers[0] = generated.answer;
    if (operation->answer_bytes && operation->answer_bytes(input) > worker->answer_bytes)
        worker->answer_bytes = operation->answer_bytes(input);
    return true;
}

void worker_open(struct worker *worker, const struct site *site, struct reply *survey)
{
    *worker = (struct worker){.site = *site};
    *survey = (struct reply){
        .inputs = site->workload->generate ? site->workload->axis->inputs(site->size) : 1,
        .answers_known = !site->plan->variant};
    while (worker->input_count < survey->inputs) {
        if (!make_input(worker, survey))
            return;
    }
    const uint64_t spare = system_spare_memory();
    if (worker->answer_bytes < spare)
        worker->answer.memory = wb_allocate(NULL, worker->answer_bytes, 1);
    if (!worker->answer.memory) {
        reply_refuse(survey, STATUS_DECLINED, "the answer does not fit in memory");
        return;
    }
    memset(worker->answer.memory, POISON, worker->answer_bytes); /* touched outside the timing */
    worker->spare_memory = spare - worker->answer_bytes;
    worker->answer.stream = fopen("/dev/null", "we");
    if (!worker->answer.stream)
        reply_refuse(survey, STATUS_CRASHED, "cannot open /dev/null: %s", strerror(errno));
}

void worker_close(struct worker *worker)
{
    for (uint32_t i = 0; i < worker->input_count; i++)
        input_free(worker->site.contest->operation, worker->inputs[i]);
    wb_release(NULL, worker->answer.memory);
    if (worker->answer.stream)
        (void)fclose(worker->answer.stream); /* /dev/null */
    *worker = (struct worker){0};
}

static ssize_t digest_write(void *digest, const char *bytes, size_t count)
{
    digest_add(digest, bytes, count);
    return (ssize_t)count;
}

static const char *complaint(enum wb_status status)
{
    return status == WB_OUT_OF_MEMORY ? "it ran out of memory"
           : status == WB_TOO_LARGE   ? "it declined an input that it had solved before"
           : status == WB_IO_ERROR    ? "it reported a failed write"
                                      : "it refused a valid input";
}

static void check_one(struct worker *worker, uint32_t index, struct reply *reply)
{
    const struct operation *const operation = worker->site.contest->operation;
    struct heap_count count = {.limit = worker->spare_memory, .poisons = true};
    const struct wb_allocator heap = counting_allocator(&count);
    struct wb_context context = worker->site.plan->context;
    context.heap = &heap;
    struct digest digest = {0};
    /* Poison, so that nothing passes on what the strategy before it left behind. */
    struct answer answer = {
        .numbers = {NO_NUMBER, 0},
        .memory = memset(worker->answer.memory, POISON, worker->answer_bytes),
        .stream = must(fopencookie(&digest, "w", (cookie_io_functions_t){.write = digest_write}))};
    count_malloc_in(&count);
    const double start = clock_now();
    const enum wb_status status =
        operation->call(worker->current, worker->inputs[index], &context, &answer);
    reply->seconds += clock_now() - start;
    count_malloc_in(NULL);
    (void)fclose(answer.stream); /* digest_write cannot fail */
    digest_add(&digest, answer.memory, worker->answer_bytes);
    reply->answers[index] = (struct fingerprint){{answer.numbers[0], answer.numbers[1]},
                                                 digest.length ? digest_value(&digest) : 0};
    reply->peak_bytes = count.peak > reply->peak_bytes ? count.peak : reply->peak_bytes;
    if (status == WB_TOO_LARGE)
        reply_refuse(reply, STATUS_DECLINED, "the input is too large for it");
    else if (status == WB_OUT_OF_MEMORY && count.refused)
        reply_refuse(reply, STATUS_DECLINED, "it needs more memory than the machine can spare");
    else if (status != WB_OK)
        reply_refuse(reply, status == WB_OUT_OF_MEMORY ? STATUS_CRASHED : STATUS_WRONG, "%s",
                     complaint(status));
}

const char *worker_loop(void *state, uint64_t calls)
{
    struct worker *const worker = state;
    const struct operation *const operation = worker->site.contest->operation;
    const struct wb_context *const context = &worker->site.plan->context;
    for (uint32_t input = 0; calls > 0; calls--) {
        const enum wb_status status =
            operation->call(worker->current, worker->inputs[input], context, &worker->answer);
        if (status != WB_OK)
            return complaint(status);
        input = input + 1 < worker->input_count ? input + 1 : 0;
    }
    return NULL;
}

static const char *count_pass(struct worker *worker, struct reply *reply)
{
    const struct plan *const plan = worker->site.plan;
    struct plan alone = *plan;
    alone.context.threads = 1;
    worker->site.plan = &alone;
    blocks_entered = 0;
    const char *const failure = worker_loop(worker, worker->input_count);
    reply->work = (blocks_entered + worker->input_count / 2) / worker->input_count;
    worker->site.plan = plan;
    return failure;
}

static const char *time_passes(struct worker *worker, const struct request *request,
                               struct reply *reply)
{
    /* malloc merges small freed blocks at the next large request. This is that request, so that
     * no sample pays for the strategy before it. */
    void *volatile large = malloc(1 << 16);
    free(large);
    int64_t *const numbers = worker->answer.numbers;
    numbers[0] = NO_NUMBER;
    numbers[1] = 0;
    const char *failure = request->warm ? worker_loop(worker, worker->input_count) : NULL;
    if (!failure)
        failure =
            shim_time(worker_loop, worker, request->passes * worker->input_count, &reply->seconds);
    memcpy(reply->last_numbers, numbers, sizeof reply->last_numbers);
    return failure;
}

void worker_serve(struct worker *worker, const struct request *request, struct reply *reply)
{
    const struct strategy *const entrant = &worker->site.contest->strategies[request->entrant];
    const char *failure = NULL;
    memset(reply, 0,
           offsetof(struct reply, answers)); /* the rest would push inputs out of the cache */
    reply->inputs = request->task == TASK_CHECK ? worker->input_count : 0;
    worker->current = request->task == TASK_COUNT ? entrant->counted : entrant->info;
    if (request->task == TASK_COUNT)
        failure = count_pass(worker, reply);
    else if (request->task == TASK_TIME)
        failure = time_passes(worker, request, reply);
    for (uint32_t i = 0; i < reply->inputs && reply->status == STATUS_OK; i++)
        check_one(worker, i, reply);
    if (failure)
        reply_refuse(reply, STATUS_CRASHED, "%s", failure);
}
