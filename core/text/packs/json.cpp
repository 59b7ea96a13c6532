#include "core/text/packs/pack.h"
#include "core/text/record.h"

#include <nlohmann/json.hpp>

namespace pw {
namespace {

/// Receives the parser's events, which unlike its values come with a place.
class JsonTree {
public:
    JsonTree(PackField& root, const Place& here, std::function<void()> poll)
        : open_{&root}, here_(here), poll_(std::move(poll)) {}

    // NOLINTBEGIN(readability-identifier-naming)
    bool null() { return add(""); }
    bool boolean(bool value) { return add(value ? "true" : "false"); }
    bool number_integer(std::int64_t value) { return add(std::to_string(value)); }
    bool number_unsigned(std::uint64_t value) { return add(std::to_string(value)); }
    bool number_float(double /*value*/, const std::string& text) { return add(text); }
    bool string(std::string& value) { return add(std::move(value)); }
    bool binary(Json::binary_t& /*value*/) { return add(""); }
    bool start_object(std::size_t /*size*/) { return open(PackField::Type::Table); }
    bool start_array(std::size_t /*size*/) { return open(PackField::Type::List); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }
    bool key(std::string& key) {
        key_ = std::move(key);
        return true;
    }
    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const std::exception& error) {
        throw damagedJson(error, here_);
    }
    // NOLINTEND(readability-identifier-naming)

private:
    bool add(std::string value) {
        constexpr int kMaxValues = 4'100'000;
        poll_();
        if (++values_ > kMaxValues || std::ssize(open_) > kMaxPackDepth) {
            throw Error(msg("the JSON is nested deeper than 16 levels, or has more than 4 million values"), here_);
        }
        const Place place{here_.line, std::max(1, here_.column + 1 - placeIn(value, value.size()).column)};
        open_.back()->fields.push_back({std::exchange(key_, ""), std::move(value), place});
        return true;
    }

    bool open(PackField::Type type) {
        add("");
        open_.push_back(&open_.back()->fields.back());
        open_.back()->type = type;
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    std::vector<PackField*> open_;
    const Place& here_;
    std::function<void()> poll_;
    std::string key_;
    int values_ = 0;
};

} // namespace

bool isJson(std::string_view text) {
    const std::string_view rest = stripped(text, " \t\n[");
    const std::optional<std::string_view> key =
        rest.starts_with('{') ? quotationAt(stripped(rest.substr(1), " \t\n")) : std::nullopt;
    return key && key->starts_with('"') && stripped(textAfter(rest, *key), " \t\n").starts_with(':');
}

PackField parseJson(std::string_view text, const Poll& poll) {
    PackField root{.type = PackField::Type::List};
    CountingIterator::Progress progress{.next = text.begin()};
    JsonTree tree(root, progress.place,
                  [&] { poll(static_cast<double>(progress.next - text.begin()) / static_cast<double>(text.size())); });
    while (!stripped({progress.next, text.end()}, " \t\n").empty()) {
        Json::sax_parse(CountingIterator{progress.next, &progress}, CountingIterator{text.end(), &progress}, &tree,
                        Json::input_format_t::json, false, true);
    }
    return root.fields.size() == 1 ? std::move(root.fields.front()) : std::move(root);
}

} // namespace pw
