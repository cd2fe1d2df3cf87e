/* What the parent sends to a worker. All but the closing of a case get a reply. */
#ifndef EXECUTE_WORKER_MESSAGES_H
#define EXECUTE_WORKER_MESSAGES_H

#include <sched.h>

#include "execute/worker/case_inputs.h"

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

#endif
