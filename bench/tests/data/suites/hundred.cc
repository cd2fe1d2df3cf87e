// For scripts/calibrate: 100 benchmarks of many kinds, and one more that another file can slow down.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <deque>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <random>
#include <sstream>
#include <unordered_map>

using numbers = std::vector<uint32_t>;

extern "C" const int planted_percent;

static numbers numbers_for(const benchmark::State &state)
{
    numbers made(state.range(0));
    std::generate(made.begin(), made.end(), std::mt19937(1));
    return made;
}

// The body has the numbers in `v`, and a copy that it may change in `w`.
#define KERNEL(name, ...)                                                 \
    __attribute__((noinline)) static auto name(const numbers &v, numbers &w) __VA_ARGS__ \
    static void BM_##name(benchmark::State &state)                        \
    {                                                                     \
        const numbers v = numbers_for(state);                             \
        numbers w = v;                                                    \
        for (auto _ : state) {                                            \
            benchmark::DoNotOptimize(name(v, w));                         \
            benchmark::ClobberMemory();                                   \
        }                                                                 \
    }                                                                     \
    BENCHMARK(BM_##name)->RangeMultiplier(4)->Range(16, 4096);

KERNEL(sum, { return std::accumulate(v.begin(), v.end(), uint64_t{0}); })
KERNEL(largest, { return *std::max_element(v.begin(), v.end()); })
KERNEL(count, { return std::count_if(v.begin(), v.end(), [](uint32_t x) { return x % 3 == 0; }); })
KERNEL(find, { return std::find(v.begin(), v.end(), 7u) - v.begin(); })
KERNEL(copy, { return std::memcpy(w.data(), v.data(), 4 * v.size()); })
KERNEL(reverse, { std::reverse(w.begin(), w.end()); return w[0]; })
KERNEL(prefix, { return *(std::partial_sum(v.begin(), v.end(), w.begin()) - 1); })
KERNEL(filter, { return std::copy_if(v.begin(), v.end(), w.begin(), [](uint32_t x) { return x & 1; }) - w.begin(); })
KERNEL(sort, { w = v; std::sort(w.begin(), w.end()); return w[0]; })
KERNEL(stable, { w = v; std::stable_sort(w.begin(), w.end()); return w[0]; })
KERNEL(heap, { return std::priority_queue<uint32_t>(v.begin(), v.end()).top(); })
KERNEL(tree, { std::map<uint32_t, int> m; for (uint32_t x : v) m[x]++; return m.size(); })
KERNEL(table, { std::unordered_map<uint32_t, int> m; for (uint32_t x : v) m[x]++; return m.size(); })
KERNEL(list, { return std::list<uint32_t>(v.begin(), v.end()).size(); })
KERNEL(deque, { std::deque<uint32_t> d; for (uint32_t x : v) d.push_front(x); return d.size(); })
KERNEL(digits, { size_t n = 0; for (uint32_t x : v) n += std::to_string(x).size(); return n; })
KERNEL(stream, { std::ostringstream out; for (uint32_t x : v) out << x; return out.str().size(); })
KERNEL(roots, { double s = 0; for (uint32_t x : v) s += std::sqrt(x); return s; })
KERNEL(divisors, { uint32_t g = 0; for (uint32_t x : v) g += std::gcd(x, 360360u); return g; })
KERNEL(histogram, { uint32_t h[256] = {}; for (uint32_t x : v) h[x & 255]++; return h[v[0] & 255]; })

static void BM_planted(benchmark::State &state)
{
    const std::string text(10 * (100 + planted_percent), 'x');
    for (auto _ : state) {
        uint64_t hash = 0;
        for (const char byte : text)
            hash = (hash ^ byte) * 1099511628211u;
        benchmark::DoNotOptimize(hash);
        benchmark::ClobberMemory();
    }
}
BENCHMARK(BM_planted);

BENCHMARK_MAIN();
