// Chooses among ways to compress your own files. Run it with --input FILE...
#include <string>

#include <walkbench/bench.hpp>

// A repeat of five bytes or more becomes a zero, its length and two bytes of its distance. A plain
// zero is doubled. A wider WINDOW finds more repeats, and takes longer to search.
template <size_t WINDOW> static std::string pack(std::string_view text)
{
    std::string packed;
    for (size_t at = 0; at < text.size();) {
        const size_t start = at - std::min(at, WINDOW);
        const size_t from = text.substr(0, at + 4).find(text.substr(at, 5), start);
        size_t length = 0;
        while (from < at && length < 255 && at + length < text.size() &&
               text[from + length] == text[at + length])
            length++;
        if (length >= 5)
            packed += {0, char(length), char((at - from) >> 8), char(at - from)};
        else
            packed.append(text[at] == 0 ? 2 : 1, text[at]);
        at += length >= 5 ? length : 1;
    }
    return packed;
}

static bool unpacks_to(std::string_view text, const std::string &packed)
{
    std::string unpacked;
    const auto byte = [&](size_t at) { return size_t(uint8_t(packed.at(at))); };
    for (size_t at = 0; at < packed.size();) {
        const size_t length = byte(at) == 0 ? byte(at + 1) : 0;
        for (size_t i = 0; i < length; i++)
            unpacked += unpacked.at(unpacked.size() - 256 * byte(at + 2) - byte(at + 3));
        if (length == 0)
            unpacked += packed[at];
        at += length > 0 ? 4 : 1U + (byte(at) == 0);
    }
    return unpacked == text;
}

const wb_problem compress =
    wb::problem("compress", [](std::string_view bytes) { return bytes; })
        .strategy("runs", pack<1>)
        .strategy("window-256", pack<256>)
        .strategy("window-4k", pack<4096>)
        .strategy("window-32k", pack<32768>)
        .is_right(unpacks_to)
        .score("size", [](std::string_view, const std::string &packed) { return packed.size(); });
