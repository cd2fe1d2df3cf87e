/* A worker's processes, and what the parent tells them. */
#pragma once

#include <sched.h>

#include "execute/worker/case_inputs.h"

/* worker.c: a worker: the program of one build of a problem, which is started afresh for each
 * round.
 *
 *     parent -- worker -- case (makes the inputs) -- sample (loads and calls one strategy)
 *
 * Each forks the next, so nothing that a case or a sample does to its memory outlasts it. */

/* What a worker's main calls. Each answers the parent's messages until it has gone. */
int walkbench_serve(const struct problem *const *problems, char **argv);
int walkbench_serve_file(const struct wb_problem *problem, char **argv);

/* messages.c: what the parent sends to a worker. All but the closing of a case get a reply. */

/* The descriptors of a worker's socket, and of the file through which inputs are lent and a
 * search reports. */
enum { WORKER_SOCKET = 3, WORKER_LOAN = 4 };

/* Opens a case. The name of its workload and any chosen draws follow, or else the text of its
 * input. */
struct case_message {
    size_t problem;
    uint64_t name_bytes, text_bytes, draw_count;
    bool has_draws;
    struct case_recipe recipe;
    bool needs_portable_digest;
    int core; /* -1: whichever it is on */
    cpu_set_t all_cores;
    struct wb_context context;
};

/* One of the requests about the open case. */
struct request_message {
    bool closes_case; /* and then the rest is unused */
    struct code code;
    uint32_t round; /* chooses its placement */
    struct request request;
};

/* Each is false if the other end has gone. */
bool send_bytes(int socket, const void *bytes, size_t count);
bool receive_bytes(int socket, void *bytes, size_t count);

/* Only as many answers travel as `reply->inputs` says. */
bool send_reply(int socket, const struct reply *reply);
bool receive_reply(int socket, struct reply *reply);

/* sample_process.c: serves one request in a process of its own, which is the only place where a
 * strategy runs. */

struct sample_job {

    const struct case_inputs *inputs;
    const struct workload *workload;
    struct wb_context context;
    cpu_set_t all_cores; /* the calling process is pinned to one of them */
    struct request_message message;
};

/* The program of a C++ file calls this just before it aborts. */
void walkbench_threw(const char *message);

/* A crash or a hang is a reply like any other. */
void sample_process_run(const struct sample_job *job, struct reply *reply);
