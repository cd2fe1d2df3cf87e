/* What wb_param gives in a worker. */
#ifndef PROBLEM_PARAMS_H
#define PROBLEM_PARAMS_H

#include <stdbool.h>

enum { MAX_PARAMS = 8, PARAM_NAME_BYTES = 64 };

/* It holds no pointer, so it can go to another process. */
struct params {
    struct param {
        char name[PARAM_NAME_BYTES]; /* empty past the last */
        double value;
        bool is_read, must_be_whole; /* set as it is asked for */
    } at[MAX_PARAMS];
};

/* For the rest of this process. */
void params_use(struct params *params);

#endif
