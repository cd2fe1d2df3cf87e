#include "words.h"

#include <algorithm>

std::vector<std::string_view> split_words(std::string_view text)
{
    std::vector<std::string_view> words;
    for (size_t start = 0; start < text.size();) {
        const size_t end = std::min(text.find(' ', start), text.size());
        words.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return words;
}

std::string in_capitals(std::string_view text)
{
    std::string capitals(text);
    for (char &letter : capitals)
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    return capitals;
}
