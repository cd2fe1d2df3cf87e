/* One stage of a search, in a worker's counting build. */
#pragma once

#include "execute/search/board.h"
#include "execute/worker/caller.h"

/* If an answer looks wrong it returns early, with `is_calling` set as after a crash. */
void search_stage(struct caller *caller, const struct workload *generator,
                  struct search_board *board);
