/* What the name of a Google Benchmark says:
 *
 *     BM_find<std::set<int>>/len:4096/3/iterations:10/real_time
 *     family                 size     workload        workload  */
#ifndef PROBLEM_BENCHMARK_H
#define PROBLEM_BENCHMARK_H

#include "support/names.h"

struct benchmark {
    const char *name; /* as its suite lists it */
    size_t namesakes; /* that were listed before it */
    const char *family, *workload;
    const char *axis; /* what it calls its size */
    uint64_t size;    /* 0: it has none */
    bool asks_for_wall_time, has_fixed_iterations;
};

LIST_TYPE(benchmarks, struct benchmark);

/* If an earlier one has its family, workload and size, its family becomes "FAMILY#2". */
void benchmarks_add(struct pool *pool, struct benchmarks *benchmarks, const char *name);

/* The one with the same family, workload and size, or NULL. */
const struct benchmark *benchmarks_find(struct benchmarks benchmarks, const struct benchmark *like);

/* Without its arguments in angle brackets, so the same for all instances of a template. */
const char *template_of(struct pool *pool, const char *family);

#endif
