#include "core/collection/files/native.h"

#include "core/collection/collection.h"
#include "core/collection/games.h"
#include "core/text/encoding.h"

#include <nlohmann/json.hpp>

namespace pw {
namespace {

constexpr std::string_view kFormat = "puzzle-workbench";
constexpr int kVersion = 2;
/// The first with a title, an author and chapters.
constexpr int kBookVersion = 2;

/// The JSON library does not say where a value stood, so it reads through an iterator that keeps count.
struct CountingIterator {
    // NOLINTBEGIN(readability-identifier-naming)
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    std::string_view::const_iterator at;
    Place* last; ///< Of the character just read.
    bool lineEnded = true;

    const char& operator*() const { return *at; }
    bool operator==(const CountingIterator& other) const { return at == other.at; }

    CountingIterator& operator++() {
        *last = lineEnded ? Place{last->line + 1, 1} : Place{last->line, last->column + ((*at & 0xC0) != 0x80 ? 1 : 0)};
        lineEnded = *at == '\n';
        ++at;
        return *this;
    }
};

/// Turns each puzzle into a value as soon as it has been parsed, so that a large file is never in memory as JSON.
class NativeReader {
public:
    NativeReader(std::string_view text, Collector& collector) : text_(text), collector_(collector) {}

    void read(Credits& credits) {
        Json file;
        try {
            file = Json::parse(
                CountingIterator{text_.begin(), &here_}, CountingIterator{text_.end(), &here_},
                [this](int depth, Json::parse_event_t event, Json& value) { return keep(depth, event, value); });
        } catch (const Json::exception& error) {
            const std::string message = error.what();
            const std::size_t detail = message.find(" - ");
            const std::string reason =
                message.substr(detail == std::string::npos ? message.find("] ") + 2 : detail + 3);
            // The puzzles before the damage are still good.
            collector_.reject(Error("the JSON is damaged: " + reason.substr(0, reason.find("; last read")), here_));
            return;
        }
        Record header(file, {1, 1}, headerPlaces_);
        try {
            if (header.text("format") != kFormat) {
                throw header.expected("format", inQuotes(kFormat));
            }
            if (!header.number("version", 1, kVersion)) {
                throw header.expected("version", "a number");
            }
            if (const Json* puzzles = header.find("puzzles"); puzzles == nullptr || !puzzles->is_array()) {
                throw header.expected("puzzles", "a list");
            }
            credits = {header.text("title").value_or(""), header.text("author").value_or("")};
        } catch (const Error& error) {
            throw Refusal(error.what(), error.place());
        }
        warnOfUnread(header);
    }

private:
    using Event = Json::parse_event_t;
    static constexpr int kPuzzleDepth = 2;
    // A puzzle needs a depth of 5, and up to four values for each cell of the largest grid.
    static constexpr int kMaxDepth = 16;
    static constexpr int kMaxValues = 4'100'000;
    static constexpr int kMaxFields = 1000;

    bool keep(int depth, Event event, const Json& value) {
        collector_.poll(std::min(1.0, static_cast<double>(here_.line) / lineCount_));
        // Objects count too, since the parser goes through a whole list at the end of each object in it.
        fields_ += event == Event::object_start ? 1 : 0;
        if (depth > kMaxDepth || ++values_ > kMaxValues || fields_ > kMaxFields) {
            throw Refusal("the JSON is nested deeper than 16 levels, or has more values than any puzzle can", here_);
        }
        if (event == Event::key) {
            noteKey(depth, value.get_ref<const std::string&>());
        } else if (depth == 1 && section_ == "version" && value.is_number() && value > kVersion) {
            throw Refusal("this file is of version " + toText(value) + ", and this program reads up to version " +
                              std::to_string(kVersion) + "; it needs a newer Puzzle Workbench",
                          headerPlaces_["version"]);
        } else if (depth == kPuzzleDepth && section_ == "puzzles") {
            if (event == Event::object_start || event == Event::array_start) {
                start_ = here_;
                places_.clear();
                return true;
            }
            take(value, event == Event::value ? here_ : start_);
            values_ = fields_ = 0;
            return false;
        }
        return true;
    }

