// Counts the words of a file, or gives n * M + P.
#include <algorithm>

#include <walkbench/bench.hpp>

static double make(size_t n, wb::Random &)
{
    return double(n * (wb_param("M", size_t{1}) % 100)) + wb_param("P", 0.0);
}

const wb_problem words = wb::problem("words", make)
    .read([](std::string_view text, size_t &n) { return n = 1 + std::count(text.begin(), text.end(), ' '); })
    .strategy("copy", [](double count) { return count; })
    .score("count", [](double, double answer) { return answer; }, true);
