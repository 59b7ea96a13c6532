#include "core/collection/reading/records.h"

#include "core/collection/games.h"
#include "core/collection/reading/captions.h"
#include "core/collection/reading/prose.h"

namespace pw {
namespace {

using Keys = std::span<const std::string_view>;
using Type = PackField::Type;

// Each list is in order of preference.
/// A field with one of these keys is the puzzle, whatever it holds.
constexpr std::string_view kSureKeys[] = {"fen", "epd", "query"};
constexpr std::string_view kPuzzleKeys[] = {"puzzle", "position", "board", "grid", "field", "pieces", "link", "url"};
constexpr std::string_view kNameKeys[] = {"name",     "title", "puzzle name", "label",  "event", "名前",
                                          "タイトル", "이름",  "제목",        "puzzle", "id"};
constexpr std::string_view kMoverKeys[] = {"turn",    "side",    "side to move", "side_to_move", "sideToMove",
                                           "to move", "to_move", "toMove",       "手番"};
/// Their notes need no label.
constexpr std::string_view kNoteKeys[] = {"", "note", "notes", "comment", "comments", "c0"};

bool isKey(std::string_view key, Keys keys) {
    return std::ranges::any_of(keys, [key](std::string_view known) { return sameWords(key, known); });
}

bool holdsTable(const PackField& field) {
    return field.type == Type::Table || std::ranges::any_of(field.fields, holdsTable);
}

/// A list is written as an array, which is also how a grid is read from one.
std::string textOf(const PackField& field) {
    if (field.type == Type::Value) {
        return field.value;
    }
    std::string text;
    for (const PackField& part : field.fields) {
        const std::string quote = part.type == Type::Value && field.type == Type::List ? "\"" : "";
        text.append(text.empty() ? "" : ", ").append(part.key.empty() ? "" : part.key + ": ");
        text.append(quote).append(textOf(part)).append(quote);
    }
    return field.type == Type::List && !text.empty() ? '[' + text + ']' : text;
}

/// A list of words reads better without its brackets.
std::string noteOf(const PackField& field) {
    std::string words = field.type == Type::List ? "" : textOf(field);
    for (const PackField& part : field.type == Type::List ? std::span(field.fields) : std::span<const PackField>()) {
        words.append(words.empty() ? "" : ", ").append(textOf(part));
    }
    return words.empty() || isKey(field.key, kNoteKeys) ? words : field.key + ": " + words;
}

/// The first field, by the order of `keys`, that `fits`.
template <typename Test>
const PackField* fieldWith(const PackField& record, Keys keys, Test fits) {
    for (const std::string_view key : keys) {
        for (const PackField& field : record.fields) {
            if (sameWords(field.key, key) && fits(field)) {
                return &field;
            }
        }
    }
    return nullptr;
}

/// The record with its fields "white" and "black" as one, if it has both.
std::optional<PackField> withSidesJoined(const PackField& record) {
    PackField joined = record;
    PackField pieces{"pieces", "", record.place};
    const auto sides = std::erase_if(joined.fields, [&](const PackField& field) {
        const bool side = field.key.size() > 1 && parseMover(field.key);
        addNote(pieces.value, side ? field.key + ": " + textOf(field) : "");
        return side;
    });
    joined.fields.push_back(std::move(pieces));
    return sides == 2 ? std::optional(std::move(joined)) : std::nullopt;
}

class RecordReader {
public:
    RecordReader(const ReadContext& context, Collector& collector)
        : context_(context), collector_(collector), puzzles_(collector.reading().puzzles) {}

    /// Whether a field has a puzzle on a line, and is not the answer to one.
    bool holdsItem(const PackField& field) const {
        const bool answer = answerMarkOf(field.key) != AnswerMark::None;
        return !answer && !holdsTable(field) && finder_.holdsItem(NarrowText(textOf(field)).text());
    }

    const PackField* puzzleFieldOf(const PackField& record) const {
        const auto isFilled = [](const PackField& field) { return !holdsTable(field) && !textOf(field).empty(); };
        const auto hasItem = [this](const PackField& field) { return holdsItem(field); };
        const PackField* found = fieldWith(record, kSureKeys, isFilled);
        found = found != nullptr ? found : fieldWith(record, kPuzzleKeys, hasItem);
        for (const PackField& field : record.fields) {
            found = found == nullptr && !isKey(field.key, kNameKeys) && hasItem(field) ? &field : found;
        }
        const auto isRead = [&](const PackField& field) {
            const Reading reading = isFilled(field) ? readField(field).reading : Reading();
            return !reading.puzzles.empty() || !reading.problems.empty();
        };
        found = found != nullptr ? found : fieldWith(record, std::span(kPuzzleKeys).subspan(1), isRead);
        // An empty one is a mistake to report.
        return found != nullptr ? found : fieldWith(record, kSureKeys, std::not_fn(holdsTable));
    }

