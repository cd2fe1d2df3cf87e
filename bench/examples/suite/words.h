#ifndef WORDS_H
#define WORDS_H

#include <string>
#include <string_view>
#include <vector>

std::vector<std::string_view> split_words(std::string_view text);

std::string in_capitals(std::string_view text);

#endif
