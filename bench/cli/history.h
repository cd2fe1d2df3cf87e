/* The part of `run` that comes first for a range of commits. Its progress is kept in history.json,
 * so that it too can be resumed. */
#ifndef CLI_HISTORY_H
#define CLI_HISTORY_H

#include "cli/command.h"
#include "history/narrow.h"

struct history {
    struct pool *pool;
    const char *folder;
    struct names arguments; /* as in run.json */
    struct commits commits; /* none until the range is listed */
    bool is_narrowed;
};

/* Leaves it with no commits if the folder has no history.json. */
bool history_read(struct pool *pool, const char *folder, struct history *history,
                  struct error *error);

/* Lists the commits unless it has them, and pins the options' range to those. */
bool history_list(struct history *history, struct options *options, struct error *error);

/* Leaves the plan with the commits that are to race. */
bool history_narrow(struct history *history, struct plan *plan, const struct runner *runner,
                    struct observer observer, struct error *error);

#endif
