#include "core/text/grid/cells.h"

#include "core/text/encoding.h"
#include "core/text/grid/rows.h"

namespace pw {
namespace {

/// Enough for a row with its coordinates, and to see that a longer one is too long.
constexpr std::size_t kMaxCellsPerRow = kMaxGridSide + 4;
constexpr std::string_view kEmptyCharacters = "‐‑‒–—―−－ー·•∙⋅‧・･⭘□▢◻⬜■◼⬛";
constexpr std::string_view kBars = "│┃║¦┆┊╎";

bool isIn(std::string_view character, std::string_view set) {
    return character.size() > 1 && set.find(character) != kNotFound;
}

std::size_t barAt(std::string_view text) {
    return text[0] == '|' || isIn(firstCharacter(text), kBars) ? characterLength(text[0]) : 0;
}

bool isBoxDrawing(std::string_view character) {
    return character.starts_with("\xE2\x94") || character.starts_with("\xE2\x95");
}

bool isPlain(char byte) {
    return isLetter(byte) || isDigit(byte) || byte == '.' || byte == '-' || byte == '_' || byte == '#' || byte == '@';
}

class Splitter {
public:
    explicit Splitter(const TextLine& line) : row_{line}, text_(line.text) {
        delimiters_ = text_.find(',') != kNotFound || text_.find(';') != kNotFound ? ",;" : "\t";
    }

    Row split() && {
        while (at_ < text_.size() && row_.cells.size() <= kMaxCellsPerRow) {
            step();
        }
        if (delimited_ && inPart_ == 0 && !closed_) {
            row_.cells.push_back(text_.substr(text_.size()));
        }
        // Separators tell of empty cells only where each cell has its own.
        if (crowded_ && !row_.barred) {
            std::erase(row_.cells, "");
        }
        row_.inside = (row_.barred ? bars_ == 2 : quotations_ == 1) ? row_.inside : std::string_view();
        return std::move(row_);
    }

private:
    void step() {
        const std::string_view rest = text_.substr(at_);
        if (const std::string_view comment = commentAt(text_, at_); !comment.empty()) {
            addNote(row_.notes, stripped(comment, " \t#/*"));
            at_ += comment.size();
        } else if (isAmong(rest[0], delimiters_)) {
            delimit();
        } else if (isSeparator(rest[0]) || rest[0] == '\n' || (isAmong(rest[0], "+\\") && row_.quoted)) {
            ++at_;
        } else if (const std::size_t bar = barAt(rest); bar > 0) {
            passBar(bar);
        } else if (isAmong(rest[0], "[({})]")) {
            passBracket();
        } else if (const auto quotation = quotationAt(rest)) {
            takeQuotation(*quotation);
        } else {
            takeWord(rest);
        }
    }

    void delimit() {
        if (inPart_ == 0 && !closed_ && !row_.barred) {
            row_.cells.push_back(text_.substr(at_, 0));
        }
        delimited_ = !row_.barred;
        inPart_ = 0;
        ++at_;
    }

    void passBar(std::size_t length) {
        if (!row_.barred) {
            std::erase(row_.cells, "");
            row_.opensWithBar = row_.cells.empty();
        } else if (row_.cells.size() == cellsAtOpening_) {
            row_.cells.push_back(text_.substr(opening_, at_ - opening_));
        }
        row_.inside = text_.substr(opening_, at_ - opening_);
        row_.barred = row_.closesWithBar = true;
        delimited_ = false;
        ++bars_;
        open(length);
    }

    void passBracket() {
        row_.bracketed = true;
        closed_ = isAmong(text_[at_], ")]}");
        if (!closed_) {
            inPart_ = 0;
        } else if (row_.cells.size() == cellsAtOpening_ && at_ > opening_ && !delimited_) {
            row_.cells.push_back(text_.substr(opening_, at_ - opening_));
        } else if (delimited_ && inPart_ == 0 && !row_.quoted) {
            row_.cells.push_back(text_.substr(at_, 0));
        }
        open(1);
    }

    void open(std::size_t length) {
        opening_ = at_ += length;
        cellsAtOpening_ = row_.cells.size();
    }

    void takeQuotation(std::string_view quotation) {
        std::string_view inside = insideOf(quotation);
        inside.remove_suffix(inside.ends_with("\\n") ? 2 : 0);
        row_.quoted = true;
        row_.inside = row_.barred ? row_.inside : inside;
        ++quotations_;
        Fields fields({inside});
        if (fields.done()) {
            add(quotation);
        }
        while (!fields.done() && row_.cells.size() <= kMaxCellsPerRow) {
            add(fields.take());
        }
        at_ += quotation.size();
    }