    void noteKey(int depth, const std::string& key) {
        const Place place{here_.line, std::max(1, here_.column - static_cast<int>(key.size()) - 1)};
        ++fields_;
        if (depth == 1 ? headerPlaces_.contains(key) : depth == kPuzzleDepth + 1 && places_.contains(key)) {
            collector_.warn("the field " + inQuotes(key) + " is given twice, and only one of its values is read",
                            place);
        }
        if (depth == 1) {
            section_ = key;
            headerPlaces_[key] = place;
        } else if (depth == kPuzzleDepth + 1) {
            places_[key] = place;
        }
    }

    void take(const Json& object, Place start) {
        std::optional<Puzzle> puzzle;
        Record record(object, start, places_);
        try {
            if (!object.is_object()) {
                throw Error("expected a puzzle in braces, but found " + inQuotes(toText(object)), start);
            }
            const std::optional<int> kind = record.choice("kind", kinds());
            if (!kind) {
                throw record.expected("kind", listed(kinds()));
            }
            const Game& game = *games()[*kind];
            puzzle = {std::string(game.kind()), game.load(record), record.text("name").value_or(""),
                      record.text("notes").value_or(""), record.text("chapter").value_or("")};
        } catch (const Error& error) {
            collector_.reject(error);
            return;
        }
        collector_.add(std::move(*puzzle), start);
        warnOfUnread(record);
    }

    void warnOfUnread(const Record& record) {
        for (const std::string& key : record.unreadKeys()) {
            collector_.warn("the field " + inQuotes(key) + " is not known, and is left out", record.placeOf(key));
        }
    }

    std::string_view text_;
    Collector& collector_;
    double lineCount_ = static_cast<double>(std::ranges::count(text_, '\n') + 1);
    Place here_;
    Place start_;
    std::string section_;
    Record::Places headerPlaces_;
    Record::Places places_;
    int values_ = 0;
    int fields_ = 0;
};

/// A field a line, and a row a line, so that a board looks like one and a change makes a small difference.
std::string laidOut(const Json& object) {
    std::string text;
    for (const auto& [key, value] : object.items()) {
        text += (text.empty() ? "    {\n      \"" : ",\n      \"") + key + "\": ";
        if (value.is_array() && !value.empty() && value[0].is_string()) {
            for (const Json& row : value) {
                text += (&row == &value.front() ? "[\n        " : ",\n        ") + toText(row);
            }
            text += "\n      ]";
        } else {
            text += toText(value);
        }
    }
    return text + "\n    }";
}

} // namespace

bool fitsNative(std::string_view text) {
    // An array in C or Java opens with a brace too, but has no keys.
    const Lines lines(text, Lines::Comments::Skip);
    if (!lines.peek().text.starts_with('{')) {
        return false;
    }
    const std::string_view rest = stripped(textAfter(text, lines.peek().text.substr(0, 1)), " \t\n");
    const std::string_view opening = rest.substr(0, rest.find_first_of(",{["));
    return rest.empty() || rest[0] == '}' || opening.find(':') != kNowhere || opening.starts_with("\"format");
}

void readNative(std::string_view text, Collector& collector, Credits& credits) {
    NativeReader(text, collector).read(credits);
}

std::string writeNative(std::span<const Puzzle> puzzles, const Credits& credits) {
    int version = credits == Credits() ? 1 : kBookVersion;
    for (const Puzzle& puzzle : puzzles) {
        version = std::max({version, gameOf(puzzle.kind).nativeVersion(), puzzle.chapter.empty() ? 1 : kBookVersion});
    }
    const auto field = [](const std::string& key, const std::string& value) {
        return value.empty() ? "" : "  \"" + key + "\": " + withInvisiblesEscaped(toText(Json(value))) + ",\n";
    };
    std::string text = "{\n" + field("format", std::string(kFormat)) + "  \"version\": " + std::to_string(version) +
                       ",\n" + field("title", credits.title) + field("author", credits.author) + "  \"puzzles\": [";
    for (const Puzzle& puzzle : puzzles) {
        Json object{{"kind", puzzle.kind}};
        if (!puzzle.name.empty()) {
            object["name"] = puzzle.name;
        }
        if (!puzzle.notes.empty()) {
            object["notes"] = puzzle.notes;
        }
        if (!puzzle.chapter.empty()) {
            object["chapter"] = puzzle.chapter;
        }
        gameOf(puzzle.kind).store(puzzle.position, object);
        text += (&puzzle == puzzles.data() ? "\n" : ",\n") + withInvisiblesEscaped(laidOut(object));
    }
    return text + "\n  ]\n}\n";
}

} // namespace pw
