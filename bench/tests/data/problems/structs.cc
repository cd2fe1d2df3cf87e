// Answers with an == of their own, and mistakes. -DKIND chooses the problem.
#include <cstdlib>
#include <memory>
#include <stdexcept>

#include <walkbench/bench.hpp>

using Numbers = std::vector<int>;

static Numbers make(size_t n, wb::Random &random)
{
    Numbers numbers(n);
    for (int &number : numbers)
        number = 1 + random.below(1000);
    return numbers;
}

#ifndef SIGN
#define SIGN 1
#endif

// It has a base, so it cannot be taken apart.
struct Signed : Numbers {
    int sign;
    bool operator==(const Signed &other) const { return sign == other.sign && front() == other.front(); }
};

struct Total {
    long parts[2];
    std::string name;
    bool operator==(const Total &other) const { return parts[0] == other.parts[0]; }
};

[[maybe_unused]] static int scratch;

struct Edge {
    int from, to;
};

#if KIND == 4
const wb_problem p = wb::problem("p", [](size_t n, wb::Random &r) { return std::make_unique<Numbers>(make(n, r)); })
    .strategy("edges", [](const auto &numbers) { return std::vector<Edge>(numbers->size()); })
    .is_right([](const auto &numbers, const auto &edges) { return edges.size() == numbers->size(); });
#else
const wb_problem p = wb::problem("p", make)
#endif
#if KIND == 1
    .strategy("right", [](const Numbers &v) { return Signed{v, SIGN}; })
    .strategy("padded", [](Numbers v) { v.push_back(0); return Signed{v, SIGN}; })
    .strategy("late", [](const Numbers &v) { return Signed{v, v.size() < 37 ? SIGN : 0}; })
    .strategy("throws", [](const Numbers &v) { return Signed{v, v.at(v.size())}; })
    .strategy("small", [](const Numbers &v) { if (v.size() > 9) abort(); return Signed{v, SIGN}; }).largest(9);
#elif KIND == 2
    .strategy("opaque", [](const Numbers &v) { return Signed{v, SIGN}; });
#elif KIND == 3
    .strategy("total", [](const Numbers &v) { return Total{{SIGN * v[0], 0}, "a"}; })
    .strategy("alike", [](const Numbers &v) { return Total{{SIGN * v[0], 1}, "b"}; });
#elif KIND == 5
    .strategy("copy", [](Numbers v) { v.clear(); });
#elif KIND == 6
    .strategy("two", [](const Numbers &v, size_t n) { return v[n]; });
#elif KIND == 7
    .strategy("edges", [](const Numbers &v) { return std::vector<Edge>(v.size()); });
#elif KIND == 9
    .strategy("before", [](const Numbers &v) { scratch = 0; scratch += v[0]; return Signed{v, scratch}; })
    .strategy("after", [](const Numbers &v) { scratch += v[0]; return Signed{v, std::exchange(scratch, 0)}; })
    .strategy("neither", [](const Numbers &v) { return Signed{v, v[0]}; });
#elif KIND == 8
    .strategy("opaque", [](const Numbers &v) { return Signed{v, SIGN}; })
    .digest([](const Signed &answer) { return answer.sign * answer.front(); });
#endif