    void takeWord(std::string_view rest) {
        std::size_t length = 1;
        while (length < rest.size() && (isPlain(rest[length]) ||
                                        (!isAmong(rest[length], " \t\n,;[]{}()") && barAt(rest.substr(length)) == 0))) {
            ++length;
        }
        std::string_view word = rest.substr(0, length);
        // Programs that keep a grid as floating-point numbers print "1." or "1.0".
        const bool floating = (row_.bracketed && word.substr(1) == ".") ||
                              (word.substr(1) == ".0" && (row_.bracketed || delimiters_.size() > 1));
        add(isDigit(word[0]) && floating && !row_.quoted ? word.substr(0, 1) : word);
        at_ += length;
    }

    void add(std::string_view cell) {
        row_.cells.push_back(cell);
        row_.closesWithBar = closed_ = false;
        crowded_ = ++inPart_ > 1 || crowded_;
    }

    Row row_;
    std::string_view text_;
    std::string_view delimiters_;
    std::size_t at_ = 0;
    std::size_t opening_ = 0; ///< Just past the last bar or bracket.
    std::size_t cellsAtOpening_ = 0;
    int inPart_ = 0; ///< Cells since the last delimiter.
    int bars_ = 0;
    int quotations_ = 0;
    bool delimited_ = false;
    bool crowded_ = false;
    bool closed_ = false;
};

} // namespace

std::vector<std::string_view> Row::written() const {
    std::vector<std::string_view> found = cells;
    std::erase_if(found, [](std::string_view cell) { return stripped(cell, " \t\"'").empty(); });
    return found;
}

Row splitRow(const TextLine& line) {
    const auto isPlainOrSpace = [](char byte) { return (isPlain(byte) && byte != '#') || byte == ' '; };
    if (std::ranges::all_of(line.text, isPlainOrSpace)) {
        return {line, fieldsOf(line, kMaxCellsPerRow)};
    }
    return Splitter(line).split();
}

std::string_view firstCell(std::string_view field) {
    const std::size_t length = std::min(characterLength(field.front()), field.size());
    const std::string_view rest = field.substr(length);
    const bool selector = rest.starts_with("\uFE0E") || rest.starts_with("\uFE0F");
    return field.substr(0, length + (selector ? 3 : 0));
}

std::vector<std::string_view> unpacked(std::string_view field) {
    std::vector<std::string_view> cells;
    cells.reserve(std::min(field.size(), kMaxCellsPerRow));
    while (!field.empty() && std::ssize(cells) <= kMaxGridSide) {
        field.remove_prefix(cells.emplace_back(firstCell(field)).size());
    }
    return cells;
}

bool isEmptyMark(std::string_view cell) {
    if (cell.size() <= 1) {
        return cell.empty() || isAmong(cell[0], ".-_ \t");
    }
    constexpr std::array<std::string_view, 6> kNothing{"None", "null", "nil", "NaN", "undefined", "nullptr"};
    const std::string_view inside = stripped(cell, " \t\"'");
    const bool repeated = inside.size() <= 3 && (inside.empty() || stripped(inside, ".-_").empty());
    const bool symbol = firstCell(cell) == cell && isIn(firstCharacter(cell), kEmptyCharacters);
    const bool blankQuotation = quotationAt(cell) == cell && stripped(insideOf(cell)).empty();
    return repeated || symbol || blankQuotation ||
           std::ranges::any_of(kNothing, [&](std::string_view word) { return sameWords(cell, word); });
}

bool isBorder(std::string_view line) {
    bool ruled = false;
    for (std::string_view rest = line; !rest.empty();) {
        const std::string_view character = firstCharacter(rest);
        if (isAmong(rest[0], "+=*~:/\\") || (isBoxDrawing(character) && !isIn(character, kBars))) {
            ruled = true;
        } else if (!isAmong(rest[0], "-_| \t") && !isIn(character, kBars) && character != "‾") {
            return false;
        }
        rest.remove_prefix(character.size());
    }
    return ruled && line.size() >= 3;
}

std::string_view commentAt(std::string_view text, std::size_t at) {
    if (text[at] != '#' && text[at] != '/') {
        return {};
    }
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("/*")) {
        const std::size_t end = rest.find("*/", 2);
        return rest.substr(0, end == kNotFound ? end : end + 2);
    }
    // After code, a comment need not go on in words.
    const std::size_t code = text.substr(0, at).find_last_not_of(" \t,;");
    const bool afterCode = rest.starts_with("# ") && code != kNotFound && isAmong(text[code], "])}\"'");
    // Only its opening is judged, since a row may have a "#" in every cell.
    const std::string_view opening = rest.substr(0, 64);
    const bool comment = afterCode || isComment(opening.substr(0, opening.find('\n')));
    return comment ? rest.substr(0, rest.find('\n')) : std::string_view();
}

} // namespace pw
