// Describes a problem in C++, where inputs and answers are ordinary values:
//
//     const wb_problem sums = wb::problem("sums", make)
//         .strategy("loop", [](const std::vector<int> &numbers) { ... return sum; })
//         .strategy("reduce", ...);
//
// Each step returns the problem so far. The manual's page on C++ has them all.
#ifndef WALKBENCH_BENCH_HPP
#define WALKBENCH_BENCH_HPP

#include <cstdio>
#include <cstdlib>
#include <new>
#include <string_view>

#include <walkbench/answers.hpp>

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

// As the problem is put together. It may have been compiled without exceptions.
[[noreturn]] inline void refuse(const char *mistake)
{
    (void)std::fprintf(stderr, "%s\n", mistake);
    std::_Exit(EXIT_FAILURE);
}

// A C function has no room for a lambda, so each gets a variable of its own, by its step's number.
template <size_t Step, typename Function> inline const Function *stored;

template <size_t Step, typename Function> void store(Function function)
{
    if (stored<Step, Function> != nullptr)
        refuse("each step of a problem must be written out, not taken in a loop; "
               "--tune races the values of a macro");
    stored<Step, Function> = new Function(std::move(function));
}

template <typename Function> using PlainCall = decltype(&Function::operator());

// Whether it takes its input by value or as const, so that it cannot change it.
template <typename Function, typename Input> constexpr bool leaves_input()
{
    if constexpr (std::is_class_v<Function> && !passes<PlainCall, Function>)
        return std::is_convertible_v<Function, void (*)(Input)>; // as [](auto input) is
    else
        return std::is_invocable_v<Function, const Input &>;
}

template <typename Make> constexpr void expect_generator()
{
    static_assert(std::is_invocable_v<Make, size_t, Random &>,
                  "walkbench: a generator must take (size_t n, wb::Random &random)");
    static_assert(!std::is_void_v<std::invoke_result_t<Make, size_t, Random &>>,
                  "walkbench: a generator must return one input");
}

template <typename Read>
constexpr bool is_reader = std::is_invocable_v<const Read &, std::string_view> ||
                           std::is_invocable_v<const Read &, std::string_view, size_t &>;

template <typename Read> auto call_reader(const Read &read, std::string_view bytes, size_t &n)
{
    if constexpr (std::is_invocable_v<const Read &, std::string_view>)
        return read(bytes);
    else
        return read(bytes, n);
}

// What the steps so far have said.
constexpr unsigned IN_PLACE = 1, NOT_COMPARED = 2;

template <typename Structure, typename Input> struct Prepared {
    Structure structure;
    const Input &input;
};

struct Unknown {
};

} // namespace detail

// `Answer` is what the first strategy returns. If that is void, the changed input is the answer.
template <typename Input, typename Answer, size_t Step, unsigned Said = 0>
struct [[nodiscard]] Problem {
    detail::Plain plain;
    size_t strategies, workloads;

    operator detail::Plain() const
    {
        static_assert(has_strategy, "walkbench: a problem needs a .strategy");
        detail::Plain whole = plain;
        whole.answers_differ |= plain.score.function && !plain.is_right && !plain.digest;
        if constexpr ((Said & detail::NOT_COMPARED) == 0)
            choose_comparison(whole);
        else if (whole.digest == nullptr) // or an answer's bytes would be read, pointers and all
            whole.digest = [](const void *, size_t, const void *) -> uint64_t { return 0; };
        return whole;
    }

    // function(input) gives the answer.
    template <typename Function> auto strategy(const char *name, Function function)
    {
        static_assert(std::is_invocable_v<const Function &, Input &>,
                      "walkbench: a strategy must take one argument, the input that the generator "
                      "returns, and must not be mutable");
        using Given = std::decay_t<std::invoke_result_t<Function, Input &>>;
        if constexpr (std::is_void_v<Given> && detail::compares<Input, detail::BY_EQUALS>())
            static_assert(!detail::leaves_input<Function, Input>(),
                          "walkbench: a strategy that returns nothing must change its input, so it "
                          "takes that by reference, without const");
        detail::store<Step>(std::move(function));
        return with_strategy<Given, Call<Function>>(name);
    }

