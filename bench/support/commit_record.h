/* One commit of a range, and what a run has done with it. */
#ifndef SUPPORT_COMMIT_RECORD_H
#define SUPPORT_COMMIT_RECORD_H

#include <stddef.h>
#include <stdint.h>

#include "support/pool.h"

enum commit_state {
    COMMIT_UNTRIED,
    COMMIT_MEASURED, /* it races */
    COMMIT_PASSED,   /* it was built, but another stands for it, or nothing changes near it */
    COMMIT_NO_BUILD,
    COMMIT_OTHER_ANSWERS, /* than the last commit's; or it crashes */
    COMMIT_STATES,
};

struct commit_record {
    const char *hash, *short_hash, *subject;
    enum commit_state state;
    const char *code; /* equal for commits that compile to the same; empty if it was not built */
};

/* The oldest first. That one is only the base for the next. */
LIST_TYPE(commits, struct commit_record);

#endif
