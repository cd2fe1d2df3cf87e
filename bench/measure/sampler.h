/* What a run asks of whatever calls the strategies: a child process, or a test's fake. */
#ifndef MEASURE_SAMPLER_H
#define MEASURE_SAMPLER_H

#include "measure/plan.h"
#include "results/results.h"

/* One workload at one size, whose inputs every entrant shares. */
struct site {
    const struct plan *plan;
    const struct operation_plan *contest;
    const struct workload *workload;
    uint64_t size, seed;
};

enum task {
    TASK_SURVEY, /* make the inputs */
    TASK_CHECK,  /* one untimed pass over them, for the answers and the peak memory */
    TASK_COUNT,  /* one pass through the counting build */
    TASK_TIME,   /* one sample */
};

struct request {
    enum task task;
    size_t entrant;
    uint64_t passes;
    bool warm;       /* an untimed pass comes first */
    double patience; /* seconds to wait for the reply */
};

/* What an answer holds before the call. */
#define NO_NUMBER INT64_MIN

struct fingerprint {
    int64_t numbers[2];
    uint64_t digest; /* of the table or text */
};

struct reply {
    enum status status;
    char detail[256];
    double seconds;
    int64_t last_numbers[2]; /* the answer of a sample's last call */
    uint64_t peak_bytes, work;
    uint32_t inputs;                                 /* how many `answers` there are */
    double mean[MAX_VARIABLES], most[MAX_VARIABLES]; /* of the survey's inputs */
    bool answers_known;                              /* to the generator */
    struct fingerprint answers[MAX_INPUTS];
};

struct sampler {
    /* Stays at one site until `leave`. After Ctrl-C the status is STATUS_UNPLANNED. */
    void (*ask)(void *state, const struct site *site, const struct request *request,
                struct reply *reply);
    void (*leave)(void *state);
    double (*now)(void *state);
    void *state;
};

PRINTF_LIKE(3) void reply_refuse(struct reply *reply, enum status status, const char *format, ...);

#endif
