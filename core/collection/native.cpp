#include "core/collection/native.h"

#include "core/collection/collection.h"
#include "core/collection/games.h"
#include "core/text/encoding.h"

#include <nlohmann/json.hpp>

#include <utility>

namespace pw {
namespace {

constexpr std::string_view kFormat = "puzzle-workbench";
constexpr int kVersion = 3;
/// The first with a title, an author and chapters.
constexpr int kBookVersion = 2;
/// The first with an introduction and the chapters' texts.
constexpr int kTextsVersion = 3;

std::map<std::string, std::string> chapterTextsIn(Record& header) {
    const Json* chapters = header.find("chapters");
    if (chapters == nullptr) {
        return {};
    }
    if (!chapters->is_object() || !std::ranges::all_of(*chapters, &Json::is_string)) {
        throw header.expected("chapters", msg("each chapter's name with its text, in braces"));
    }
    auto texts = chapters->get<std::map<std::string, std::string>>();
    std::erase_if(texts, [](const auto& chapter) { return chapter.second.empty(); });
    return texts;
}

/// Turns each puzzle into a value as soon as it has been parsed, so that a large file is never in memory as JSON.
class NativeReader {
public:
    NativeReader(std::string_view text, Collector& collector) : text_(text), collector_(collector) {}

    void read(Credits& credits) {
        Json file;
        try {
            file = Json::parse(
                CountingIterator{text_.begin(), &progress_}, CountingIterator{text_.end(), &progress_},
                [this](int depth, Json::parse_event_t event, Json& value) { return keep(depth, event, value); });
        } catch (const Json::exception& error) {
            // The puzzles before the damage are still good.
            collector_.reject(damagedJson(error, here_));
            return;
        }
        Record header(file, {1, 1}, headerPlaces_);
        try {
            if (header.text("format") != kFormat) {
                throw header.expected("format", inQuotes(kFormat));
            }
            if (!header.number("version", 1, kVersion)) {
                throw header.expected("version", msg("a number"));
            }
            if (const Json* puzzles = header.find("puzzles"); puzzles == nullptr || !puzzles->is_array()) {
                throw header.expected("puzzles", msg("a list"));
            }
            credits = {header.text("title").value_or(""), header.text("author").value_or(""),
                       header.text("introduction").value_or(""), chapterTextsIn(header)};
        } catch (const Error& error) {
            throw FatalReadError(error.what(), error.place());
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
            throw FatalReadError(
                msg("the JSON is nested deeper than 16 levels, or has more values than any puzzle can"), here_);
        }
        if (event == Event::key) {
            noteKey(depth, value.get_ref<const std::string&>());
        } else if (depth == 1 && section_ == "version" && value.is_number() && value > kVersion) {
            throw FatalReadError(
                msg("this file is of version {}, and this program reads up to version {}; it needs a newer "
                    "Puzzle Workbench",
                    toText(value), kVersion),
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
            collector_.warn(msg("the field {} is given twice, and only one of its values is read", inQuotes(key)),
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
                throw Error(msg("expected a puzzle in braces, but found {}", inQuotes(toText(object))), start);
            }
            const std::optional<int> kind = record.choice("kind", kinds());
            if (!kind) {
                throw record.expected("kind", joinWithOr(kinds()));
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
            collector_.warn(msg("the field {} is not known, and is left out", inQuotes(key)), record.placeOf(key));
        }
    }

    std::string_view text_;
    Collector& collector_;
    double lineCount_ = static_cast<double>(std::ranges::count(text_, '\n') + 1);
    CountingIterator::Progress progress_;
    const Place& here_ = progress_.place;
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

bool isNative(std::string_view text) {
    const bool object = Lines(text, Lines::Comments::Skip).peek().text.starts_with('{');
    return object && text.find('"' + std::string(kFormat) + '"') != kNotFound;
}

void readNative(std::string_view text, Collector& collector, Credits& credits) {
    NativeReader(text, collector).read(credits);
}

std::string writeNative(std::span<const Puzzle> puzzles, const Credits& credits) {
    const bool hasTexts = !credits.introduction.empty() || !credits.chapterTexts.empty();
    int version = hasTexts ? kTextsVersion : credits == Credits() ? 1 : kBookVersion;
    for (const Puzzle& puzzle : puzzles) {
        version = std::max({version, gameOf(puzzle.kind).nativeVersion(), puzzle.chapter.empty() ? 1 : kBookVersion});
    }
    const auto field = [](const std::string& key, const std::string& value) {
        return value.empty() ? "" : "  \"" + key + "\": " + withInvisiblesEscaped(toText(Json(value))) + ",\n";
    };
    std::string text = "{\n" + field("format", std::string(kFormat)) + "  \"version\": " + std::to_string(version) +
                       ",\n" + field("title", credits.title) + field("author", credits.author) +
                       field("introduction", credits.introduction);
    for (const char* before = "  \"chapters\": {\n    "; const auto& [name, words] : credits.chapterTexts) {
        text +=
            std::exchange(before, ",\n    ") + withInvisiblesEscaped(toText(Json(name)) + ": " + toText(Json(words)));
    }
    text += credits.chapterTexts.empty() ? "  \"puzzles\": [" : "\n  },\n  \"puzzles\": [";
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
