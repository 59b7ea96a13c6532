#include "core/text/grid/array.h"

#include "core/text/grid/rows.h"

namespace pw {
namespace {

constexpr std::string_view kOpeners = "[({";
constexpr std::string_view kClosers = "])}";
using CellTest = std::function<bool(std::string_view)>;

bool isNameCharacter(char character) {
    return isLetter(character) || isDigit(character) || character == '_';
}

/// "board" in "char board[4][4]" or in "board: list[str]". Anything more than that is kept as a note.
void takeDeclaration(Array& array, std::string_view declaration) {
    std::string_view name = stripped(declaration.substr(0, declaration.find(": ")), " \t:");
    while (name.ends_with(']') && name.rfind('[') != kNotFound) {
        name = stripped(name.substr(0, name.rfind('[')));
    }
    array.name = name.substr(name.find_last_of(" \t*&") + 1);
    if (const std::string_view whole = stripped(declaration, " \t:"); whole != array.name) {
        addNote(array.notes, whole);
    }
}

/// Walks over brackets to where they are all closed, and notes the innermost groups.
class Scanner {
public:
    Scanner(Array& array, const CellTest& isCell) : array_(array), isCell_(isCell) {}

    /// Goes from `start`, in the next line. Throws Error.
    void scan(Lines& lines, std::size_t start) {
        for (bool first = true; first || (!open_.empty() && goesOn(lines)); first = false) {
            line_ = lines.take();
            for (std::size_t at = first ? start : 0; at < line_.text.size();) {
                at += step(at);
            }
        }
        if (!open_.empty()) {
            throw Error(msg("expected the bracket that closes this one"), open_.back().place);
        }
        judgeLooseWords();
        addNote(array_.notes, code_);
    }

    const std::vector<TextLine>& leaves() const { return leaves_; }

private:
    struct Group {
        const char* start;
        Place place;
        bool nested = false;
    };

    struct Word {
        std::string_view text;
        TextLine line;
    };

    bool goesOn(const Lines& lines) const {
        const std::string_view next = lines.peek().text;
        return !lines.done() && (lines.peek().gap == 0 || isAmong(next[0], "[({})]\"'"));
    }

    std::size_t step(std::size_t at) {
        const std::string_view rest = line_.text.substr(at);
        if (const std::string_view comment = commentAt(line_.text, at); !comment.empty()) {
            addNote(array_.notes, stripped(comment, " \t#/*"));
            return comment.size();
        }
        if (isAmong(rest[0], kOpeners)) {
            open(rest);
        } else if (isAmong(rest[0], kClosers)) {
            close(rest);
        } else if (!isSeparator(rest[0])) {
            const std::optional<std::string_view> quotation = quotationAt(rest);
            const std::string_view word = quotation ? *quotation : rest.substr(0, rest.find_first_of(" \t,;[](){}"));
            if (loose_.size() <= kMaxLooseWords) {
                loose_.push_back({word, line_});
            }
            return word.size();
        }
        return 1;
    }

    void open(std::string_view rest) {
        constexpr std::size_t kDeepest = 8;
        if (open_.size() == kDeepest || std::ssize(leaves_) > kMaxGridSide) {
            throw line_.expected(msg("an array of at most {} rows", kMaxGridSide), rest);
        }
        judgeLooseWords();
        if (!open_.empty()) {
            open_.back().nested = true;
        }
        // Counting on from the last bracket keeps a long line linear.
        const bool sameLine = last_.number == line_.number;
        last_ = (sameLine ? last_ : line_).narrowedTo(rest);
        open_.push_back({&rest.front(), last_.start()});
    }

    void close(std::string_view rest) {
        if (open_.empty()) {
            throw line_.expected(msg("the end of the array"), rest);
        }
        const Group group = open_.back();
        open_.pop_back();
        const std::string_view text(group.start, rest.data() + 1 - group.start);
        if (group.nested) {
            judgeLooseWords();
        } else if (text.size() > 2 || !open_.empty()) { // "new String[][]" has no rows.
            const char* parent = open_.empty() ? nullptr : open_.back().start;
            if (!leaves_.empty() && parent != parent_) {
                throw Error(msg("expected the rows of one grid in an array, but another starts here"), group.place);
            }
            parent_ = parent;
            leaves_.push_back({text, group.place.line, group.place.column - 1});
        }
        loose_.clear();
    }

