#include "core/maze/formats/formats.h"

#include "core/common/messages.h"
#include "core/maze/formats/plain_signs.h"

namespace pw::maze {
namespace {

constexpr std::string_view kEnd = "END";
constexpr Size kLargest{kMaxSide, kMaxSide};

/// What a byte is among an intersection's signs.
struct Symbol {
    enum Role : std::uint8_t { Stray = 0, Gap = 1, HeadingLetter = 2, TurnLetter = 4 };

    Role role = Stray;
    std::uint8_t mayFollow = 0; ///< A set of roles.
    Signs ofHeading = 0;        ///< The arrows with this heading.
    Signs ofTurn = 0;           ///< The arrows with this turn.
    Signs keeps = 0;            ///< All arrows, if the sign goes on.
};

constexpr std::array<Symbol, 256> kSymbols = [] {
    std::array<Symbol, 256> table{};
    const auto entry = [&table](char byte) -> Symbol& { return table[static_cast<unsigned char>(byte)]; };
    for (const Heading heading : kHeadings) {
        for (const Turn turn : kTurns) {
            entry(kHeadingLetters[static_cast<std::size_t>(heading)]).ofHeading |= bitOf(heading, turn);
            entry(kTurnLetters[static_cast<std::size_t>(turn)]).ofTurn |= bitOf(heading, turn);
        }
    }
    for (const char letter : kHeadingLetters) {
        entry(letter) = entry(lower(letter)) = {Symbol::HeadingLetter, Symbol::Gap, entry(letter).ofHeading};
    }
    for (const char letter : kTurnLetters) {
        entry(letter) = entry(lower(letter)) = {Symbol::TurnLetter, Symbol::HeadingLetter | Symbol::TurnLetter, 0,
                                                entry(letter).ofTurn, std::numeric_limits<Signs>::max()};
    }
    for (const char separator : kSeparators) {
        entry(separator) = {Symbol::Gap, Symbol::Gap | Symbol::TurnLetter};
    }
    return table;
}();

/// Takes one intersection's signs and their star. Signs are most of a large file and their lengths are
/// unpredictable, so this goes byte by byte and does not branch on where each one ends.
Signs takeSigns(Fields& fields, const TextLine& line, bool needsStar) {
    const std::string_view text = fields.rest();
    Signs signs = 0;
    Signs ofHeading = 0;
    Symbol::Role previous = Symbol::Gap;
    std::size_t at = 0;
    for (; at < text.size(); ++at) {
        const Symbol& symbol = kSymbols[static_cast<unsigned char>(text[at])];
        if ((symbol.mayFollow & previous) == 0) {
            break;
        }
        ofHeading = (ofHeading & symbol.keeps) | symbol.ofHeading;
        signs |= ofHeading & symbol.ofTurn;
        previous = symbol.role;
    }
    const bool starred = at < text.size() && text[at] == '*' && (at + 1 == text.size() || isSeparator(text[at + 1]));
    if (previous == Symbol::HeadingLetter || (!starred && at < text.size())) {
        fields.skip(previous == Symbol::Gap ? at : text.find_last_of(kSeparators, at - 1) + 1);
        throw line.expected(msg("a sign: a heading (N, E, S or W), then its turns (L, F or R)"), fields.take());
    }
    fields.skip(at + (starred ? 1 : 0));
    if (!starred && needsStar) {
        throw line.expected(msg("a sign or \"*\""), fields.take());
    }
    return signs;
}

Cell takeCell(Fields& fields, Size limit) {
    const int row = fields.takeNumber([] { return msg("a row"); }, 1, limit.rows);
    return {row, fields.takeNumber([] { return msg("a column"); }, 1, limit.columns)};
}

bool isWord(const TextLine& line, std::string_view word) {
    Fields fields(line);
    return sameWords(fields.take(), word) && fields.done();
}

bool startsWithDigit(const TextLine& line) {
    const std::string_view text = Fields(line).rest();
    return !text.empty() && isDigit(text[0]);
}

bool isEntrance(const TextLine& line) {
    Fields fields(line);
    return startsWithDigit(line) && parseNumber(fields.take()) && parseNumber(fields.take()) &&
           parseHeading(fields.take()) && parseNumber(fields.take()) && parseNumber(fields.take()) && fields.done();
}

bool isSignLine(const TextLine& line) {
    Fields fields(line);
    return stripped(line.text, kSeparators).ends_with('*') && parseNumber(fields.take()) &&
           parseNumber(fields.take()) && !fields.done() && isAmong(upper(fields.rest()[0]), "NESW*");
}

/// A name may look like a comment, where the maze has no other.
bool isNamedByComment(const Lines& lines) {
    return isEntrance(lines.peek()) && lines.commentAbove() && !isEntrance(lines.skipped().peek());
}

bool opensWell(const Lines& lines) {
    return isEntrance(lines.skipped().peek()) || isNamedByComment(lines);
}

/// The whole line, but for the padding that a spreadsheet gives it.
std::string_view nameIn(const TextLine& line, const TextLine& entrance) {
    const bool sheet = entrance.text.find_first_of(",;") != std::string_view::npos;
    return sheet ? nameInTitle(line.text) : line.text;
}

/// A mistake in the entrance line, or a missing name, should still be reported as one.
bool opensMaze(const Lines& lines) {
    const Lines second = lines.skipped();
    if (!startsWithDigit(lines.peek()) && !startsWithDigit(second.peek()) && !isSignLine(second.skipped().peek())) {
        return false;
    }
    const TextLine third = second.skipped().peek();
    const auto isNearEntrance = [](const TextLine& line) {
        return startsWithDigit(line) && hasLetter(line.text) && fieldsOf(line, 5).size() >= 4;
    };
    return opensWell(lines) || isSignLine(lines.peek()) || isSignLine(second.peek()) || isSignLine(third) ||
           (isWord(third, "0") && isNearEntrance(second.peek())) ||
           (isEntrance(lines.peek()) && isWord(second.peek(), "0"));
}

void readMaze(Lines& lines, Collector& collector) {
    const TextLine name = isNamedByComment(lines) ? *lines.commentAbove() : lines.take();
    if ((isEntrance(name) || isSignLine(name)) && !isEntrance(lines.peek())) {
        throw name.expected(msg("the maze's name, on a line above its entrance"), name.text);
    }
    const TextLine header = lines.take();
    Fields fields(header);
    const Cell entrance = takeCell(fields, kLargest);
    const std::string_view heading = fields.take();
    if (!parseHeading(heading)) {
        throw header.expected(msg("a heading (N, E, S or W)"), heading);
    }
    const Cell goal = takeCell(fields, kLargest);
    fields.finish();

    SignSheet sheet(kLargest);
    sheet.mention(entrance);
    sheet.mention(goal);
    for (TextLine line = lines.take(); !line.text.starts_with('0') || !isWord(line, "0"); line = lines.take()) {
        if (line.text.empty() || isLetter(line.text[0])) {
            throw line.expected(msg("an intersection's signs, or the 0 that ends the maze"), line.text);
        }
        sheet.read(line, true);
        sheet.readPlain(lines);
        collector.poll(lines.progress());
    }
    Maze maze{sheet.finish(sheet.extent()), State{entrance, *parseHeading(heading)}, goal};
    collector.add({std::string(kKind), AnyValue::of(std::move(maze)), collector.asTyped(nameIn(name, header))},
                  name.start());
    // Above an entrance, END is a name.
    if (isWord(lines.peek(), kEnd) && (!opensWell(lines) || lines.skipped().commentAbove())) {
        lines.take();
    }
}

/// The form cannot do without a name, and some would be read as something else.
std::string nameLine(const WriteContext& context) {
    const std::string name = printable(context.name);
    const std::string_view line = Lines(name).peek().text;
    const bool plain = !line.empty() && line.find_first_of("{[<`~>") != 0 && !line.ends_with("```") &&
                       !line.starts_with("sep=") && line.find("/?") == std::string_view::npos &&
                       line.find(".com/") == std::string_view::npos && line.find("://") == std::string_view::npos;
    return (plain ? std::string(line) : "Maze" + std::to_string(context.index + 1)) + '\n';
}

std::string cellText(Cell cell) {
    return std::to_string(cell.row) + ' ' + std::to_string(cell.column);
}

std::string writeMaze(const Maze& maze, WriteContext& context) {
    if (!maze.entrance || !maze.goal) {
        throw Error(msg("it needs an entrance and a goal"));
    }
    std::string text = nameLine(context) + cellText(maze.entrance->cell) + ' ' +
                       kHeadingLetters[static_cast<std::size_t>(maze.entrance->heading)] + ' ' + cellText(*maze.goal) +
                       '\n';
    forEachSignLine(maze, [&text](const std::string& line) { text.append(line).append(" *\n"); });
    text += "0\n";
    return context.index + 1 == context.count ? text.append(kEnd) + '\n' : text;
}

} // namespace

constexpr Format kContestFormat{"contest", translatable("Contest text"), 10, BlockFormat{opensMaze, readMaze},
                                kWriter<writeMaze>};

void SignSheet::read(const TextLine& line, bool needsStar) {
    for (Fields fields(line); !fields.done();) {
        const Cell cell = takeCell(fields, limit_);
        add(cell, takeSigns(fields, line, needsStar));
    }
}

void SignSheet::readPlain(Lines& lines) {
    constexpr int kMaxAtOnce = 1000; // So that Stop is heard.
    const std::string_view text = lines.rest();
    std::size_t taken = 0;
    int count = 0;
    for (; count < kMaxAtOnce && taken + kPlainLineReach <= text.size(); ++count) {
        const char* at = text.data() + taken;
        const std::optional<PlainLine> line = takePlainLine(at);
        if (!line || !limit_.contains(line->cell)) {
            break;
        }
        add(line->cell, line->signs);
        taken = at - text.data();
    }
    lines.takeWhole(taken, count);
}

inline void SignSheet::add(Cell cell, Signs signs) {
    if (!extent_.contains(cell)) {
        mention(cell);
    }
    Grid<Signs>::Column& column = columns_[cell.column - 1];
    if (std::ssize(column) < cell.row) {
        column.resize(std::min(std::max(4 * cell.row, extent_.rows), limit_.rows));
    }
    column[cell.row - 1] |= signs;
}

void SignSheet::mention(Cell cell) {
    extent_ = {std::max(extent_.rows, cell.row), std::max(extent_.columns, cell.column)};
    columns_.resize(extent_.columns);
}

Grid<Signs> SignSheet::finish(Size size) {
    Grid<Signs> signs(size, 0);
    for (int index = 0; index < std::ssize(columns_); ++index) {
        if (!columns_[index].empty()) {
            columns_[index].resize(size.rows);
            signs.setColumn(index + 1, std::move(columns_[index]));
        }
    }
    return signs;
}

void forEachSignLine(const Maze& maze, const std::function<void(const std::string&)>& visit) {
    for (int row = 1; row <= maze.size().rows; ++row) {
        for (int column = 1; column <= maze.size().columns; ++column) {
            const Signs signs = maze.signs.at({row, column});
            if (signs == 0) {
                continue;
            }
            std::string line = cellText({row, column});
            for (const Heading heading : kHeadings) {
                std::string sign{' ', kHeadingLetters[static_cast<std::size_t>(heading)]};
                for (const Turn turn : kTurns) {
                    sign.append((signs & bitOf(heading, turn)) != 0 ? 1 : 0,
                                kTurnLetters[static_cast<std::size_t>(turn)]);
                }
                line += sign.size() > 2 ? sign : "";
            }
            visit(line);
        }
    }
}

std::optional<Heading> parseHeading(std::string_view field) {
    const std::size_t index = field.size() == 1 ? kHeadingLetters.find(upper(field[0])) : std::string_view::npos;
    return index == std::string_view::npos ? std::nullopt : std::optional(static_cast<Heading>(index));
}

} // namespace pw::maze
