// The checks of a program written against release 1.0.0, which may use nothing but that release's headers.
// Structs are initialised by position and read by name, so a field that moves is caught.
#pragma once

#include <core/common/error.h>
#include <initializer_list>

void expect(bool holds, const char* claim, const char* file, int line);

#define EXPECT(...) expect(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)
#define EXPECT_ERROR(...) EXPECT(throws([&] { static_cast<void>(__VA_ARGS__); }))

template <typename Exception = pw::Error, typename Action>
bool throws(const Action& action) {
    try {
        action();
    } catch (const Exception&) {
        return true;
    }
    return false;
}

/// Whether the values have the numbers 0, 1, 2 and so on.
template <typename Enum>
bool numberedInOrder(std::initializer_list<Enum> values) {
    int number = 0;
    for (const Enum value : values) {
        if (static_cast<int>(value) != number++) {
            return false;
        }
    }
    return true;
}

void useCommon();
void useGames();
void useCollection();
