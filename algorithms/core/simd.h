/* AVX2 is chosen at run time, so one binary serves every x86-64 machine. */
#ifndef WB_CORE_SIMD_H
#define WB_CORE_SIMD_H

#include <walkbench/core.h>

/* For shared code that must be compiled anew, and in AVX2 where that applies, in each caller. */
#define WB_INLINED __attribute__((always_inline)) static inline

#ifdef __x86_64__
#include <immintrin.h>

#define WB_HAS_AVX2 1
#define WB_AVX2 __attribute__((target("avx2")))

static inline bool wb_use_avx2(const struct wb_context *context)
{
    return !(context && context->no_simd) && __builtin_cpu_supports("avx2");
}

#define WB_CHOOSE(context, avx2, portable) (wb_use_avx2(context) ? (avx2) : (portable))
#else
#define WB_HAS_AVX2 0
#define WB_CHOOSE(context, avx2, portable) ((void)(context), (portable))
#endif

#endif
