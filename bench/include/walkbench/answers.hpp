// How bench.hpp tells whether two answers are equal. Nothing here is for users.
//
// Strategies answer in separate processes. So where == is known to go by the contents alone, those
// are digested. Any other type has an == of its own, which needs both answers in one process.
#ifndef WALKBENCH_ANSWERS_HPP
#define WALKBENCH_ANSWERS_HPP

#include <array>
#include <cstring>
#include <deque>
#include <list>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <variant>
#include <vector>

#include <walkbench/bench.h>

namespace wb::detail
{

template <typename Value> using Bare = std::remove_cv_t<std::remove_reference_t<Value>>;

enum Shape { OTHER, SEQUENCE, BAG, TUPLE, VARIANT, OPTIONAL };

// By their templates, so that a type which only derives from one is not taken for it.
template <typename> inline constexpr Shape shape_of = OTHER;
#define WB_SHAPE(name, shape) \
    template <typename... Parts> inline constexpr Shape shape_of<std::name<Parts...>> = shape
WB_SHAPE(vector, SEQUENCE);
WB_SHAPE(deque, SEQUENCE);
WB_SHAPE(list, SEQUENCE);
WB_SHAPE(set, SEQUENCE);
WB_SHAPE(multiset, SEQUENCE);
WB_SHAPE(map, SEQUENCE);
WB_SHAPE(multimap, SEQUENCE);
WB_SHAPE(unordered_set, BAG);
WB_SHAPE(unordered_multiset, BAG);
WB_SHAPE(unordered_map, BAG);
WB_SHAPE(unordered_multimap, BAG);
WB_SHAPE(tuple, TUPLE);
WB_SHAPE(variant, VARIANT);
#undef WB_SHAPE
template <typename A, typename B> inline constexpr Shape shape_of<std::pair<A, B>> = TUPLE;
template <typename Item> inline constexpr Shape shape_of<std::optional<Item>> = OPTIONAL;
template <typename Item, size_t N> inline constexpr Shape shape_of<std::array<Item, N>> = SEQUENCE;
template <typename Item> inline constexpr Shape shape_of<std::basic_string<Item>> = SEQUENCE;
template <typename Item> inline constexpr Shape shape_of<std::basic_string_view<Item>> = SEQUENCE;

// Whether Test<Value> is a valid type.
template <template <typename> class Test, typename Value, typename = void>
constexpr bool passes = false;
template <template <typename> class Test, typename Value>
constexpr bool passes<Test, Value, std::void_t<Test<Value>>> = true;

template <typename Value>
using Equals =
    decltype(static_cast<bool>(std::declval<const Value &>() == std::declval<const Value &>()));
template <typename Value> using Iterator = typename std::iterator_traits<Value>::iterator_category;
template <typename Value> using SmartPointer = typename Value::element_type;

// Between builds == cannot be called, but an aggregate can be taken apart. It has as many members
// as it takes empty braces, unless it has a base.
template <typename Value> struct AnyBase {
    template <typename Base, typename = std::enable_if_t<std::is_base_of_v<Base, Value> &&
                                                         !std::is_same_v<Base, Value>>>
    operator Base() const;
};
template <typename Value> using WithBase = decltype(Value{AnyBase<Value>()});
template <size_t N> using Count = std::integral_constant<size_t, N>;
template <typename Value, size_t N, typename = void> constexpr size_t takes_braces = 0;

#define WB_LIST(...) __VA_ARGS__
#define WB_MEMBERS(n, braces, names)                                                           \
    template <typename Value>                                                                  \
    constexpr size_t takes_braces<Value, n, std::void_t<decltype(Value{WB_LIST braces})>> = 1; \
    template <typename Value, typename Visit>                                                  \
    auto visit_members(const Value &value, Visit visit, Count<n>)                              \
    {                                                                                          \
        const auto &[WB_LIST names] = value;                                                   \
        return visit names;                                                                    \
    }
// clang-format off
WB_MEMBERS(1, ({}), (a))
WB_MEMBERS(2, ({}, {}), (a, b))
WB_MEMBERS(3, ({}, {}, {}), (a, b, c))
WB_MEMBERS(4, ({}, {}, {}, {}), (a, b, c, d))
WB_MEMBERS(5, ({}, {}, {}, {}, {}), (a, b, c, d, e))
WB_MEMBERS(6, ({}, {}, {}, {}, {}, {}), (a, b, c, d, e, f))
WB_MEMBERS(7, ({}, {}, {}, {}, {}, {}, {}), (a, b, c, d, e, f, g))
WB_MEMBERS(8, ({}, {}, {}, {}, {}, {}, {}, {}), (a, b, c, d, e, f, g, h))
WB_MEMBERS(9, ({}, {}, {}, {}, {}, {}, {}, {}, {}), (a, b, c, d, e, f, g, h, i))
// clang-format on
#undef WB_MEMBERS
#undef WB_LIST
constexpr size_t MOST_MEMBERS = 8; // the last line above only shows that there are more

// 0 if it cannot be taken apart.
template <typename Value, size_t... N>
constexpr size_t count_members(std::index_sequence<N...> /*all*/)
{
    if constexpr (std::is_class_v<Value> && std::is_aggregate_v<Value>) {
        const size_t count = (takes_braces<Value, N + 1> + ...);
        return count > MOST_MEMBERS || passes<WithBase, Value> ? 0 : count;
    }
    return 0;
}
template <typename Value>
constexpr size_t member_count = count_members<Value>(std::make_index_sequence<MOST_MEMBERS + 1>());

struct TypesOf {
    template <typename... Parts>
    std::tuple<const Parts &...> *operator()(const Parts &.../*parts*/) const
    {
        return nullptr;
    }
};

enum Way { BY_CONTENTS, BY_EQUALS, BY_MEMBERS };

template <typename Value, Way way, size_t Depth = 4> constexpr bool compares();

template <Way way, size_t Depth, template <typename...> class Tuple, typename... Parts>
constexpr bool all_compare(const Tuple<Parts...> * /*parts*/)
{
    return (compares<Bare<Parts>, way, Depth>() && ...);
}

// `Depth` ends the descent into a type that holds itself.
template <typename Value, Way way, size_t Depth> constexpr bool compares()
{
    if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value>) {
        return true;
    } else if constexpr (std::is_array_v<Value>) {
        return compares<Bare<std::remove_extent_t<Value>>, way, Depth>();
    } else if constexpr (shape_of<Value> == TUPLE || shape_of<Value> == VARIANT) {
        return all_compare<way, Depth>(static_cast<const Value *>(nullptr));
    } else if constexpr (shape_of<Value> != OTHER) {
        return compares<Bare<typename Value::value_type>, way, Depth>();
    } else if constexpr (way == BY_EQUALS) { // addresses say nothing of the contents
        return passes<Equals, Value> && !passes<Iterator, Value> && !passes<SmartPointer, Value> &&
               !std::is_pointer_v<Value>;
    } else if constexpr (way == BY_MEMBERS && Depth > 0) {
        if constexpr (member_count < Value >> 0) {
            using Members = decltype(visit_members(std::declval<const Value &>(), TypesOf(),
                                                   Count<member_count<Value>>()));
            return all_compare<way, Depth - 1>(Members());
        }
    }
    return false;
}