    /// `fallbackName` is for a record that has no field for one.
    void read(const PackField& record, const PackField* fallbackName = nullptr) {
        const PackField* field = puzzleFieldOf(record);
        if (const auto joined = field != nullptr && parseMover(field->key) ? withSidesJoined(record) : std::nullopt) {
            read(*joined, nullptr);
            return;
        }
        if (field == nullptr) {
            field = fieldWith(record, kPuzzleKeys, std::not_fn(holdsTable));
        }
        const std::size_t first = puzzles_.size();
        if (field == nullptr) {
            collector_.reject(Error(msg("this record has no puzzle in any of its fields"), record.place));
        } else if (isOurOwn(record)) {
            collector_.reject(Error(msg("this is a puzzle of a .puzzle file, but the file does not start with "
                                        "\"format\": \"puzzle-workbench\""),
                                    record.place));
        } else if (const bool statesMover = addPuzzlesOf(*field, record.place); puzzles_.size() > first) {
            describe(first, record, field, statesMover, fallbackName);
        }
    }

    void readTree(const PackField& node, bool inList) {
        collector_.poll(1);
        const std::size_t first = puzzles_.size();
        const PackField* field = node.type == Type::Table ? puzzleFieldOf(node) : nullptr;
        const bool keyed = field != nullptr && (isKey(field->key, kSureKeys) || isKey(field->key, kPuzzleKeys));
        const auto hasRecords = [this](const PackField& part) { return part.type == Type::List && holdsRecord(part); };
        if (field != nullptr && (keyed || inList) && std::ranges::none_of(node.fields, hasRecords)) {
            const PackField name{"", node.key};
            read(node, &name);
            return;
        }
        // What is left of a table that holds records says something of them.
        PackField rest{.type = Type::Table};
        const bool listOfRecords = node.type == Type::List && holdsRecord(node);
        for (const PackField& part : node.fields) {
            if (holdsRecord(part)) {
                readTree(part, node.type == Type::List);
            } else if (listOfRecords && part.type == Type::Table) {
                read(part);
            } else if (holdsItem(part) && !isKey(part.key, kNameKeys)) {
                // As in {"Ladder": "2K/R1P"}.
                const PackField name{"", part.type == Type::Value ? part.key : ""};
                read({.place = part.place, .type = Type::Table, .fields = {part}}, &name);
            } else {
                rest.fields.push_back(part);
            }
        }
        if (puzzles_.size() > first) {
            const bool one = puzzles_.size() == first + 1 && std::ranges::none_of(node.fields, hasRecords);
            one ? describe(first, rest, nullptr, false, nullptr) : addNotes(puzzles_[first], rest, {});
        }
    }

private:
    bool holdsRecord(const PackField& node) const {
        const auto holds = [this](const PackField& part) { return holdsRecord(part); };
        return (node.type == Type::Table && puzzleFieldOf(node) != nullptr) || std::ranges::any_of(node.fields, holds);
    }

    /// Its rules and settings would be lost among the notes.
    static bool isOurOwn(const PackField& record) {
        const auto has = [&](std::string_view key) {
            return std::ranges::count(record.fields, key, &PackField::key) > 0;
        };
        return has("kind") && has("rules") && (has("board") || has("grid"));
    }

    ProseResult readField(const PackField& field) const {
        const std::string text = textOf(field);
        const std::string_view code = stripped(text, "?");
        const std::string address(sameWords(field.key, "query") ? finder_.urlPrefixOf(code).value_or("") : "");
        ProseResult found = readProse(address.empty() ? text : address + std::string(code), quiet_, Records::Ignore);
        for (std::vector<Problem>* problems : {&found.reading.problems, &found.reading.warnings}) {
            for (Problem& problem : *problems) {
                const int column = problem.place.column - 1 - static_cast<int>(address.size());
                const bool exact = problem.place.line == 1 && field.type == Type::Value && column > 0;
                problem.place = {field.place.line, field.place.column + (exact ? column : 0)};
            }
        }
        return found;
    }

    /// Returns whether the field says whose move it is.
    bool addPuzzlesOf(const PackField& field, Place place) {
        auto [reading, statesMover] = readField(field);
        if (reading.puzzles.empty() && reading.problems.empty()) {
            collector_.reject(Error(
                msg("there is no puzzle in the field {}, which holds {}", inQuotes(field.key), inQuotes(textOf(field))),
                field.place));
        }
        for (Problem& problem : reading.problems) {
            collector_.reject(Error(problem.message, problem.place), std::move(problem.kinds));
        }
        for (Problem& warning : reading.warnings) {
            collector_.warn(std::move(warning.message), warning.place);
        }
        for (const std::string& what : reading.lostOnSave) {
            collector_.noteLostOnSave(what);
        }
        for (Puzzle& puzzle : reading.puzzles) {
            collector_.add(std::move(puzzle), place);
        }
        // No form writes records, so Save asks for a new file.
        collector_.noteFormat("");
        collector_.noteLostOnSave(msg("the layout of its records"));
        return statesMover;
    }

