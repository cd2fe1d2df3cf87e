// Answers and inputs of many types. -DKIND chooses the problem.
#include <algorithm>
#include <stdexcept>
#include <string>
#include <unordered_set>
#include <vector>

#include <walkbench/bench.hpp>

using Words = std::vector<std::string>;

static Words make(size_t n, wb::Random &random)
{
    Words words(n);
    for (std::string &word : words)
        word = "a word that is too long to be kept in place " + std::to_string(random.below(99));
    return words;
}

struct Length {
    size_t value, ignored;
    bool operator==(const Length &other) const { return value == other.value; }
};

using Set = std::unordered_set<std::string>;

const wb_problem values = wb::problem("values", make)
#if KIND == 1
    .strategy("forward", [](const Words &words) { return Set(words.begin(), words.end()); })
    .strategy("backward", [](const Words &words) { return Set(words.rbegin(), words.rend()); })
    .strategy("short", [](const Words &words) { return Set(words.begin(), words.begin() + 1); })
    .strategy("throws", [](const Words &) -> Set { throw std::runtime_error("no luck"); })
    .strategy("prepared", [](const Words &) { return std::vector<char>(50000); },
              [](std::vector<char> &room, const Words &words) { room[0]++; return Set(words.begin(), words.end()); })
    .bytes([](const Words &words) { return 7 * words.size(); });
#elif KIND == 2
    .strategy("wrong", [](const Words &words) { return Length{words.size() + 1, 0}; })
    .strategy("one", [](const Words &words) { return Length{words.size(), 1}; })
    .strategy("two", [](const Words &words) { return Length{words.size(), 2}; });
#elif KIND == 4
    .strategy("narrow", [](const Words &words) { return uint8_t(words.size()); })
    .strategy("wide", [](const Words &words) { return words.size(); });
#elif KIND == 5
    .strategy("first", [](const Words &words) { return words.begin(); })
    .strategy("last", [](const Words &words) { return words.end(); });
#elif KIND == 6
    .strategy("plain", [](const Words &words) { return std::div_t{int(words.size()), 0}; })
    .is_right([](const Words &words, std::div_t answer) { return answer.quot == int(words.size()); });
#else
    .strategy("sort", [](Words &words) { std::sort(words.begin(), words.end()); })
    .strategy("stable", [](Words &words) { std::stable_sort(words.begin(), words.end()); });
#endif
