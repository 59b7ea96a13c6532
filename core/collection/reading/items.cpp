#include "core/collection/reading/items.h"

#include "core/text/encoding.h"
#include "core/text/prose.h"

namespace pw {
namespace {

using Shape = ItemFormat::Shape;

/// How far round a word to look, so that a long line stays linear.
constexpr std::size_t kNear = 200;

/// The length of the character that `text` starts with, if it ends a word: punctuation, or any sign of a script that is
/// written without spaces.
std::size_t breakAt(std::string_view text) {
    static constexpr auto kBreaks = [] {
        std::array<bool, 128> table{};
        for (const char character : std::string_view(" \t\n,;\"'`()[]{}<>|*:=")) {
            table[static_cast<unsigned char>(character)] = true;
        }
        return table;
    }();
    const auto byte = static_cast<unsigned char>(text[0]);
    if (byte < kBreaks.size()) {
        return kBreaks[byte] ? 1 : 0;
    }
    return byte >= 0xE3 || text.starts_with("\xE2\x80") ? characterLength(text[0]) : 0;
}

/// Whether a word starts with a host and a path, or has a path and a query.
bool isAddress(std::string_view word) {
    const std::size_t slash = word.find('/', word.starts_with("//") ? 2 : 0);
    if (word.starts_with("www.") || (slash != kNotFound && word.find('?', slash) < word.size() - 1) ||
        word.ends_with("/??")) {
        return true;
    }
    const std::size_t dot = slash == kNotFound ? kNotFound : word.rfind('.', slash);
    const auto isOfDomain = [&](char byte) { return isLowerCase(byte) || (isLetter(byte) && dot > 4); };
    return dot != kNotFound && dot > 0 && slash - dot > 2 && hasLetter(word.substr(0, dot)) &&
           std::ranges::all_of(word.substr(dot + 1, slash - dot - 1), isOfDomain);
}

/// A link may have brackets and commas of its own, but not those of the text round it.
std::string_view linkAt(std::string_view text, std::string_view before) {
    const std::size_t opener = before.find_last_of("[]");
    const bool inBrackets = opener != kNotFound && before[opener] == '[';
    const bool quoted = !before.empty() && isAmong(before.back(), "\"'");
    int depth = 0;
    std::size_t length = 0;
    for (; length < text.size(); ++length) {
        const char byte = text[length];
        const std::string_view rest = text.substr(length);
        depth += byte == '(' ? 1 : byte == ')' ? -1 : 0;
        const bool separates = isAmong(byte, ",;") && depth == 0 && !text.substr(0, length).ends_with("&amp");
        const bool closes = byte == ']' && inBrackets && !quoted && !rest.starts_with("]]") &&
                            (before.ends_with('=') || rest.size() == 1 || isAmong(rest[1], "( \t,;"));
        const bool opensRemark = byte == '(' && (length == 0 || text[length - 1] != '?');
        if (depth < 0 || opensRemark || separates || closes || isAmong(byte, " \t\n\"'`<>|*{}") || (byte & 0x80) != 0 ||
            rest.starts_with("[/")) {
            break;
        }
    }
    const std::string_view link = text.substr(0, std::max<std::size_t>(length, 1));
    return link.substr(0, std::max<std::size_t>(link.find_last_not_of(link.ends_with("??") ? "!:" : "!:?") + 1, 1));
}

struct Word {
    std::string_view text;
    bool link = false;
};

/// The next word from `at` on; empty at the end.
Word wordFrom(std::string_view text, std::size_t at) {
    for (std::size_t length = 0; at < text.size() && (length = breakAt(text.substr(at))) > 0;) {
        at += length;
    }
    const std::string_view rest = text.substr(std::min(at, text.size()));
    const auto wordUpTo = [rest](std::size_t most) {
        std::size_t length = 0;
        while (length < std::min(most, rest.size()) && breakAt(rest.substr(length)) == 0) {
            ++length;
        }
        return rest.substr(0, length);
    };
    // A link may end long before the word does, so only the word's opening is read to tell if it is one.
    const std::string_view opening = wordUpTo(kNear);
    const std::string_view before = text.substr(at - std::min(at, kNear), std::min(at, kNear));
    const bool pointed = opening.find('.') != kNotFound || opening.find('?') != kNotFound;
    if (opening.size() == kNear && pointed && isAddress(opening)) {
        return {linkAt(rest, before), true};
    }
    const std::string_view word = opening.size() < kNear ? opening : wordUpTo(kNotFound);
    if (rest.substr(word.size()).starts_with("://")) {
        // A word may run up to the link.
        if (const std::size_t scheme = word.rfind("http"); scheme != kNotFound && scheme > 0) {
            return {word.substr(0, scheme)};
        }
        return word.size() < kNear ? Word{linkAt(rest, before), true} : Word{word};
    }
    return pointed && isAddress(opening) ? Word{linkAt(rest, before), true} : Word{word};
}

/// Whether a doubtful word stands where only an item would.
bool standsOut(std::string_view word, std::string_view before, Shape shape, bool opensLine) {
    before.remove_prefix(before.size() - std::min(before.size(), kNear));
    const std::string_view lead = stripped(before, " \"'`*");
    if (shape == Shape::Line) {
        return isMarkup(textBefore(withoutBullet(spanning(before, word)), word));
    }
    if (!hasLetter(word)) {
        return opensLine && !hasLetter(before);
    }
    return !hasLetter(before) || lead.empty() || isAmong(lead.back(), ":,;\t|=");
}

} // namespace

FoundItem ItemFinder::ownerOfLink(std::string_view link, std::string_view line) const {
    constexpr int kChosen = 3; // Above any claim.
    FoundItem found{link};
    int best = 0;
    for (const GameFormat<ItemFormat>& format : context_.items) {
        const ItemFormat& reader = *format.reader;
        const bool asked = reader.shape == Shape::Link || (!reader.site.empty() && link.find(reader.site) != kNotFound);
        const FormatMatch match = asked ? reader.match(link, line) : FormatMatch::No;
        const int weight =
            match != FormatMatch::No && format.kind == context_.chosenKind ? kChosen : static_cast<int>(match);
        if (weight > best) {
            found = {link, &format};
            best = weight;
        }
        if (weight > 0 && weight == best) {
            found.kinds.emplace_back(format.kind);
        }
    }
    found.kinds.resize(found.kinds.size() > 1 ? found.kinds.size() : 0);
    return found;
}

std::optional<FoundItem> ItemFinder::find(std::string_view line, std::string_view rest, bool first) const {
    for (Word word = wordFrom(rest, 0); !word.text.empty();
         word = wordFrom(rest, textBefore(rest, word.text).size() + word.text.size())) {
        if (word.link) {
            return ownerOfLink(word.text, line);
        }
        for (const GameFormat<ItemFormat>& format : context_.items) {
            const Shape shape = format.reader->shape;
            const bool asked = shape == Shape::Word || (shape == Shape::Line && first);
            const FormatMatch match = asked ? format.reader->match(word.text, line) : FormatMatch::No;
            if (match == FormatMatch::Yes) {
                return FoundItem{word.text, &format};
            }
            // A doubtful item is like the row of a narrow grid, so the user's word on the kind outranks it.
            const bool otherKind = !context_.chosenKind.empty() && context_.chosenKind != format.kind;
            if (match == FormatMatch::No || !standsOut(word.text, textBefore(rest, word.text), shape, first) ||
                (shape == Shape::Line && otherKind) || isCode(line)) {
                continue;
            }
            // Before another item, it is that one's label.
            std::optional<FoundItem> later =
                shape == Shape::Line ? find(line, textAfter(rest, word.text), false) : std::nullopt;
            return later ? std::move(later) : FoundItem{word.text, &format, match};
        }
    }
    return std::nullopt;
}

std::optional<FoundItem> ItemFinder::findKnown(std::string_view line) const {
    std::optional<FoundItem> found = find(line, line, true);
    while (found && found->owner == nullptr) {
        found = find(line, textAfter(line, found->word), true);
    }
    return found;
}

bool ItemFinder::holdsItem(std::string_view line) const {
    const std::optional<FoundItem> found = findKnown(line);
    return found && found->match == FormatMatch::Yes;
}

bool ItemFinder::namesFormat(std::string_view word) const {
    const std::string_view singular = word.substr(0, word.size() - (word.ends_with('s') ? 1 : 0));
    return sameWords(singular, "link") || sameWords(singular, "url") ||
           std::ranges::any_of(context_.items, [&](const auto& format) { return sameWords(singular, format.name); });
}

std::optional<std::string_view> ItemFinder::urlPrefixOf(std::string_view word) const {
    for (const GameFormat<ItemFormat>& format : context_.items) {
        if (const auto address =
                format.reader->urlPrefixOf != nullptr ? format.reader->urlPrefixOf(word) : std::nullopt) {
            return address;
        }
    }
    return std::nullopt;
}

std::optional<Error> ItemFinder::findNearMiss(const TextLine& line) const {
    for (Fields fields(line); !fields.done() && line.text.find_first_of("_=") != kNotFound && !isCode(line.text);) {
        const std::string_view code = stripped(fields.take(), "\"'`?()[]<>|");
        if (const std::optional<std::string_view> address = urlPrefixOf(code)) {
            return Error(msg("{} could be the code of a link or mere text: put {} before it, or remove it",
                             inQuotes(code), *address),
                         line.placeOf(code));
        }
    }
    if (line.text.size() > kNear || !hasDigit(line.text) || isCode(line.text)) {
        return std::nullopt;
    }
    // Short words, of which one would be an item on a line of its own.
    const std::vector<std::string_view> words = fieldsOf(line, kNear);
    const auto isLong = [](std::string_view word) { return word.size() > 5 || (word.size() > 3 && hasWord(word)); };
    const auto isPiece = [this](std::string_view word) {
        const std::optional<FoundItem> found = find(word, word, true);
        return word.size() > 2 && found && found->is(Shape::Line);
    };
    if (std::ranges::none_of(words, isLong) && std::ranges::any_of(words, isPiece) &&
        !std::ranges::all_of(words, isPiece)) {
        return line.expected(msg("a piece on a square, such as Qe7"), *std::ranges::find_if_not(words, isPiece));
    }
    std::string joined(line.text);
    std::erase(joined, ' ');
    std::ranges::replace(joined, '\\', '/');
    const std::optional<FoundItem> whole = find(joined, joined, true);
    if (whole && whole->is(Shape::Word) && whole->word == joined && hasLetter(joined) && joined != line.text) {
        return line.expected(msg("{}, with no spaces or backslashes", inQuotes(joined)), line.text);
    }
    return std::nullopt;
}

Error ItemFinder::unknownLink(const TextLine& line, std::string_view link) const {
    std::vector<std::string> known;
    for (const GameFormat<ItemFormat>& format : context_.items) {
        const std::string_view name =
            format.reader->shape == Shape::Link ? format.name : stripped(format.reader->site, "/");
        if (!name.empty() && std::ranges::find(known, name) == known.end()) {
            known.emplace_back(name);
        }
    }
    return Error(msg("{} is a link that we do not know; nothing is fetched, and the links that are read are {}",
                     inQuotes(link), joinWithAnd(known)),
                 line.placeOf(link));
}

} // namespace pw
