#include "execute/shim/shim.h"

#include <unistd.h>

#include <cstdlib>
#include <memory>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include <benchmark/benchmark.h>

namespace
{

// The first batch starts the clock and the second stops it. Any more or fewer falsify the time.
const char *run_loop(benchmark::State &state, shim_loop *loop, void *loop_state)
{
    const char *failure = nullptr;
    while (state.KeepRunningBatch(state.max_iterations))
        failure = loop(loop_state, static_cast<uint64_t>(state.max_iterations));
    return failure;
}

const char *do_nothing(void * /*state*/, uint64_t /*iterations*/)
{
    return nullptr;
}

struct Stopwatch final : benchmark::BenchmarkReporter {
    shim_seconds seconds = {};

    bool ReportContext(const Context & /*context*/) override
    {
        return true;
    }

    void ReportRuns(const std::vector<Run> &runs) override
    {
        seconds = {runs.front().real_accumulated_time, runs.front().cpu_accumulated_time};
    }
};

// The library never looks at the state of its output file.
template <typename Reporter> struct Checked final : Reporter {
    bool &written;

    template <typename... Options>
    explicit Checked(bool &flag, Options... options) : Reporter(options...), written(flag)
    {
    }

    void Finalize() override
    {
        Reporter::Finalize();
        written = this->GetOutputStream().flush().good();
    }
};

bool starts_with(std::string_view text, std::string_view prefix)
{
    return text.substr(0, prefix.size()) == prefix;
}

std::string flag_value(int argc, char **argv, std::string_view flag, const char *variable)
{
    const char *value = std::getenv(variable);
    for (int i = 1; i < argc; i++) {
        if (starts_with(argv[i], flag))
            value = argv[i] + flag.size();
    }
    return value != nullptr ? value : "";
}

// Null when no file is asked for.
std::unique_ptr<benchmark::BenchmarkReporter> file_reporter(int argc, char **argv, bool &written)
{
    if (flag_value(argc, argv, "--benchmark_out=", "BENCHMARK_OUT").empty())
        return nullptr;
    const std::string format =
        flag_value(argc, argv, "--benchmark_out_format=", "BENCHMARK_OUT_FORMAT");
    if (format == "console")
        return std::make_unique<Checked<benchmark::ConsoleReporter>>(
            written, benchmark::ConsoleReporter::OO_None);
    if (format == "csv") {
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
        return std::make_unique<Checked<benchmark::CSVReporter>>(written);
#pragma GCC diagnostic pop
    }
    return std::make_unique<Checked<benchmark::JSONReporter>>(written);
}

// The library meets a bad value for a flag by printing its usage and exiting with status 0.
void (*on_bad_value)() = nullptr;

void catch_exit()
{
    if (on_bad_value != nullptr)
        on_bad_value();
}

} // namespace

bool shim_leave_environment(char *const *argv)
{
    std::vector<char *> kept;
    bool dropped = false;
    for (char **entry = environ; *entry != nullptr; entry++) {
        if (starts_with(*entry, "BENCHMARK_") || starts_with(*entry, "V="))
            dropped = true;
        else
            kept.push_back(*entry);
    }
    kept.push_back(nullptr);
    return !dropped || execve("/proc/self/exe", argv, kept.data()) == 0;
}

void shim_start(void)
{
    shim_seconds seconds = {};
    (void)shim_time(nullptr, do_nothing, nullptr, 1, &seconds);
}

const char *shim_time(void (*prepare)(void *), shim_loop *loop, void *state, uint64_t iterations,
                      shim_seconds *seconds)
{
    const char *failure = "Google Benchmark did not run the sample";
    auto *const sample = benchmark::RegisterBenchmark("sample", [&](benchmark::State &timer) {
        if (prepare != nullptr)
            prepare(state);
        failure = run_loop(timer, loop, state);
    });
    sample->Iterations(static_cast<benchmark::IterationCount>(iterations))
        ->Repetitions(1)
        ->UseRealTime();
    Stopwatch stopwatch;
    benchmark::RunSpecifiedBenchmarks(&stopwatch, ".");
    benchmark::ClearRegisteredBenchmarks();
    *seconds = stopwatch.seconds;
    return failure;
}

shim_outcome shim_run_cases(int argc, char **argv, const shim_case *cases, size_t count,
                            void (*refuse)(void))
{
    bool written = true, failed = false;
    const auto reporter = file_reporter(argc, argv, written);
    on_bad_value = refuse;
    (void)std::atexit(catch_exit); // C++ guarantees room for 32
    benchmark::Initialize(&argc, argv);
    on_bad_value = nullptr;
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return SHIM_UNKNOWN_FLAG;
    for (const shim_case *one = cases; one < cases + count; one++) {
        auto *const registered =
            benchmark::RegisterBenchmark(one->name, [one, &failed](benchmark::State &timer) {
                const char *failure = one->prepare(one->state);
                if (failure == nullptr)
                    failure = run_loop(timer, one->loop, one->state);
                if (failure != nullptr)
                    timer.SkipWithError(failure);
                failed = failed || failure != nullptr;
            });
        registered->UseRealTime();
    }
    const size_t matched = benchmark::RunSpecifiedBenchmarks(nullptr, reporter.get());
    benchmark::Shutdown();
    if (matched == 0)
        return SHIM_NOTHING_MATCHED;
    if (!written)
        return SHIM_WRITE_FAILED;
    return failed ? SHIM_CASE_FAILED : SHIM_DONE;
}
