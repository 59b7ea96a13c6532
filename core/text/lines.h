// The one tokenizer: decoded text as lines and fields that know where they stand. Nothing here copies the text.
#pragma once

#include "core/common/ascii.h"
#include "core/common/error.h"
#include "core/common/messages.h"

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pw {

/// Whether a byte of UTF-8 starts a letter of any script, as opposed to a symbol.
constexpr bool startsLetter(char character) {
    const auto byte = static_cast<unsigned char>(character);
    return isLetter(character) || (byte >= 0xC3 && byte <= 0xED && byte != 0xE2);
}

/// What stands between two fields.
inline constexpr std::string_view kSeparators = " \t,;";

inline bool isSeparator(char character) {
    static constexpr auto kTable = [] {
        std::array<bool, 256> table{};
        for (const char separator : kSeparators) {
            table[static_cast<unsigned char>(separator)] = true;
        }
        return table;
    }();
    return kTable[static_cast<unsigned char>(character)];
}

/// Digits only; a huge number gives the largest int.
constexpr std::optional<int> parseNumber(std::string_view field) {
    long long number = 0;
    for (const char digit : field) {
        if (!isDigit(digit)) {
            return std::nullopt;
        }
        number = std::min<long long>(number * 10 + (digit - '0'), std::numeric_limits<int>::max());
    }
    return field.empty() ? std::nullopt : std::optional(static_cast<int>(number));
}

/// A line with something on it.
struct TextLine {
    std::string_view text; ///< Trimmed of spaces.
    int number = 0;
    int indent = 0;
    int gap = 0; ///< How many blank lines stand above it.

    /// `part` must be a view into `text`, which may run over several lines.
    Place placeOf(std::string_view part) const;
    Place start() const { return {number, indent + 1}; }
    /// A part of the text, as a line of its own that knows where it stands.
    TextLine narrowedTo(std::string_view part) const;
    /// "expected WHAT, but found …", pointing at `found`, which is empty at the end of the line.
    Error expected(std::string_view what, std::string_view found) const;
};

/// A position among the lines of a text. Copy it to look ahead.
class Lines {
public:
    enum class Comments : std::uint8_t { Keep, Skip };

    /// `start` is where the text stands, if it is part of a larger one.
    explicit Lines(std::string_view text, Comments comments = Comments::Keep, Place start = {1, 1});

    bool done() const { return next_.text.empty(); }
    /// When done, an empty line at the end of the text.
    const TextLine& peek() const { return next_; }
    TextLine take();
    Lines skipped(int count = 1) const;
    /// The same position, but where separators alone are a line and tabs are not trimmed; or back again.
    Lines withEmptyRows(bool kept) const;
    /// The same line numbers over another spelling of the text, in which `rest` is what has not been taken.
    Lines continuedIn(std::string_view rest) const;
    /// The last comment that was skipped on the way to the next line.
    std::optional<TextLine> commentAbove() const;
    /// All that has not been taken, blank lines and comments too.
    std::string_view rest() const { return text_.substr(taken_); }
    /// Takes the lines above the one with this number.
    void skipTo(int number);
    /// Takes the start of the rest, which must be `count` whole lines.
    void takeWhole(std::size_t bytes, int count);
    /// How much of the text has been taken, in bytes, with the last line's end.
    std::size_t offset() const { return taken_; }
    double progress() const { return static_cast<double>(taken_) / static_cast<double>(text_.size() + 1); }

private:
    void advance();

    std::string_view text_;
    std::size_t taken_ = 0;
    std::size_t scanned_ = 0;
    TextLine next_;
    int takenNumber_ = 0;
    Place start_;
    Comments comments_;
    bool emptyRows_ = false;
};

/// The fields of a line, one at a time.
class Fields {
public:
    explicit Fields(const TextLine& line) : line_(line), rest_(line.text) { skipSeparators(); }

    bool done() const { return rest_.empty(); }
    std::string_view rest() const { return rest_; }

    /// Passes over some bytes of the rest, and any separators after them.
    void skip(std::size_t length) {
        rest_.remove_prefix(length);
        skipSeparators();
    }

    /// Empty at the end of the line.
    std::string_view take() {
        std::size_t length = 0;
        while (length < rest_.size() && !isSeparator(rest_[length])) {
            ++length;
        }
        const std::string_view field(rest_.begin(), rest_.begin() + length);
        skip(length);
        return field;
    }

    /// Throws an Error that names `what` and the range. It is a function, since most numbers need no message.
    int takeNumber(std::string (*what)(), int lowest, int highest) {
        const std::string_view field = take();
        const int number = parseNumber(field).value_or(lowest - 1);
        if (number < lowest || number > highest) {
            refuseNumber(field, what(), lowest, highest);
        }
        return number;
    }

    /// Throws if anything is left.
    void finish();

private:
    [[noreturn]] void refuseNumber(std::string_view field, std::string_view what, int lowest, int highest) const;

    void skipSeparators() {
        while (!rest_.empty() && isSeparator(rest_.front())) {
            rest_.remove_prefix(1);
        }
    }

    TextLine line_;
    std::string_view rest_;
};

/// The first fields of a line, and one more if there are more than `most`.
std::vector<std::string_view> fieldsOf(const TextLine& line, std::size_t most);

/// Whether a trimmed line starts with "//", or with "# " and goes on in words.
bool isComment(std::string_view line);
/// Whether the line is exactly `count` numbers. Signs and decimals pass, so that their error is a precise one.
bool isNumbers(const TextLine& line, std::size_t count);

Place placeIn(std::string_view text, std::size_t offset);

} // namespace pw
