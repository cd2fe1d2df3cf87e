// A problem for walkbench: how to make an input, and the ways to solve it.
#include <set>
#include <unordered_set>
#include <vector>

#include <walkbench/bench.hpp>

using Numbers = std::vector<uint64_t>;

// One input of size n.
static Numbers make(size_t n, wb::Random &random)
{
    Numbers numbers(n);
    for (uint64_t &number : numbers)
        number = random.below(n);
    return numbers;
}

// Each strategy returns its answer. These count the different numbers.
static size_t with_tree(const Numbers &numbers)
{
    return std::set<uint64_t>(numbers.begin(), numbers.end()).size();
}

static size_t with_table(const Numbers &numbers)
{
    return std::unordered_set<uint64_t>(numbers.begin(), numbers.end()).size();
}

const wb_problem problem =
    wb::problem("NAME", make).strategy("tree", with_tree).strategy("table", with_table);
