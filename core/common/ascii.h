// ASCII characters, whatever the locale.
#pragma once

namespace pw {

constexpr bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

constexpr char upper(char character) {
    return character >= 'a' && character <= 'z' ? static_cast<char>(character - 'a' + 'A') : character;
}

constexpr char lower(char character) {
    return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
}

constexpr bool isLetter(char character) {
    return upper(character) >= 'A' && upper(character) <= 'Z';
}

constexpr bool isSpace(char character) {
    return character == ' ' || character == '\t';
}

} // namespace pw
