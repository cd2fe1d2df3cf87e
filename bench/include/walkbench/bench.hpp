// Describes a problem in C++, where inputs and answers are ordinary values:
//
//     const wb_problem sums = wb::problem("sums", make)
//         .strategy("loop", [](const std::vector<int> &numbers) { ... return sum; })
//         .strategy("reduce", ...);
//
// Each step returns the problem so far. The manual's page on C++ has them all.
#ifndef WALKBENCH_BENCH_HPP
#define WALKBENCH_BENCH_HPP

#include <cstring>
#include <iterator>
#include <new>
#include <optional>
#include <stdexcept>
#include <tuple>
#include <type_traits>
#include <utility>

#include <walkbench/bench.h>

namespace wb
{

// A generator's source of numbers. It also suits std::shuffle and the standard distributions.
struct Random {
    using result_type = uint64_t;
    wb_random *source;

    static constexpr uint64_t min()
    {
        return 0;
    }
    static constexpr uint64_t max()
    {
        return UINT64_MAX;
    }
    uint64_t operator()() const
    {
        return wb_random_bits(source);
    }
    uint64_t below(uint64_t bound) const
    {
        return wb_random_below(source, bound);
    }
    double real() const
    {
        return wb_random_real(source);
    }
};

namespace detail
{

using Plain = wb_problem;

// A C function has no room for a lambda, so each gets a variable of its own, by its step's number.
template <size_t Step, typename Function> inline const Function *stored;

template <size_t Step, typename Function> void store(Function function)
{
    if (stored<Step, Function> != nullptr)
        throw std::logic_error("each step of a problem must be written out, not taken in a loop; "
                               "--tune races the values of a macro");
    stored<Step, Function> = new Function(std::move(function));
}

// Strategies answer in separate processes. So where == is known to go by the contents alone, those
// are digested. A type of the user's may have an == of its own.
template <typename Value, typename = void> struct Digest {
    static constexpr bool works = false;
};

template <typename Value> constexpr bool is_digestible = Digest<std::remove_cv_t<Value>>::works;

template <typename Value> uint64_t digest_after(uint64_t before, const Value &value)
{
    wb_random mixer = {before * 31 + Digest<Value>::of(value), nullptr};
    return wb_random_bits(&mixer);
}

template <typename Value>
struct Digest<Value, std::enable_if_t<std::is_arithmetic_v<Value> || std::is_enum_v<Value>>> {
    static constexpr bool works = sizeof(Value) <= sizeof(uint64_t);
    static uint64_t of(Value value)
    {
        uint64_t bits = 0;
        if (value != Value{}) // -0.0 equals 0.0
            std::memcpy(&bits, &value, sizeof value);
        return bits;
    }
};

template <typename... Parts> struct Digest<std::tuple<Parts...>> {
    static constexpr bool works = (is_digestible<Parts> && ...);
    static uint64_t of(const std::tuple<Parts...> &parts)
    {
        uint64_t digest = 0;
        std::apply([&](const auto &...part) { ((digest = digest_after(digest, part)), ...); },
                   parts);
        return digest;
    }
};

template <typename First, typename Second> struct Digest<std::pair<First, Second>> {
    static constexpr bool works = is_digestible<First> && is_digestible<Second>;
    static uint64_t of(const std::pair<First, Second> &pair)
    {
        return digest_after(digest_after(0, pair.first), pair.second);
    }
};

template <typename Value> struct Digest<std::optional<Value>> {
    static constexpr bool works = is_digestible<Value>;
    static uint64_t of(const std::optional<Value> &value)
    {
        return value ? digest_after(1, *value) : 0;
    }
};

template <typename Range, typename = void> constexpr bool is_unordered = false;
template <typename Range>
constexpr bool is_unordered<Range, std::void_t<typename Range::hasher>> = true;

template <typename Range>
struct Digest<Range, std::void_t<typename Range::value_type, typename Range::const_iterator>> {
    using Item = typename Range::value_type;
    static constexpr bool works = is_digestible<Item>;
    static uint64_t of(const Range &range)
    {
        uint64_t digest = 0;
        for (const Item &item : range)
            digest = is_unordered<Range> ? digest + digest_after(1, item)
                                         : digest_after(digest + 1, item);
        return digest;
    }
};

// Addresses say nothing of the contents.
template <typename Value, typename = void> constexpr bool is_comparable = false;
template <typename Value>
constexpr bool is_comparable<
    Value, std::void_t<decltype(std::declval<const Value &>() == std::declval<const Value &>())>> =
    !std::is_pointer_v<Value>;

// For the other answers: each strategy as a function that leaves its input alone.
template <typename Input, typename Value>
inline Value (*solvers[WB_LIST_LENGTH])(const Input &, size_t);

// Equal answers get the same number: that of the last strategy which gives one of them.
template <typename Input, typename Value>
uint64_t digest(const void *input, size_t n, const void *answer)
{
    const Value &value = *static_cast<const Value *>(answer);
    if constexpr (is_digestible<Value>) {
        return digest_after(0, value);
    } else if constexpr (is_comparable<Value>) {
        for (size_t place = WB_LIST_LENGTH; place-- > 0;) {
            const auto solve = solvers<Input, Value>[place];
            if (solve != nullptr && solve(*static_cast<const Input *>(input), n) == value)
                return place;
        }
    }
    throw std::logic_error("these answers cannot be compared: return a value that has an ==, not a "
                           "pointer or an iterator, or give the problem an .is_right");
}

template <typename Structure, typename Input> struct Prepared {
    Structure structure;
    const Input &input;
};

struct Unknown {
};

} // namespace detail

// `Answer` is what the first strategy returns. If that is void, the changed input is the answer.
template <typename Input, typename Answer, size_t Step> struct [[nodiscard]] Problem {
    detail::Plain plain;
    size_t strategies, workloads;

    operator detail::Plain() const
    {
        return plain;
    }

    // function(input) gives the answer.
    template <typename Function> auto strategy(const char *name, Function function)
    {
        using Given = std::decay_t<std::invoke_result_t<Function, Input &>>;
        detail::store<Step>(std::move(function));
        return with_strategy<Given, Call<Function>>(name);
    }

    // prepare(input) builds a structure, untimed, and function(structure, input) gives the answer.
    template <typename Prepare, typename Function>
    auto strategy(const char *name, Prepare prepare, Function function)
    {
        using Caller = PreparedCall<Prepare, Function>;
        using Given = std::decay_t<
            std::invoke_result_t<Function, typename Caller::Structure &, const Input &>>;
        static_assert(!std::is_void_v<Given>, "a strategy with a set-up must return an answer");
        detail::store<Step>(std::move(prepare));
        detail::store<Step + 1>(std::move(function));
        plain.strategies[strategies].prepare = Caller::prepare;
        return with_strategy<Given, Caller>(name);
    }

    // These three are about the strategy before them, and are as in a wb_strategy.
    Problem claim(const char *growth)
    {
        return set(last().claim, growth);
    }
    Problem summary(const char *words)
    {
        return set(strategies > 0 ? last().summary : plain.summary, words);
    }
    Problem largest(size_t n)
    {
        return set(last().largest, n);
    }

    // Another kind of input. The first is then named "default".
    template <typename Make> auto workload(const char *name, Make make)
    {
        if (plain.make != nullptr)
            plain.workloads[workloads++] = {"default", std::exchange(plain.make, nullptr), nullptr};
        plain.workloads[workloads] = {name, generator(std::move(make)), nullptr};
        workloads = next_place(workloads);
        return next<Answer>();
    }

    Problem sizes(std::initializer_list<size_t> list)
    {
        size_t count = 0;
        for (const size_t size : list)
            plain.sizes[std::exchange(count, next_place(count))] = size;
        return *this;
    }

    Problem in_place()
    {
        return set(plain.in_place, true);
    }
    Problem answers_differ()
    {
        return set(plain.answers_differ, true);
    }

    // test(input, answer). It follows the first strategy.
    template <typename Test> auto is_right(Test test)
    {
        detail::store<Step>(std::move(test));
        plain.is_right = [](const void *input, size_t /*n*/, const void *answer) -> bool {
            return (*detail::stored<Step, Test>)(*static_cast<const Input *>(input),
                                                 *static_cast<const Value<Answer> *>(answer));
        };
        return next<Answer>();
    }

    // count(input) gives what one call handles.
    template <typename Count> auto items(Count count)
    {
        return with_counter(plain.items, std::move(count));
    }
    template <typename Count> auto bytes(Count count)
    {
        return with_counter(plain.bytes, std::move(count));
    }

    template <typename Make> static wb_generator *generator(Make make)
    {
        detail::store<Step>(std::move(make));
        return [](size_t n, wb_random *source) -> void * {
            Random random = {source};
            return new Input((*detail::stored<Step, Make>)(n, random));
        };
    }

  private:
    template <typename Given> using Value = std::conditional_t<std::is_void_v<Given>, Input, Given>;

    template <typename Function> struct Call {
        static decltype(auto) on(void *input)
        {
            return (*detail::stored<Step, Function>)(*static_cast<Input *>(input));
        }
        static void *prepare(const void *input, size_t /*n*/)
        {
            return const_cast<void *>(input);
        }
    };

    template <typename Prepare, typename Function> struct PreparedCall {
        using Structure = std::decay_t<std::invoke_result_t<Prepare, const Input &>>;
        using Both = detail::Prepared<Structure, Input>;

        static decltype(auto) on(void *prepared)
        {
            Both &both = *static_cast<Both *>(prepared);
            return (*detail::stored<Step + 1, Function>)(both.structure, both.input);
        }
        static void *prepare(const void *given, size_t /*n*/)
        {
            const Input &input = *static_cast<const Input *>(given);
            return new Both{(*detail::stored<Step, Prepare>)(input), input};
        }
    };

    static size_t next_place(size_t place)
    {
        if (place + 1 == WB_LIST_LENGTH)
            throw std::length_error("a problem has too many strategies, workloads or sizes");
        return place + 1;
    }

    wb_strategy &last()
    {
        return plain.strategies[strategies > 0 ? strategies - 1 : 0];
    }

    template <typename Field> Problem set(Field &field, Field value)
    {
        field = value;
        return *this;
    }

    template <typename Next> Problem<Input, Next, Step + 2> next() const
    {
        return {plain, strategies, workloads};
    }

    template <typename Count> auto with_counter(size_t (*&field)(const void *, size_t), Count count)
    {
        detail::store<Step>(std::move(count));
        field = [](const void *input, size_t /*n*/) -> size_t {
            return (*detail::stored<Step, Count>)(*static_cast<const Input *>(input));
        };
        return next<Answer>();
    }

    template <typename Kept> void describe_answer()
    {
        if constexpr (std::is_void_v<Kept>) {
            plain.in_place = true;
        } else {
            plain.answer_bytes = [](size_t /*n*/) { return sizeof(Kept); };
            if (!std::is_trivially_destructible_v<Kept>)
                plain.release = [](void *answer, size_t /*n*/) {
                    static_cast<Kept *>(answer)->~Kept();
                };
        }
        if constexpr (!std::is_arithmetic_v<Kept> || !detail::is_digestible<Kept>)
            plain.digest = detail::digest<Input, Value<Kept>>;
    }

    template <typename Kept, typename Caller> static Value<Kept> solve(const Input &input, size_t n)
    {
        Input copy = input;
        if constexpr (std::is_void_v<Kept>) {
            Caller::on(&copy);
            return copy;
        } else {
            return Kept(Caller::on(Caller::prepare(&copy, n)));
        }
    }

    template <typename Given, typename Caller> auto with_strategy(const char *name)
    {
        using Kept = std::conditional_t<std::is_same_v<Answer, detail::Unknown>, Given, Answer>;
        static_assert(
            std::is_same_v<Given, Kept>,
            "every strategy must return the same type: a conversion could hide a wrong answer");
        describe_answer<Kept>();
        if constexpr (!detail::is_digestible<Value<Kept>>)
            detail::solvers<Input, Value<Kept>>[strategies] = solve<Kept, Caller>;
        plain.strategies[strategies].name = name;
        plain.strategies[strategies].function = [](void *input, size_t /*n*/,
                                                   [[maybe_unused]] void *answer) {
            if constexpr (std::is_void_v<Kept>)
                Caller::on(input);
            else if constexpr (std::is_floating_point_v<Kept>)
                new (answer) Kept(Caller::on(input) + 0); // -0.0 becomes 0.0
            else
                new (answer) Kept(Caller::on(input));
        };
        strategies = next_place(strategies);
        return next<Kept>();
    }
};

// make(n, random) returns one input.
template <typename Make> auto problem(const char *name, Make make)
{
    using Input = std::decay_t<std::invoke_result_t<Make, size_t, Random &>>;
    Problem<Input, detail::Unknown, 1> started = {};
    started.plain.name = name;
    started.plain.make = Problem<Input, detail::Unknown, 0>::generator(std::move(make));
    return started;
}

} // namespace wb

#endif
