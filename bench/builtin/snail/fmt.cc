#ifdef WALKBENCH_FMT
#include <cstddef>
#include <cstdint>

#include <fmt/compile.h>

// A snail_formatter.
extern "C" char *snail_format_with_fmt(char *out, const uint32_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        out = fmt::format_to(out, FMT_COMPILE("{} "), numbers[i]);
    return out;
}
#endif
