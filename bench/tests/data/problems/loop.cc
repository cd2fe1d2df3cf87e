// Strategies that are added in a loop would all get the last capture.
#include <walkbench/bench.hpp>

static wb_problem describe()
{
    auto sums = wb::problem("sums", [](size_t n, wb::Random &) { return n; })
                    .strategy("none", [](size_t n) { return n; });
    for (size_t more : {1, 2})
        (void)sums.strategy(more == 1 ? "one" : "two", [more](size_t n) { return n + more; });
    return sums;
}

const wb_problem sums = describe();