    void describe(std::size_t first, const PackField& record, const PackField* puzzleField, bool statesMover,
                  const PackField* fallbackName) {
        Puzzle& puzzle = puzzles_[first];
        const auto isName = [&](const PackField& field) {
            return &field != puzzleField && !stripped(field.value).empty();
        };
        const PackField* name = fieldWith(record, kNameKeys, isName);
        name = name == nullptr && fallbackName != nullptr && isName(*fallbackName) && puzzle.name.empty() ? fallbackName
                                                                                                          : name;
        if (name != nullptr) {
            addNote(puzzle.notes, isKey(puzzle.name, kPuzzleKeys) ? "" : puzzle.name);
            puzzle.name = stripped(name->value, " \t\n*");
            std::ranges::replace(puzzle.name, '\n', ' ');
        }
        const auto moverOf = [](const PackField& field) {
            const std::optional<Mover> named = parseMover(field.value);
            return named ? named : findMover(field.value);
        };
        const PackField* turn = fieldWith(record, kMoverKeys, moverOf);
        std::optional<AnyValue> changed =
            turn != nullptr ? gameOf(puzzle.kind).withMover(puzzle.position, *moverOf(*turn)) : std::nullopt;
        if (changed && statesMover) {
            collector_.reject(moverConflict(turn->place));
            puzzles_.resize(first);
            collector_.reading().places.resize(first);
            return;
        }
        puzzle.position = changed.value_or(puzzle.position);
        addNotes(puzzle, record, {puzzleField, name, turn});
    }

    static void addNotes(Puzzle& puzzle, const PackField& record, std::initializer_list<const PackField*> taken) {
        for (const PackField& field : record.fields) {
            addNote(puzzle.notes, std::ranges::count(taken, &field) > 0 ? "" : noteOf(field));
        }
    }

    const ReadContext& context_;
    Collector& collector_;
    std::vector<Puzzle>& puzzles_;
    ItemFinder finder_{context_};
    ReadContext quiet_ = context_.quiet();
};

/// Whether a heading shows that its line is a header, and not a title with a comma in it.
bool isKnownHeading(std::string_view heading) {
    return !heading.empty() && (isKey(heading, kSureKeys) || isKey(heading, kPuzzleKeys) || isKey(heading, kNameKeys) ||
                                isKey(heading, kMoverKeys) || sameWords(heading, "black"));
}

bool readSheetAt(Lines& lines, const ReadContext& context, Collector& collector) {
    constexpr std::size_t kMaxHeaderLength = 4000;
    Lines rows = lines;
    const std::string_view header = lines.peek().text;
    const std::optional<Sheet> sheet = header.size() <= kMaxHeaderLength ? Sheet::takeHeader(rows) : std::nullopt;
    if (!sheet || std::ranges::none_of(sheet->headings(), isKnownHeading) || ItemFinder(context).holdsItem(header)) {
        return false;
    }
    RecordReader reader(context, collector);
    const auto isSure = [](const std::string& heading) { return isKey(heading, kSureKeys); };
    const bool sure = std::ranges::any_of(sheet->headings(), isSure);
    bool any = false;
    for (Lines at = rows; at.peek().text != header; lines = at, any = true) {
        collector.poll(at.progress());
        // The first row, and one after a blank line, may as well be some other text.
        const bool apart = any && at.peek().gap > 0;
        const std::optional<PackField> row = sheet->takeRow(at);
        const auto holdsItem = [&](const PackField& field) { return reader.holdsItem(field); };
        if (!row || (apart && std::ranges::none_of(row->fields, holdsItem)) ||
            (!any && !sure && reader.puzzleFieldOf(*row) == nullptr)) {
            break;
        }
        const PackField& left = row->fields.front();
        const bool mayName = hasLetter(left.value) && !isKey(left.key, kMoverKeys) &&
                             !isKey(left.key, std::span(kNoteKeys).subspan(1)) &&
                             answerMarkOf(left.key) == AnswerMark::None;
        reader.read(*row, mayName ? &left : nullptr);
    }
    if (any) {
        collector.noteLostOnSave(msg("the header line {}", inQuotes(header)));
    }
    return any;
}

} // namespace

void readPack(const PackField& root, const ReadContext& context, Collector& collector) {
    RecordReader(context, collector).readTree(root, false);
}

bool readRecordsAt(Lines& lines, const ReadContext& context, Collector& collector) {
    std::optional<PackField> record = takePgnGame(lines);
    record = record ? std::move(record) : takeEpdLine(lines);
    if (record) {
        RecordReader(context, collector).read(*record);
    }
    return record || readSheetAt(lines, context, collector);
}

} // namespace pw
