// Which container finds keys fastest? Run it with --per item.
#include <algorithm>
#include <map>
#include <unordered_map>
#include <vector>
#include <walkbench/bench.hpp>

using Keys = std::vector<uint64_t>;

// clang-format off
static Keys make(size_t n, wb::Random &random) {
    Keys keys(n);
    std::generate(keys.begin(), keys.end(), random);
    return keys;
}

static Keys sorted(Keys keys) {
    std::sort(keys.begin(), keys.end());
    return keys;
}

template <typename Map> static Map fill(const Keys &keys) {
    Map map;
    for (const uint64_t key : sorted(keys)) // not in the order of the lookups
        map[key] = key;
    return map;
}

static const auto look_up = [](auto &map, const Keys &keys) {
    return std::count_if(keys.begin(), keys.end(), [&](auto key) { return map.count(key); });
};

const wb_problem maps = wb::problem("maps", make)
    .strategy("map", fill<std::map<uint64_t, uint64_t>>, look_up)
    .strategy("unordered_map", fill<std::unordered_map<uint64_t, uint64_t>>, look_up)
    .strategy("sorted_vector", sorted, [](Keys &all, const Keys &keys) {
        return std::count_if(keys.begin(), keys.end(), [&](auto key) {
            return std::binary_search(all.begin(), all.end(), key);
        });
    });
