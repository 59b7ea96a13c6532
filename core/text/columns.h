// Text in a terminal, where most Japanese and Korean characters take two columns.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pw {

int columnsOf(std::string_view text);
/// Breaks at "\n", at spaces and, where Japanese allows it, between characters. A word that is too long stays whole.
std::vector<std::string> wrapToColumns(std::string_view text, int columns);

} // namespace pw