    // prepare(input) builds a structure, untimed, and function(structure, input) gives the answer.
    template <typename Prepare, typename Function>
    auto strategy(const char *name, Prepare prepare, Function function)
    {
        static_assert(std::is_invocable_v<const Prepare &, const Input &>,
                      "walkbench: a set-up must take the input, as const");
        static_assert(!std::is_void_v<std::invoke_result_t<Prepare, const Input &>>,
                      "walkbench: a set-up must return what it has built");
        using Caller = PreparedCall<Prepare, Function>;
        static_assert(
            std::is_invocable_v<const Function &, typename Caller::Structure &, const Input &>,
            "walkbench: a strategy with a set-up must take what that returns, and then the input "
            "as const");
        using Given = std::decay_t<
            std::invoke_result_t<Function, typename Caller::Structure &, const Input &>>;
        static_assert(!std::is_void_v<Given>,
                      "walkbench: a strategy with a set-up must return an answer");
        detail::store<Step>(std::move(prepare));
        detail::store<Step + 1>(std::move(function));
        plain.strategies[strategies].prepare = Caller::prepare;
        return with_strategy<Given, Caller>(name);
    }

    template <typename Name, typename... Rest,
              typename = std::enable_if_t<!std::is_convertible_v<Name, const char *>>>
    Problem strategy(Name /*name*/, Rest... /*rest*/)
    {
        static_assert(sizeof(Name) == 0,
                      "walkbench: a strategy starts with its name, as a string literal");
        return *this;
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
        detail::expect_generator<Make>();
        static_assert(std::is_constructible_v<Input, std::invoke_result_t<Make, size_t, Random &>>,
                      "walkbench: every workload must return the same type of input");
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

    auto in_place()
    {
        plain.in_place = true;
        return next<Answer, detail::IN_PLACE>();
    }
    auto answers_differ()
    {
        plain.answers_differ = true;
        return next<Answer, detail::NOT_COMPARED>();
    }

    // test(input, answer). It follows the first strategy.
    template <typename Test> auto is_right(Test test)
    {
        static_assert(has_strategy, "walkbench: .is_right must follow the first .strategy");
        static_assert(std::is_invocable_r_v<bool, const Test &, const Input &, const Result &>,
                      "walkbench: .is_right must take the input and the answer, both as const, and "
                      "return a bool");
        detail::store<Step>(std::move(test));
        plain.is_right = [](const void *input, size_t /*n*/, const void *answer) -> bool {
            return (*detail::stored<Step, Test>)(*static_cast<const Input *>(input),
                                                 *static_cast<const Result *>(answer));
        };
        return next<Answer, detail::NOT_COMPARED>();
    }

    // function(answer) gives a number that is equal for equal answers. It follows the first
    // strategy.
    template <typename Function> auto digest(Function function)
    {
        static_assert(has_strategy, "walkbench: .digest must follow the first .strategy");
        static_assert(
            std::is_invocable_r_v<uint64_t, const Function &, const Result &>,
            "walkbench: .digest must take the answer as const, and return a whole number");
        detail::store<Step>(std::move(function));
        plain.digest = [](const void * /*input*/, size_t /*n*/, const void *answer) {
            return static_cast<uint64_t>(
                (*detail::stored<Step, Function>)(*static_cast<const Result *>(answer)));
        };
        return next<Answer, detail::NOT_COMPARED>();
    }

    // function(input, answer) measures an answer. It follows the first strategy.
    template <typename Function>
    auto score(const char *name, Function function, bool higher_is_better = false)
    {
        static_assert(has_strategy, "walkbench: .score must follow the first .strategy");
        static_assert(
            std::is_invocable_r_v<double, const Function &, const Input &, const Result &>,
            "walkbench: .score must take the input and the answer, both as const, and "
            "return a number");
        detail::store<Step>(std::move(function));
        plain.score = {name, nullptr, higher_is_better};
        plain.score.function = [](const void *input, size_t /*n*/, const void *answer) {
            return static_cast<double>(
                (*detail::stored<Step, Function>)(*static_cast<const Input *>(input),
                                                  *static_cast<const Result *>(answer)));
        };
        return next<Answer, detail::NOT_COMPARED>();
    }

    // function(bytes) or function(bytes, n) makes the input of a file.
    template <typename Read> auto read(Read function)
    {
        static_assert(
            detail::is_reader<Read>,
            "walkbench: .read must take (std::string_view bytes), or that and (size_t &n)");
        detail::store<Step>(std::move(function));
        plain.read = [](const void *bytes, size_t length, size_t *n) -> void * {
            return new Input(detail::call_reader(*detail::stored<Step, Read>,
                                                 {static_cast<const char *>(bytes), length}, *n));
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
    using Result = std::conditional_t<std::is_void_v<Answer>, Input, Answer>;
    static constexpr bool has_strategy = !std::is_same_v<Answer, detail::Unknown>;
    static constexpr bool changes_input = std::is_void_v<Answer> || (Said & detail::IN_PLACE) != 0;

    template <typename Function> struct Call {
        static decltype(auto) on(void *input)
        {
            return (*detail::stored<Step, Function>)(*static_cast<Input *>(input));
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
            detail::refuse("a problem has too many strategies, workloads or sizes");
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

    template <typename Next, unsigned More = 0>
    Problem<Input, Next, Step + 2, Said | More> next() const
    {
        return {plain, strategies, workloads};
    }

    template <typename Count> auto with_counter(size_t (*&field)(const void *, size_t), Count count)
    {
        static_assert(
            std::is_invocable_r_v<size_t, const Count &, const Input &>,
            "walkbench: .items and .bytes must take the input as const, and return a number");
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
    }

    // One strategy's answer, which leaves the given input as it is.
    struct Solved {
        std::conditional_t<changes_input, Input, const Input &> input;
        alignas(Result) unsigned char room[sizeof(Result)] = {};

        Solved(const void *given, size_t n, const wb_strategy *strategy)
            : input(*static_cast<const Input *>(given))
        {
            void *const own = const_cast<Input *>(&input);
            strategy->function(strategy->prepare ? strategy->prepare(own, n) : own, n, room);
        }
        ~Solved()
        {
            if constexpr (!std::is_void_v<Answer>)
                answer().~Result();
        }
        const Result &answer() const
        {
            if constexpr (std::is_void_v<Answer>)
                return input;
            else
                return *std::launder(reinterpret_cast<const Result *>(room));
        }
    };

    static void choose_comparison(detail::Plain &whole)
    {
        static_assert(
            detail::compares<Result, detail::BY_EQUALS>(),
            "walkbench: these answers cannot be compared: return a value that has a const ==, "
            "not a pointer or an iterator, or give the problem an .is_right or a .digest");
        if constexpr (!detail::compares<Result, detail::BY_CONTENTS>()) {
            static_assert(!changes_input || std::is_copy_constructible_v<Input>,
                          "walkbench: to compare these answers their input must be copied; make it "
                          "copyable, or give the problem an .is_right or a .digest");
            whole.agree = [](const void *input, size_t n, const wb_strategy *one,
                             const wb_strategy *other) {
                return static_cast<bool>(Solved(input, n, one).answer() ==
                                         Solved(input, n, other).answer());
            };
        }
#ifdef WALKBENCH_SEVERAL_BUILDS
        constexpr detail::Way way = detail::BY_MEMBERS;
#else
        constexpr detail::Way way = detail::BY_CONTENTS;
#endif
        // A plain number is left as it is, so that a message can show it.
        if constexpr (detail::compares<Result, way>() &&
                      (!std::is_arithmetic_v<Answer> || std::is_same_v<Answer, long double>))
            whole.digest = [](const void * /*input*/, size_t /*n*/, const void *answer) {
                return detail::digest_of(*static_cast<const Result *>(answer));
            };
    }

    template <typename Given, typename Caller> auto with_strategy(const char *name)
    {
        using Kept = std::conditional_t<std::is_same_v<Answer, detail::Unknown>, Given, Answer>;
        static_assert(std::is_same_v<Given, Kept>, "walkbench: every strategy must return the same "
                                                   "type: a conversion could hide a wrong answer");
        describe_answer<Kept>();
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

// make(n, random) returns one input. A problem that takes only files gives its .read here.
template <typename Make> auto problem(const char *name, Make make)
{
    if constexpr (!std::is_invocable_v<Make, size_t, Random &> && detail::is_reader<Make>) {
        using Input = decltype(detail::call_reader(make, {}, std::declval<size_t &>()));
        Problem<Input, detail::Unknown, 1> started = {};
        started.plain.name = name;
        return started.read(std::move(make));
    } else {
        detail::expect_generator<Make>();
        using Input = std::decay_t<std::invoke_result_t<Make, size_t, Random &>>;
        Problem<Input, detail::Unknown, 1> started = {};
        started.plain.name = name;
        started.plain.make = Problem<Input, detail::Unknown, 0>::generator(std::move(make));
        return started;
    }
}

} // namespace wb

#endif
