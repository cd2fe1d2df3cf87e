#include <walkbench/bench.h>

#include "problem/source.h"

static struct params *given;

void params_use(struct params *params)
{
    given = params;
}

bool walkbench_param(const char *name, bool must_be_whole, double *value)
{
    for (size_t i = 0; given && i < MAX_PARAMS && *given->at[i].name; i++) {
        struct param *const param = &given->at[i];
        if (same(param->name, name)) {
            param->is_read = true;
            param->must_be_whole |= must_be_whole;
            *value = param->value;
            return true;
        }
    }
    return false;
}
