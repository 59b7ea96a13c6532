// Checked access to one JSON object of a native file, with errors that point at the field.
#pragma once

#include "core/common/geometry.h"
#include "core/text/lines.h"

#include <nlohmann/json_fwd.hpp>

#include <map>
#include <set>

namespace pw {

using Json = nlohmann::ordered_json;

class Record {
public:
    using Places = std::map<std::string, Place, std::less<>>;

    Record(const Json& object, Place start, const Places& fieldPlaces)
        : object_(object), start_(start), places_(fieldPlaces) {}

    /// Null for a field that is left out or null.
    const Json* find(const std::string& key);
    std::optional<std::string> text(const std::string& key);
    std::optional<int> number(const std::string& key, int lowest, int highest);
    /// The index of the field's value among `names`.
    std::optional<int> choice(const std::string& key, const std::vector<std::string>& names);
    std::optional<Size> size(const std::string& key, int maxSide);
    /// `value`, a part of the field `key`, as a list of `length` items that starts with a cell within `size`.
    Cell cellIn(const std::string& key, const Json& value, Size size, std::size_t length) const;

    /// Calls `read` with the field's strings as lines, and points any Error from it at the field.
    template <typename Read>
    auto lines(const std::string& key, Read read) {
        const std::vector<TextLine> found = linesOf(key);
        try {
            return read(found);
        } catch (const Error& error) {
            throw Error(msg("in item {} of {}, {}", error.place().line, inQuotes(key), error.what()), placeOf(key));
        }
    }

    /// "expected WHAT in KEY, but found …"
    Error expected(const std::string& key, const std::string& what, const Json* found = nullptr) const;
    Place placeOf(const std::string& key) const;
    std::vector<std::string> unreadKeys() const;

private:
    std::vector<TextLine> linesOf(const std::string& key);

    const Json& object_;
    Place start_;
    const Places& places_;
    std::set<std::string> read_;
};

/// The JSON library does not say where a value stood, so it reads through an iterator that keeps count.
struct CountingIterator {
    // NOLINTBEGIN(readability-identifier-naming)
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    struct Progress {
        Place place; ///< Of the character just read.
        std::string_view::const_iterator next{};
        bool lineEnded = true;
    };

    std::string_view::const_iterator at;
    Progress* progress;

    const char& operator*() const { return *at; }
    bool operator==(const CountingIterator& other) const { return at == other.at; }
    CountingIterator& operator++() {
        const auto [line, column] = progress->place;
        const int width = (*at & 0xC0) != 0x80 ? 1 : 0;
        *progress = {progress->lineEnded ? Place{line + 1, 1} : Place{line, column + width}, at + 1, *at == '\n'};
        ++at;
        return *this;
    }
};

/// Words an exception of the JSON library.
Error damagedJson(const std::exception& error, Place place);

Json toJson(Cell cell);
/// On one line; control characters are escaped, and bytes that are not UTF-8 replaced.
std::string toText(const Json& json);

} // namespace pw
