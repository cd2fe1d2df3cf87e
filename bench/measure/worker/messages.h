/* What the parent sends to a round's process. All but the closing of a case get a reply. */
#ifndef MEASURE_WORKER_MESSAGES_H
#define MEASURE_WORKER_MESSAGES_H

#include "measure/sampler.h"

/* The hidden command that a round's process is started with, and the descriptor of its socket. */
#define ROUND_COMMAND "--serve-round"
enum { ROUND_SOCKET = 3 };

/* Opens a case. `text_bytes` of a fixed input follow it. */
struct case_message {
    struct module own; /* of a user's problem, or else: */
    size_t operation;
    size_t workload; /* NO_INDEX: the fixed input */
    uint64_t size, seed, text_bytes;
    uint32_t count; /* of inputs; 0: as many as the workload asks for */
    bool variant;
    struct wb_context context;
};

/* One of the requests about the open case. */
struct request_message {
    bool closes_case; /* and then the rest is unused */
    struct code code;
    struct request request;
};

/* Each is false if the other end has gone. */
bool send_bytes(int socket, const void *bytes, size_t count);
bool receive_bytes(int socket, void *bytes, size_t count);

/* Only as many answers travel as `reply->inputs` says. */
bool send_reply(int socket, const struct reply *reply);
bool receive_reply(int socket, struct reply *reply);

#endif
