/* The list of builds that the options ask for. A new kind of build starts here. */
#ifndef PLAN_BUILDS_H
#define PLAN_BUILDS_H

#include "compile/build.h"
#include "plan/crossing.h"
#include "plan/options.h"

/* Each is compiled when it is needed. All the plans of a run share this. */
struct builder {
    struct build_records records;
    struct dimensions macros; /* of --tune, whose combinations are then the builds */
    struct build *builds;     /* by place */
    struct build *present;    /* that the problems were loaded from */
};

/* The range of --against, or NULL. */
const char *range_of(const struct options *options);

/* Opens none. `is_timed`: they are for a run, and not only for a check. */
bool list_builds(struct pool *pool, const struct options *options, bool is_timed,
                 struct builder *builder, struct error *error);

/* Follows their compiling. The first macro of --tune that changes no code, or NULL. */
const char *find_idle_macro(const struct builder *builder);

#endif
