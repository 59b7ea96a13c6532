#include "core/game/reading/items.h"

#include "core/text/encoding.h"

namespace pw {
namespace {

using Shape = ItemFormat::Shape;

/// How far round a word to look, so that a long line stays linear.
constexpr std::size_t kNear = 200;

const ItemFormat& itemFormOf(const GameFormat& entry) {
    return std::get<ItemFormat>(entry.form->reader);
}

/// The length of the punctuation that `text` starts with, if it is such as ends a word.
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
    const bool punctuation = text.starts_with("\xE2\x80") || text.starts_with("\xE3\x80") || text.starts_with("：");
    return punctuation ? characterLength(text[0]) : 0;
}

/// Whether a word starts with a host and a path, or has a path and a query.
bool isAddress(std::string_view word) {
    const std::size_t slash = word.find('/', word.starts_with("//") ? 2 : 0);
    if (word.starts_with("www.") || (slash != kNowhere && word.find('?', slash) < word.size() - 1) ||
        word.ends_with("/??")) {
        return true;
    }
    const std::size_t dot = slash == kNowhere ? kNowhere : word.rfind('.', slash);
    const auto isOfDomain = [&](char byte) { return isLowerCase(byte) || (isLetter(byte) && dot > 4); };
    return dot != kNowhere && dot > 0 && slash - dot > 2 && hasLetter(word.substr(0, dot)) &&
           std::ranges::all_of(word.substr(dot + 1, slash - dot - 1), isOfDomain);
}

/// A link may have brackets and commas of its own, but not those of the text round it.
std::string_view linkAt(std::string_view text, std::string_view before) {
    const std::size_t opener = before.find_last_of("[]");
    const bool inBrackets = opener != kNowhere && before[opener] == '[';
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
        if (depth < 0 || separates || closes || isAmong(byte, " \t\n\"'`<>|*{}") || (byte & 0x80) != 0 ||
            rest.starts_with("[/")) {
            break;
        }
    }
    const std::string_view link = text.substr(0, std::max<std::size_t>(length, 1));
    return link.substr(0, std::max<std::size_t>(link.find_last_not_of("!:") + 1, 1));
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
    const bool pointed = opening.find('.') != kNowhere || opening.find('?') != kNowhere;
    if (opening.size() == kNear && pointed && isAddress(opening)) {
        return {linkAt(rest, before), true};
    }
    const std::string_view word = opening.size() < kNear ? opening : wordUpTo(kNowhere);
    if (rest.substr(word.size()).starts_with("://")) {
        // Text in a script without spaces may run up to the link.
        if (const std::size_t scheme = word.rfind("http"); scheme != kNowhere && scheme > 0) {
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

ItemFinder::ItemFinder(const std::vector<GameFormat>& forms, std::string_view chosen) : chosen_(chosen) {
    std::ranges::copy_if(forms, std::back_inserter(forms_), [](const GameFormat& entry) {
        return std::holds_alternative<ItemFormat>(entry.form->reader);
    });
}

ItemFinder::Found ItemFinder::ownerOfLink(std::string_view link, std::string_view after) const {
    Found found{link};
    int best = 0;
    for (const GameFormat& entry : forms_) {
        const ItemFormat& form = itemFormOf(entry);
        const Claim claim = form.shape == Shape::Link ? form.claims(link, after) : Claim::No;
        if (claim == Claim::No) {
            continue;
        }
        const int weight = entry.kind == chosen_ ? 3 : static_cast<int>(claim);
        found.kinds.emplace(weight > best ? found.kinds.begin() : found.kinds.end(), entry.kind);
        found.owner = weight > best ? entry : found.owner;
        best = std::max(best, weight);
    }
    if (found.kinds.size() < 2 || best == 3) {
        found.kinds.clear();
    }
    return found;
}

std::optional<ItemFinder::Found> ItemFinder::find(std::string_view rest, bool opensLine) const {
    for (Word word = wordFrom(rest, 0); !word.text.empty();
         word = wordFrom(rest, textBefore(rest, word.text).size() + word.text.size())) {
        const std::string_view after = textAfter(rest, word.text);
        if (word.link) {
            return ownerOfLink(word.text, after);
        }
        for (const GameFormat& entry : forms_) {
            const ItemFormat& form = itemFormOf(entry);
            if (form.shape == Shape::Link || (form.shape == Shape::Line && !opensLine)) {
                continue;
            }
            const Claim claim = form.claims(word.text, after);
            if (claim == Claim::Yes) {
                return Found{word.text, entry};
            }
            // A doubtful item is like the row of a narrow grid, so the user's word on the kind outranks it.
            if (claim == Claim::No || !standsOut(word.text, textBefore(rest, word.text), form.shape, opensLine) ||
                (form.shape == Shape::Line && !chosen_.empty() && chosen_ != entry.kind)) {
                continue;
            }
            // Before another item, it is that one's label.
            std::optional<Found> later = form.shape == Shape::Line ? find(after, false) : std::nullopt;
            return later ? std::move(later) : Found{word.text, entry, claim};
        }
    }
    return std::nullopt;
}

std::optional<ItemFinder::Found> ItemFinder::findKnown(std::string_view line) const {
    std::optional<Found> found = find(line, true);
    while (found && found->owner.form == nullptr) {
        found = find(textAfter(line, found->word), true);
    }
    return found;
}

bool ItemFinder::holdsItem(std::string_view line) const {
    const std::optional<Found> first = find(line, true);
    if (!first || first->owner.form != nullptr) {
        return first && first->claim == Claim::Yes;
    }
    const std::optional<Found> known = findKnown(line);
    return known ? known->claim == Claim::Yes
                 : !hasLetter(textBefore(line, first->word)) && !hasLetter(textAfter(line, first->word));
}

bool ItemFinder::namesForm(std::string_view word) const {
    word = stripped(word, ":\"");
    const std::string_view singular = word.substr(0, word.size() - (word.ends_with('s') ? 1 : 0));
    return sameWords(singular, "link") || sameWords(singular, "url") ||
           std::ranges::any_of(forms_, [&](const GameFormat& entry) { return sameWords(singular, entry.form->name); });
}

Error ItemFinder::unknownLink(const TextLine& line, std::string_view link) const {
    std::vector<std::string> known;
    for (const GameFormat& entry : forms_) {
        if (itemFormOf(entry).shape == Shape::Link && std::ranges::find(known, entry.form->name) == known.end()) {
            known.emplace_back(entry.form->name);
        }
    }
    return Error(inQuotes(link) +
                     " is a link that we do not know; nothing is fetched, and the links that are read are " +
                     listed(known, "and"),
                 line.placeOf(link));
}

} // namespace pw
