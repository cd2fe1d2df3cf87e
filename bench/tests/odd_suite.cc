// A Google Benchmark suite with the habits of real ones. $NEW says how its newer version differs.
#include <benchmark/benchmark.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <unistd.h>

static bool is_now(const char *change)
{
    const char *changes = std::getenv("NEW");
    return changes && std::string(changes).find(change) != std::string::npos;
}

static void spin(benchmark::State &state, int64_t steps)
{
    for ([[maybe_unused]] auto _ : state) {
        for (int64_t i = 0; i < steps; i++)
            benchmark::DoNotOptimize(i);
    }
}

// These give their own times, which no other program can disturb.
static void take(benchmark::State &state, double milliseconds)
{
    for ([[maybe_unused]] auto _ : state)
        state.SetIterationTime(milliseconds / 1000);
}

static void stated(benchmark::State &state)
{
    const bool is_slower = is_now("slower") && state.range(0) > 1;
    take(state, static_cast<double>(state.range(0)) *
                    (is_slower ? static_cast<double>(state.range(0)) : 1));
    state.SetItemsProcessed(state.iterations() * 10);
    state.SetBytesProcessed(state.iterations() * 5000);
    state.counters["nothing"] = NAN;
    state.SetLabel("\xff\x1b");
}
BENCHMARK(stated)->DenseRange(1, 3)->UseManualTime()->Unit(benchmark::kMillisecond);

static void fragile(benchmark::State &state)
{
    if (is_now("crashes"))
        std::abort();
    while (is_now("hangs"))
        pause();
    if (is_now("skips"))
        state.SkipWithError("not today");
    take(state, 1);
}
BENCHMARK(fragile)->UseManualTime();

static void needs_gpu(benchmark::State &state)
{
    state.SkipWithError("no GPU");
}
BENCHMARK(needs_gpu)->Arg(8);

static void fitted(benchmark::State &state)
{
    if (state.range(0) > 8)
        state.SkipWithError("too large");
    take(state, 5);
    state.SetComplexityN(state.range(0));
}
BENCHMARK(fitted)->Arg(8)->Arg(64)->UseManualTime()->Complexity();

static void threaded(benchmark::State &state)
{
    take(state, 3);
}
BENCHMARK(threaded)->UseManualTime()->Threads(2);

static void aggregated(benchmark::State &state)
{
    take(state, 7);
}
BENCHMARK(aggregated)->UseManualTime()->Repetitions(3)->ReportAggregatesOnly();

static void lazy(benchmark::State &state)
{
    static double first = 999;
    for ([[maybe_unused]] auto _ : state) {
        state.SetIterationTime((1 + first) / 1000);
        first = 0;
    }
}
BENCHMARK(lazy)->UseManualTime();

template <int STEPS, class Unused> static void count(benchmark::State &state)
{
    spin(state, STEPS * state.range(0));
}
BENCHMARK_TEMPLATE(count, 400, int)->Arg(100)->Arg(200);
BENCHMARK_TEMPLATE(count, 1, char *[2])->Arg(100)->Arg(200);

template <int BYTES> static void copy(benchmark::State &state)
{
    spin(state, BYTES);
    state.SetBytesProcessed(state.iterations() * BYTES);
}
BENCHMARK_TEMPLATE(copy, 10);
BENCHMARK_TEMPLATE(copy, 9000);

BENCHMARK_CAPTURE(spin, , 100)->Name("short");
BENCHMARK_CAPTURE(spin, , 40000)->Name("long")->Iterations(20);
BENCHMARK_CAPTURE(take, , 4)->Name("twice")->UseManualTime();
BENCHMARK_CAPTURE(take, , 9)->Name("twice")->UseManualTime();
BENCHMARK_CAPTURE(take, , 1)->Name(is_now("renamed") ? "new_name" : "old_name")->UseManualTime();

int main(int argc, char **argv)
{
    std::printf("Loading, with the seed %d\n", getpid());
    std::printf("%s", is_now("unended") ? "Wait... " : "");
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    return 3;
}
