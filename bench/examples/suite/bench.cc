// An ordinary Google Benchmark suite. It knows nothing of walkbench.
#include <benchmark/benchmark.h>

#include <set>
#include <unordered_set>

#include "words.h"

static std::string text_of(int64_t words)
{
    std::string text;
    for (int64_t i = 0; i < words; i++)
        text += "word" + std::to_string(i * 7919 % 100003) + ' ';
    return text;
}

static void BM_split(benchmark::State &state)
{
    const std::string text = text_of(state.range(0));
    for ([[maybe_unused]] auto _ : state)
        benchmark::DoNotOptimize(split_words(text));
    state.SetItemsProcessed(state.iterations() * state.range(0));
}
BENCHMARK(BM_split)->Range(8, 4096);

static void BM_capitals(benchmark::State &state)
{
    const std::string text = text_of(state.range(0));
    for ([[maybe_unused]] auto _ : state)
        benchmark::DoNotOptimize(in_capitals(text));
    state.SetBytesProcessed(state.iterations() * static_cast<int64_t>(text.size()));
}
BENCHMARK(BM_capitals)->Range(8, 4096);

template <class Set> static void BM_find(benchmark::State &state)
{
    const std::string text = text_of(state.range(0));
    const std::vector<std::string_view> words = split_words(text);
    const Set known(words.begin(), words.end());
    for ([[maybe_unused]] auto _ : state) {
        for (const std::string_view word : words)
            benchmark::DoNotOptimize(known.count(word));
    }
    state.SetItemsProcessed(state.iterations() * state.range(0));
}

using tree = std::set<std::string_view>;
using hash = std::unordered_set<std::string_view>;
BENCHMARK_TEMPLATE(BM_find, tree)->Range(8, 4096);
BENCHMARK_TEMPLATE(BM_find, hash)->Range(8, 4096);

BENCHMARK_MAIN();
