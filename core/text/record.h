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
            throw Error("in item " + std::to_string(error.place().line) + " of " + inQuotes(key) + ", " + error.what(),
                        placeOf(key));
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

Json toJson(Cell cell);
/// On one line; control characters are escaped, and bytes that are not UTF-8 replaced.
std::string toText(const Json& json);

} // namespace pw
