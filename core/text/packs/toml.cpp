#include "core/text/packs/pack.h"

#include <sstream>
#include <toml++/toml.h>

namespace pw {
namespace {

Place placeOf(const toml::source_region& source) {
    return {std::max(1, static_cast<int>(source.begin.line)), std::max(1, static_cast<int>(source.begin.column))};
}

Error tooDeep(Place place) {
    return Error(msg("the TOML is nested deeper than 16 levels"), place);
}

PackField fieldOf(std::string_view key, const toml::node& node, int depth) {
    PackField field{std::string(key), "", placeOf(node.source())};
    if (depth > kMaxPackDepth) {
        throw tooDeep(field.place);
    }
    if (const toml::table* table = node.as_table()) {
        field.type = PackField::Type::Table;
        for (const auto& [name, value] : *table) {
            field.fields.push_back(fieldOf(name.str(), value, depth + 1));
        }
        // The library sorts by key.
        std::ranges::stable_sort(field.fields, {},
                                 [](const PackField& each) { return std::pair(each.place.line, each.place.column); });
    } else if (const toml::array* list = node.as_array()) {
        field.type = PackField::Type::List;
        for (const toml::node& value : *list) {
            field.fields.push_back(fieldOf("", value, depth + 1));
        }
    } else if (const toml::value<std::string>* text = node.as_string()) {
        field.value = text->get();
        ++field.place.column;
    } else {
        std::ostringstream written;
        written << toml::toml_formatter(node);
        field.value = written.str();
    }
    return field;
}

/// The library recurses once for each part of a dotted key, with no limit of its own.
void refuseLongKeys(std::string_view text) {
    int parts = 0;
    for (std::size_t at = 1; at < text.size(); ++at) {
        if ((text[at] == '=' && parts > 100) || (text[at] == ']' && parts > 1000)) {
            throw tooDeep(placeIn(text, at));
        }
        parts = isAmong(text[at], "\n=") ? 0 : parts + (text[at] == '.' && text[at - 1] != '.' ? 1 : 0);
    }
}

bool isBareKey(std::string_view text) {
    const auto isOfKey = [](char byte) { return isLetter(byte) || isDigit(byte) || isAmong(byte, "_-."); };
    return !text.empty() && isLetter(text[0]) && std::ranges::all_of(text, isOfKey);
}

} // namespace

bool isToml(std::string_view text) {
    constexpr int kOpeningLines = 30;
    bool header = false;
    Lines lines(text);
    // Without a table's header it may be Python, and without quotes an INI file. Prose reads both.
    for (int count = 0; count < kOpeningLines && !lines.done(); ++count) {
        const std::string_view line = lines.take().text;
        const std::size_t equals = line.find('=');
        if (line.starts_with('[') && isBareKey(stripped(line.substr(0, line.find('#')), "[] "))) {
            header = true;
        } else if (equals != kNotFound && isBareKey(stripped(line.substr(0, equals)))) {
            const std::string_view value = stripped(line.substr(equals + 1));
            if (header && !value.empty() && isAmong(value[0], "\"'[")) {
                return true;
            }
        } else if (count == 0 && !line.starts_with('#')) {
            break;
        }
    }
    return false;
}

PackField parseToml(std::string_view text) {
    // The library cannot be stopped, so it gets no more than it reads in a few seconds.
    if (text.size() > std::size_t{64} << 20) {
        throw Error(msg("a TOML file may be at most 64 MiB"), {1, 1});
    }
    refuseLongKeys(text);
    try {
        return fieldOf("", toml::parse(text), 0);
    } catch (const toml::parse_error& error) {
        throw Error(msg("the TOML is damaged: {}", error.description()), placeOf(error.source()));
    }
}

} // namespace pw
