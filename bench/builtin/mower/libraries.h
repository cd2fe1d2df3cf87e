/* The mower's yardsticks, which are C++. */
#ifndef BUILTIN_MOWER_LIBRARIES_H
#define BUILTIN_MOWER_LIBRARIES_H

#include <walkbench/mower.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum wb_status mower_function(const struct mower_path *path,
                                      const struct wb_context *context, int64_t *gap);

mower_function mower_with_std_map, mower_with_boost_map, mower_std_sort;

#ifdef __cplusplus
}
#endif

#endif
