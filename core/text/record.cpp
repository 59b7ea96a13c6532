#include "core/text/record.h"

#include "core/common/messages.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace pw {
namespace {

bool isWithin(const Json& value, int lowest, int highest) {
    const double number = value.is_number() ? value.get<double>() : lowest - 1;
    return number >= lowest && number <= highest && number == std::floor(number);
}

} // namespace

const Json* Record::find(const std::string& key) {
    read_.insert(key);
    const auto found = object_.find(key);
    return found == object_.end() || found->is_null() ? nullptr : &*found;
}

std::optional<std::string> Record::text(const std::string& key) {
    const Json* value = find(key);
    if (value != nullptr && !value->is_string()) {
        throw expected(key, msg("a string"));
    }
    return value != nullptr ? std::optional(value->get<std::string>()) : std::nullopt;
}

std::optional<int> Record::number(const std::string& key, int lowest, int highest) {
    const Json* value = find(key);
    if (value != nullptr && !isWithin(*value, lowest, highest)) {
        throw expected(key, msg("a whole number from {} to {}", lowest, highest));
    }
    return value != nullptr ? std::optional(value->get<int>()) : std::nullopt;
}

std::optional<int> Record::choice(const std::string& key, const std::vector<std::string>& names) {
    const std::optional<std::string> value = text(key);
    if (!value) {
        return std::nullopt;
    }
    const auto found = std::ranges::find_if(names, [&](const std::string& name) { return sameWords(name, *value); });
    if (found == names.end()) {
        throw expected(key, joinWithOr(names));
    }
    return static_cast<int>(found - names.begin());
}

std::optional<Size> Record::size(const std::string& key, int maxSide) {
    const Json* value = find(key);
    if (value == nullptr) {
        return std::nullopt;
    }
    const Cell corner = cellIn(key, *value, {maxSide, maxSide}, 2);
    return Size{corner.row, corner.column};
}

Cell Record::cellIn(const std::string& key, const Json& value, Size size, std::size_t length) const {
    if (!value.is_array() || value.size() != length || !isWithin(value[0], 1, size.rows) ||
        !isWithin(value[1], 1, size.columns)) {
        throw expected(key,
                       msg("a list of {} items, starting with a row from 1 to {} and a column from 1 to {},", length,
                           size.rows, size.columns),
                       &value);
    }
    return {value[0].get<int>(), value[1].get<int>()};
}

std::vector<TextLine> Record::linesOf(const std::string& key) {
    std::vector<TextLine> lines;
    const Json* value = find(key);
    if (value == nullptr) {
        return lines;
    }
    if (!value->is_array()) {
        throw expected(key, msg("a list of strings"));
    }
    for (const Json& item : *value) {
        if (!item.is_string() || std::ranges::all_of(item.get_ref<const std::string&>(), isSeparator)) {
            throw expected(key, msg("strings that are not blank"), &item);
        }
        lines.push_back({item.get_ref<const std::string&>(), static_cast<int>(lines.size()) + 1});
    }
    return lines;
}

Error Record::expected(const std::string& key, const std::string& what, const Json* found) const {
    if (found == nullptr && !object_.contains(key)) {
        return Error(msg("expected {} in {}, but that field is missing", what, inQuotes(key)), start_);
    }
    const Json& value = found != nullptr ? *found : object_.at(key);
    return Error(msg("expected {} in {}, but found {}", what, inQuotes(key),
                     inQuotes(value.is_string() ? value.get<std::string>() : toText(value))),
                 placeOf(key));
}

Place Record::placeOf(const std::string& key) const {
    const auto found = places_.find(key);
    return found == places_.end() ? start_ : found->second;
}

std::vector<std::string> Record::unreadKeys() const {
    std::vector<std::string> keys;
    for (const auto& item : object_.items()) {
        if (!read_.contains(item.key())) {
            keys.push_back(item.key());
        }
    }
    return keys;
}

Error damagedJson(const std::exception& error, Place place) {
    const std::string message = error.what();
    const std::size_t detail = message.find(" - ");
    const std::string reason = message.substr(detail == std::string::npos ? message.find("] ") + 2 : detail + 3);
    return Error(msg("the JSON is damaged: {}", reason.substr(0, reason.find("; last read"))), place);
}

Json toJson(Cell cell) {
    return Json::array({cell.row, cell.column});
}

std::string toText(const Json& json) {
    const std::string text = json.dump(-1, ' ', false, Json::error_handler_t::replace);
    // The library escapes only the controls below a space, unless it is told to escape all but ASCII.
    return text == printable(text) ? text : json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

} // namespace pw