    /// Outside the rows there may be code, such as "np.array" or "dtype=int", but no cell.
    void judgeLooseWords() {
        for (std::size_t index = 0; index < loose_.size(); ++index) {
            const std::string_view word = loose_[index].text;
            const bool argument = index > 0 && (word == "=" || loose_[index - 1].text.ends_with('='));
            if (!argument && (!isLetter(word[0]) || isCell_(word) || word == "for")) {
                throw loose_[index].line.expected(msg("a row in brackets"), word);
            }
            code_.append(code_.empty() ? "" : " ").append(word);
        }
        loose_.clear();
    }

    static constexpr std::size_t kMaxLooseWords = 1000;

    Array& array_;
    const CellTest& isCell_;
    TextLine line_;
    TextLine last_;
    std::vector<Group> open_;
    std::vector<TextLine> leaves_;
    const char* parent_ = nullptr;
    std::vector<Word> loose_; ///< Since the last bracket.
    std::string code_;
};

/// Cuts a text wherever `cutAt` gives the length of a separator outside quotes and comments.
template <typename Cut>
std::vector<Row> rowsCutFrom(TextLine line, Cut cutAt) {
    std::vector<Row> rows;
    for (std::size_t at = 0; std::ssize(rows) <= kMaxGridSide;) {
        const std::string_view rest = line.text.substr(at);
        const std::size_t cut = rest.empty() ? 0 : cutAt(line.text, at);
        if (cut == 0 && !rest.empty()) {
            at += std::max({commentAt(line.text, at).size(), quotationAt(rest).value_or("").size(), std::size_t{1}});
            continue;
        }
        Row row = splitRow(line.narrowedTo(stripped(line.text.substr(0, at), " \t\n,")));
        if (!row.cells.empty()) {
            row.bracketed = true;
            rows.push_back(std::move(row));
        }
        if (rest.empty()) {
            break;
        }
        line = line.narrowedTo(rest.substr(cut));
        at = 0;
    }
    return rows;
}

/// A list with no lists in it: its strings are rows, or else its lines, or what its semicolons separate.
std::vector<Row> rowsOfFlatList(const TextLine& list, const CellTest& isCell) {
    const TextLine inside = list.narrowedTo(list.text.substr(1, list.text.size() - 2));
    std::vector<Row> strings = rowsCutFrom(inside, [](std::string_view text, std::size_t at) -> std::size_t {
        return isAmong(text[at], ",\n") || (text[at] == ' ' && at > 0 && isAmong(text[at - 1], "\"'")) ? 1 : 0;
    });
    const auto isRow = [&](const Row& row) {
        return row.cells.size() == 1 ? !isCell(row.cells[0]) : row.inside.size() > 1;
    };
    const auto isDots = [](const Row& row) { return row.cells[0].starts_with("..."); };
    if (std::ranges::any_of(strings, isRow) || std::ranges::any_of(strings, isDots)) {
        return strings;
    }
    return rowsCutFrom(
        inside, [](std::string_view text, std::size_t at) -> std::size_t { return isAmong(text[at], ";\n") ? 1 : 0; });
}

/// A string of several lines, or strings that are joined.
void takeString(Lines& lines, std::string_view start, Array& array) {
    const bool tripled = start.starts_with("\"\"\"") || start.starts_with("'''");
    const std::string_view fence = start.substr(0, tripled ? 3 : start.starts_with('`') ? 1 : 0);
    const Place opening = lines.peek().placeOf(start);
    bool closed = false;
    for (bool first = true; !closed && !lines.done() && std::ssize(array.rows) <= kMaxGridSide; first = false) {
        const TextLine line = lines.take();
        std::string_view rest = first ? start.substr(fence.size()) : line.text;
        closed =
            fence.empty() ? quoteAt(lines.peek().text) == 0 || lines.peek().gap > 0 : rest.find(fence) != kNotFound;
        if (closed && !fence.empty()) {
            addNote(array.notes, trimPunctuation(rest.substr(rest.find(fence) + fence.size())));
            rest = rest.substr(0, rest.find(fence));
        }
        for (TextLine remainder = line.narrowedTo(rest); std::ssize(array.rows) <= kMaxGridSide;) {
            const std::size_t end = remainder.text.find("\\n");
            if (const auto text = stripped(remainder.text.substr(0, end), " \t\"',;+\\"); !text.empty()) {
                array.rows.push_back(splitRow(remainder.narrowedTo(text)));
            }
            if (end == kNotFound) {
                break;
            }
            remainder = remainder.narrowedTo(remainder.text.substr(end + 2));
        }
    }
    if (!closed && lines.done()) {
        array.fault = Error(msg("expected the end of the string that starts here"), opening);
    }
}

bool opensString(std::string_view value, const Lines& below) {
    return quoteAt(value) == 1 && (value.starts_with("\"\"\"") || value.starts_with("'''") || value[0] == '`' ||
                                   value.find("\\n") != kNotFound || quoteAt(below.peek().text) > 0);
}

/// Whether the brackets in a line are more than one row, or a title's.
bool opensLists(std::string_view value, bool declared, const CellTest& isCell) {
    const std::size_t opener = value.find_first_of(kOpeners);
    if (opener == kNotFound) {
        return false;
    }
    const std::string_view call = value.substr(0, opener);
    const std::string_view list = value.substr(opener);
    const auto isCode = [&](char byte) { return isNameCharacter(byte) || isAmong(byte, declared ? ".!:<>& " : ".!"); };
    if (!std::ranges::all_of(call, isCode)) {
        return false;
    }
    const std::string_view second = stripped(list.substr(1));
    const bool nested = !second.empty() && isAmong(second[0], kOpeners);
    if (nested || list.find_first_of(kClosers) == kNotFound || (declared && list.starts_with("[]"))) {
        return nested || declared || list.find_first_of(",\"'") != kNotFound || !hasLetter(list);
    }
    const Row row = splitRow({list});
    const bool cells = std::ranges::all_of(row.cells, isCell);
    if (row.cells.size() < 2 || (!cells && !row.quoted)) {
        return false;
    }
    const auto groups = std::ranges::count_if(list, [](char byte) { return isAmong(byte, kOpeners); });
    const bool severalRows = (groups > 1 && std::ssize(row.cells) > groups) ||
                             stripped(list, " \t;").find(';') != kNotFound || (groups == 1 && !cells);
    // A row of cells with one mistyped is still a row.
    return declared || (severalRows && (cells || 2 * std::ranges::count_if(row.cells, [](std::string_view cell) {
                                                     return cell.size() <= 1;
                                                 }) < std::ssize(row.cells)));
}

} // namespace

std::optional<Array> takeArray(Lines& lines, const CellTest& isCell) {
    const std::string_view text = lines.peek().text;
    const std::size_t mark = text.find_first_of("=:[({\"'`");
    if (mark == kNotFound) {
        return std::nullopt;
    }
    std::size_t split = text.substr(0, text.find_first_of("({\"'`")).find('=');
    split = split == kNotFound && text[mark] == ':' && hasLetter(text.substr(0, mark)) ? mark : split;
    const bool declared = split != kNotFound && split > 0 && text.substr(split + 1, 1) != "=";
    const std::string_view value = declared ? stripped(text.substr(split + 1)) : text;
    const bool string = (declared || value.starts_with("\"\"\"")) && opensString(value, lines.skipped());
    if (!string && !opensLists(value, declared, isCell)) {
        return std::nullopt;
    }
    Array array;
    takeDeclaration(array, text.substr(0, declared ? split : 0));
    const Place start = lines.peek().start();
    if (string) {
        takeString(lines, value, array);
    } else {
        Scanner scanner(array, isCell);
        try {
            scanner.scan(lines, value.data() - text.data());
        } catch (const Error& error) {
            array.fault = error;
        }
        const std::vector<TextLine>& leaves = scanner.leaves();
        if (leaves.size() == 1 && value.find("[[") == kNotFound) {
            array.rows = rowsOfFlatList(leaves[0], isCell);
        } else {
            std::ranges::transform(leaves, std::back_inserter(array.rows), splitRow);
        }
        for (Row& row : array.rows) {
            row.notes.clear(); // The scanner has them.
        }
    }
    if (array.rows.empty() && !array.fault) {
        array.fault = Error(msg("expected rows of cells in this array"), start);
    }
    return array;
}

} // namespace pw