inline uint64_t mixed(uint64_t before, uint64_t next)
{
    wb_random mixer = {before * 31 + next, nullptr};
    return wb_random_bits(&mixer);
}

template <typename Value> uint64_t digest_of(const Value &value)
{
    uint64_t digest = 0;
    [[maybe_unused]] const auto add = [&](const auto &...parts) {
        ((digest = mixed(digest + 1, digest_of(parts))), ...);
    };
    if constexpr (std::is_same_v<Value, long double>) { // its bytes hold padding
        add(static_cast<double>(value), static_cast<double>(value - static_cast<double>(value)));
    } else if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value>) {
        uint64_t bits[2] = {};
        if (value != Value{}) // -0.0 equals 0.0
            std::memcpy(bits, &value, sizeof value);
        return bits[0] + 0x9E3779B97F4A7C15 * bits[1];
    } else if constexpr (shape_of<Value> == TUPLE) {
        std::apply(add, value);
    } else if constexpr (shape_of<Value> == VARIANT) {
        add(value.index());
        std::visit(add, value);
    } else if constexpr (shape_of<Value> == OPTIONAL) {
        if (value)
            add(*value);
    } else if constexpr (shape_of<Value> == BAG) {
        for (const auto &item : value)
            digest += mixed(1, digest_of(item));
    } else if constexpr (shape_of<Value> == SEQUENCE) {
        for (const typename Value::value_type &item : value)
            add(item);
    } else if constexpr (std::is_array_v<Value>) {
        for (const auto &item : value)
            add(item);
    } else {
        visit_members(value, add, Count<member_count<Value>>());
    }
    return digest;
}

} // namespace wb::detail

#endif
