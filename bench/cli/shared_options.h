/* The options that several commands take. */
#pragma once

#include "cli/command.h"

#define LONGEST_WAIT 1e6 /* seconds */
#define MAX_PERCENT 1e6

// clang-format off
#define SEED_OPTION \
    {"seed", "N", "the seed of the inputs (default 1)", WITHIN(WHOLE, seed, 0, (double)INT64_MAX)}

#define WORST_FROM_OPTION \
    {"worst-from", "DIR", "use the inputs that --find-worst left in this results folder", INTO(TEXT, worst_from)}

#define PER_OPTION \
    {"per", "WHAT", "show times per call, per item, or per byte as a rate (default: call; a run keeps its choice)", AMONG(per, per_names)}

#define THREADS_OPTION \
    {"threads", "N", "threads for the strategies that use them (default: OMP_NUM_THREADS, or one a core)", \
     WITHIN(WHOLE, threads, 1, 1024)}

#define NO_SIMD_OPTION \
    {"no-simd", NULL, "use the portable code even where the processor has AVX2", INTO(FLAG, no_simd)}

/* Each of these starts a group, to which run or check may add options of its own. */
#define CHOOSING_OPTIONS \
    {"strategy", "A,B", "only these strategies, in this order", INTO(COMMA_LIST, strategies), \
     .heading = "What to try"}, \
    {"workload", "A,B", "only these kinds of input", INTO(COMMA_LIST, workloads)}, \
    {"size", "SIZES", "a list such as 1000,4000; 16..65536 doubles from 16", INTO(SIZES, sizes)}, \
    {"input", "FILE...", "your own inputs, in place of the workloads", INTO(LIST, inputs)}, \
    {"param", "NAME=A,B", "a workload for each value, for wb_param or a --gen's {NAME}; may be repeated", \
     INTO(LIST, params)}, \
    SEED_OPTION, \
    THREADS_OPTION

#define PROBLEM_OPTIONS \
    {"problem", "FILE", "a problem of your own, in place of the built-in ones", INTO(LIST, problems), \
     .heading = "Your own C or C++"}, \
    {"cflags", "FLAGS", "include folders, more sources and libraries", INTO(LIST, cflags)}, \
    {"build", "COMMAND", "first run your project's own build, in a copy of its sources", INTO(TEXT, build)}

#define PROGRAM_OPTIONS \
    {"program", "COMMAND", "a source file or a shell command; may be repeated", INTO(PROGRAM, programs), \
     .heading = "Whole programs, in any language"}, \
    {"gen", "COMMAND", "prints one input for them; {n} and {seed} are filled in", INTO(LIST, generators)}, \
    {"tests", "DIR", "inputs for them as NAME.in, with answers as NAME.out or NAME.ans", INTO(LIST, tests)}, \
    {"reference", "COMMAND", "a program that gives right answers, such as a brute force", INTO(TEXT, reference)}, \
    {"checker", "COMMAND", "judges an output, given INPUT OUTPUT ANSWER; exit 0 is right", INTO(TEXT, checker)}, \
    {"tolerance", "ERROR", "numbers may differ by this much, absolutely or relatively", \
     WITHIN(REAL, tolerance, 0, 1)}, \
    {"time-limit", "SECONDS", "say whether each program keeps within it, and exit 1 if not", \
     WITHIN(REAL, time_limit, 1e-9, LONGEST_WAIT)}, \
    {"memory-limit", "MB", "the same for its peak memory, in the MB of judges: 1,048,576 bytes", \
     WITHIN(REAL, memory_limit, 1, 1e9)}, \
    {"files", "NAME", "programs read NAME.in and write NAME.out", INTO(TEXT, files)}

#define BUILD_OPTIONS \
    {"against", "REV", "compare each strategy with itself at this git revision; run also takes a range A..B", INTO(LIST, revisions), \
     .heading = "Several builds of the same code"}, \
    {"against-cc", "COMMAND", "or as another compiler or other flags build it; may be repeated", \
     INTO(LIST, compilers)}, \
    {"tune", "MACRO=A,B", "a build for each value of the macro; 8..64 doubles; may be repeated", \
     INTO(LIST, tunes)}

/* They come last, as each problem's own option follows them. */
#define BUILT_IN_OPTIONS \
    {"add", "FILE.c", "a strategy of your own as well; may be repeated", INTO(LIST, added), \
     .heading = "For the mower and the snail only"}, \
    {"no-limits", NULL, "give programs inputs outside the contest's limits too", INTO(FLAG, no_limits)}, \
    NO_SIMD_OPTION
// clang-format on
