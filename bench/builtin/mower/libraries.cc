// What the best general-purpose libraries make of the same job.
#include <algorithm>
#include <new>
#include <unordered_map>
#include <vector>

#ifdef WALKBENCH_BOOST
#include <boost/unordered/unordered_flat_map.hpp>
#endif

#include "builtin/mower/libraries.h"
#include "mower/path.h"
#include "support/random.h"

namespace
{

// The strategies' own allocator, so that huge pages and the count of bytes apply here too.
template <typename Item> struct Allocator {
    using value_type = Item;
    const wb_context *context;

    explicit Allocator(const wb_context *given) : context(given)
    {
    }

    template <typename Other> Allocator(const Allocator<Other> &other) : context(other.context)
    {
    }

    Item *allocate(size_t count)
    {
        void *const block = wb_allocate(context, count, sizeof(Item));
        if (block == nullptr)
            throw std::bad_alloc();
        return static_cast<Item *>(block);
    }

    void deallocate(Item *block, size_t /*count*/)
    {
        wb_release(context, block);
    }

    template <typename Other> bool operator==(const Allocator<Other> &other) const
    {
        return context == other.context;
    }

    template <typename Other> bool operator!=(const Allocator<Other> &other) const
    {
        return context != other.context;
    }
};

using VisitAllocator = Allocator<std::pair<const uint64_t, uint32_t>>;

template <typename Map>
wb_status search(const mower_path *path, const wb_context *context, int64_t *gap)
try {
    uint64_t steps = 0;
    const wb_status status = mower_count_steps(path, MOWER_MAX_WALKED_STEPS, &steps);
    if (status != WB_OK)
        return status;
    Map last_visits{VisitAllocator(context)};
    last_visits.reserve(steps + 1);
    constexpr uint64_t north = uint64_t{1} << 32, strides[] = {north, 1, -north, -uint64_t{1}};
    uint64_t cell = 0;
    uint32_t now = 0;
    int64_t shortest = MOWER_NO_GAP;
    last_visits.try_emplace(cell, now);
    for (size_t i = 0; i < path->count; i++) {
        const uint64_t stride = strides[path->moves[i].direction];
        for (const uint32_t end = now + path->moves[i].distance; now < end;) {
            const auto [entry, is_new] = last_visits.try_emplace(cell += stride, ++now);
            if (!is_new) {
                shortest = mower_min(shortest, now - entry->second);
                entry->second = now;
            }
        }
    }
    *gap = mower_answer(shortest);
    return WB_OK;
} catch (const std::bad_alloc &) {
    return WB_OUT_OF_MEMORY;
}

} // namespace

wb_status mower_with_std_map(const mower_path *path, const wb_context *context, int64_t *gap)
{
    return search<std::unordered_map<uint64_t, uint32_t, std::hash<uint64_t>, std::equal_to<>,
                                     VisitAllocator>>(path, context, gap);
}

#ifdef WALKBENCH_BOOST
wb_status mower_with_boost_map(const mower_path *path, const wb_context *context, int64_t *gap)
{
    return search<boost::unordered_flat_map<uint64_t, uint32_t, boost::hash<uint64_t>,
                                            std::equal_to<>, VisitAllocator>>(path, context, gap);
}
#endif

wb_status mower_std_sort(const mower_path *path, const wb_context *context, int64_t *gap)
try {
    std::vector<uint64_t, Allocator<uint64_t>> keys{Allocator<uint64_t>(context)};
    keys.reserve(path->count);
    uint64_t key = 0; // follows the path, so that each input has keys of its own
    for (size_t i = 0; i < path->count; i++)
        keys.push_back(
            scramble(key += path->moves[i].distance * uint64_t{4} + path->moves[i].direction + 1));
    std::sort(keys.begin(), keys.end());
    *gap = keys.empty() ? 0 : static_cast<int64_t>(keys[keys.size() / 2] >> 1);
    return WB_OK;
} catch (const std::bad_alloc &) {
    return WB_OUT_OF_MEMORY;
}
