/* The options that several commands take. */
#ifndef CLI_SHARED_OPTIONS_H
#define CLI_SHARED_OPTIONS_H

#include "cli/command.h"

#define LONGEST_WAIT 1e6 /* seconds */
#define MAX_PERCENT 1e6

// clang-format off
#define SEED_OPTION \
    {"seed", "N", "the seed of the inputs (default 1)", WITHIN(WHOLE, seed, 0, (double)INT64_MAX)}

#define WORST_FROM_OPTION \
    {"worst-from", "DIR", "use the inputs that --find-worst left in this results folder", INTO(TEXT, worst_from)}

#define PER_OPTION \
    {"per", "WHAT", "show times per call, per item, or per byte as a rate (default: call, or as the run did)", AMONG(per, per_names)}

#define CONTEXT_OPTIONS \
    {"threads", "N", "threads for the strategies that use them (default: OMP_NUM_THREADS, or one a core)", \
     WITHIN(WHOLE, threads, 1, 1024)}, \
    {"no-simd", NULL, "use the portable code even where the processor has AVX2", INTO(FLAG, no_simd)}

#define PROBLEM_OPTIONS \
    {"problem", "FILE", "a problem of your own in C or C++, in place of the built-in ones", INTO(LIST, problems)}, \
    {"cflags", "FLAGS", "for your C and C++ files: include folders, more sources and libraries", INTO(LIST, cflags)}, \
    {"build", "COMMAND", "first run your project's own build, in a copy of its sources", INTO(TEXT, build)}

/* Those of both run and check. */
#define PLAN_OPTIONS \
    {"strategy", "A,B", "only these strategies, in this order", INTO(COMMA_LIST, strategies)}, \
    {"workload", "A,B", "only these workloads", INTO(COMMA_LIST, workloads)}, \
    {"size", "SIZES", "a list such as 1000,4000; 16..65536 doubles from 16", INTO(SIZES, sizes)}, \
    SEED_OPTION, \
    {"add", "FILE.c", "a strategy of your own as well; may be repeated", INTO(LIST, added)}, \
    {"input", "FILE...", "your own inputs, in place of the workloads", INTO(LIST, inputs)}, \
    WORST_FROM_OPTION, \
    PROBLEM_OPTIONS, \
    {"param", "NAME=A,B", "a workload for each value, for wb_param or a --gen's {NAME}; may be repeated", \
     INTO(LIST, params)}, \
    {"tune", "MACRO=A,B", "race a build for each value of the macro; 8..64 doubles; may be repeated", \
     INTO(LIST, tunes)}, \
    {"against", "REV", "set each strategy against itself at this git revision, or over a range A..B", INTO(LIST, revisions)}, \
    {"against-cc", "COMMAND", "or as another compiler or other flags build it; may be repeated", \
     INTO(LIST, compilers)}, \
    {"program", "COMMAND", "a source file or a shell command; with no inputs, run times it as it is; may be repeated", \
     INTO(PROGRAM, programs)}, \
    {"gen", "COMMAND", "prints one input for your programs; {n} and {seed} are filled in", \
     INTO(LIST, generators)}, \
    {"tests", "DIR", "inputs for them as NAME.in, with answers as NAME.out or NAME.ans", INTO(LIST, tests)}, \
    {"reference", "COMMAND", "a program that gives right answers, such as a brute force", INTO(TEXT, reference)}, \
    {"checker", "COMMAND", "judges an output, given INPUT OUTPUT ANSWER; exit 0 is right", INTO(TEXT, checker)}, \
    {"tolerance", "ERROR", "numbers may differ by this much, absolutely or relatively", \
     WITHIN(REAL, tolerance, 0, 1)}, \
    {"time-limit", "SECONDS", "say whether each program keeps within it, and exit 1 if not", \
     WITHIN(REAL, time_limit, 1e-9, LONGEST_WAIT)}, \
    {"memory-limit", "MB", "the same for its peak memory, in the MB of judges: 1,048,576 bytes", \
     WITHIN(REAL, memory_limit, 1, 1e9)}, \
    {"files", "NAME", "programs read NAME.in and write NAME.out", INTO(TEXT, files)}, \
    {"no-limits", NULL, "give programs inputs outside the judge's limits too", INTO(FLAG, no_limits)}
// clang-format on

#endif
