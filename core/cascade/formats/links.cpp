// Links to Puyo Nexus, puyop and ishikawa that hold a field. They are decoded as text; nothing is fetched.
#include "core/blocks/links.h"

#include "core/cascade/formats/formats.h"
#include "core/cascade/garbage.h"
#include "core/text/encoding.h"

namespace pw::cascade {
namespace {

constexpr Size kUsualSize = blocks::kLinkFieldSize;

AnyValue puyoField(Blocks grid, int hiddenRows) {
    return AnyValue::of(Field{.size = grid.size(), .rules = kPuyoRules, .hiddenRows = hiddenRows, .blocks = grid});
}

/// With garbage as '#'. Throws Error for a colour that links do not have.
blocks::FieldRows linkRowsOf(const Field& field) {
    blocks::FieldRows rows = rowsWithPlainGarbage(blocksOf(field), field.rules);
    for (const std::string& row : rows) {
        if (const std::size_t at = row.find_first_not_of(".RGBYP#"); at != kNotFound) {
            throw Error(msg("it has only the colours R, G, B, Y and P, and this grid has {}", row[at]));
        }
    }
    return rows;
}

blocks::FieldRows usualRowsOf(const Field& field) {
    if (blocksOf(field).size() != kUsualSize) {
        throw Error(msg("its fields are 13×6, and this one is {}", toText(field.size)));
    }
    return linkRowsOf(field);
}

// Puyo Nexus

/// The block of each cell code; '?' marks a code for something that these rules do not have.
constexpr std::string_view kNexusBlocks = ".#??RBYGP";
constexpr std::string_view kNexusMark = "/chainsim";

struct NexusParts {
    std::optional<std::string_view> width;
    std::optional<std::string_view> height;
    std::optional<std::string_view> hidden;
    std::optional<std::string_view> code;
};

NexusParts nexusPartsOf(const Item& item) {
    const std::string_view link = blocks::withoutFullStop(item.text);
    std::optional<std::string_view> older = blocks::after(link, "??");
    if (!older) {
        return {blocks::parameter(link, "w"), blocks::parameter(link, "h"), blocks::parameter(link, "hr"),
                blocks::parameter(link, "chain")};
    }
    // "(6,12)", "(6)" or nothing comes before the cells. Its punctuation may be escaped.
    const auto take = [&older](std::string_view mark, std::string_view escaped) {
        const std::size_t length = older->starts_with(mark) ? 1 : sameWords(older->substr(0, 3), escaped) ? 3 : 0;
        older->remove_prefix(length);
        return length > 0;
    };
    const auto takeNumber = [&older] {
        const std::string_view digits = older->substr(0, older->find_first_not_of("0123456789"));
        older->remove_prefix(digits.size());
        return digits.empty() ? std::nullopt : std::optional(digits);
    };
    NexusParts parts;
    if (take("(", "%28")) {
        parts.width = takeNumber();
        parts.height = take(",", "%2C") ? takeNumber() : std::nullopt;
        if (!take(")", "%29")) {
            throw item.line.expected(msg("the link's size, as in \"(6,12)\""), *older);
        }
    }
    parts.code = older->substr(0, older->find('&'));
    return parts;
}

/// The cells go row by row and end at the bottom right. Empty columns are shared, so a short link costs little.
Blocks nexusBlocks(const TextLine& line, std::string_view code, Size size) {
    code.remove_prefix(std::min(code.find_first_not_of('0'), code.size()));
    if (const std::size_t at = code.find_first_not_of("0145678"); at != kNotFound) {
        throw line.expected(msg("the cell code 0 (empty), 1 (garbage) or 4 to 8 (a colour)"),
                            code.substr(at, characterLength(code[at])));
    }
    if (std::ssize(code) > size.cells()) {
        throw line.expected(msgPlural("at most {0} cell, for a {1} field", "at most {0} cells, for a {1} field",
                                      size.cells(), toText(size)),
                            code);
    }
    Blocks grid(size, kEmpty);
    const int last = static_cast<int>(code.size()) - 1;
    for (int fromRight = 0; fromRight < size.columns && fromRight <= last; ++fromRight) {
        Blocks::Column column(size.rows, kEmpty);
        for (int at = last - fromRight, row = size.rows - 1; at >= 0; at -= size.columns, --row) {
            column[row] = kNexusBlocks[code[at] - '0'];
        }
        grid.setColumn(size.columns - fromRight, std::move(column));
    }
    return grid;
}

FormatMatch matchNexus(std::string_view link, std::string_view /*line*/) {
    return blocks::after(link, kNexusMark) ? FormatMatch::Yes : FormatMatch::No;
}

constexpr std::string_view kNexusAddress = "https://puyonexus.com/chainsim/?";

std::optional<std::string_view> nexusUrlPrefix(std::string_view code) {
    const std::size_t key = code.find("chain=");
    const bool fits = key != kNotFound && (key == 0 || code[key - 1] == '&') && code.size() > key + 9 &&
                      parseNumber(code.substr(key + 6, 4));
    return fits ? std::optional(kNexusAddress) : std::nullopt;
}

AnyValue readNexus(Item& item, Collector& /*collector*/) {
    const NexusParts parts = nexusPartsOf(item);
    const auto number = [&](const char* name, std::optional<std::string_view> text, int defaultValue, int least,
                            int most) {
        const int value = text ? parseNumber(*text).value_or(-1) : defaultValue;
        if (value < least || value > most) {
            throw item.line.expected(msg("{} from {} to {}", name, least, most), text.value_or(item.text));
        }
        return value;
    };
    const int visible = number("h", parts.height, kPuyoVisibleRows, 0, kMaxSide);
    const int hidden = number("hr", parts.hidden, 1, visible == 0 ? 1 : 0, kMaxSide - visible);
    const Size size{visible + hidden, number("w", parts.width, kUsualSize.columns, 1, kMaxSide)};
    if (!parts.code) {
        throw item.line.expected(msg("a link that spells out its field in \"chain=\", since nothing is fetched"),
                                 item.text);
    }
    return puyoField(nexusBlocks(item.line, *parts.code, size), hidden);
}

std::string writeNexus(const Field& field, WriteContext& context) {
    std::string code;
    for (const std::string& row : linkRowsOf(field)) {
        std::ranges::transform(row, std::back_inserter(code),
                               [](Block block) { return static_cast<char>('0' + kNexusBlocks.find(block)); });
    }
    const int width = field.size.columns;
    const int visible = field.size.rows - field.hidden();
    if (width < 3 || width > 16 || visible < 6 || visible > 26 || field.hidden() > 2) {
        context.warnings.push_back(
            msg("Puyo Nexus will not open a link of this size (columns: {}, rows: {}, hidden rows: "
                "{}): its sizes are 3 to 16 columns, 6 to 26 rows and up to 2 hidden rows",
                width, visible, field.hidden()));
    }
    return fmt::format("{}w={}&h={}&hr={}&chain={}\n", kNexusAddress, width, visible, field.hidden(),
                       code.substr(std::min(code.find_first_not_of('0'), code.size() - 1)));
}

// puyop

FormatMatch matchPuyop(std::string_view link, std::string_view /*line*/) {
    const std::optional<blocks::LinkParts> parts = blocks::puyopParts(link);
    return !parts ? FormatMatch::No : parts->steps.empty() ? FormatMatch::Yes : FormatMatch::Maybe;
}

AnyValue readPuyop(Item& item, Collector& collector) {
    const blocks::LinkParts parts = *blocks::puyopParts(item.text);
    if (!parts.steps.empty()) {
        collector.warn(
            msg("only the link's field is read, and its pairs and moves {} are left out", inQuotes(parts.steps)),
            item.line.placeOf(item.text));
        collector.noteLostOnSave(msg("the pairs of links"));
    }
    return puyoField(blocksFrom(blocks::readPuyopField(item.line, parts.field)), 1);
}

std::string writePuyop(const Field& field, WriteContext& /*context*/) {
    return "https://www.puyop.com/s/" + blocks::puyopCode(usualRowsOf(field)) + '\n';
}

// ishikawa

FormatMatch matchIshikawa(std::string_view link, std::string_view /*line*/) {
    const std::optional<blocks::LinkParts> parts = blocks::ishikawaParts(link);
    return parts && parts->steps.empty() && parts->goal.empty() ? FormatMatch::Yes : FormatMatch::No;
}

AnyValue readIshikawa(Item& item, Collector& /*collector*/) {
    const std::string_view code = blocks::ishikawaParts(item.text)->field;
    const blocks::FieldRows rows = blocks::readIshikawaField(item.line, code);
    if (std::ranges::any_of(rows, [](const std::string& row) { return row.find('H') != kNotFound; })) {
        throw Error(msg("the link's field has hard garbage (cell code 9), which cascades do not have"),
                    item.line.placeOf(code));
    }
    return puyoField(blocksFrom(rows), 1);
}

std::string writeIshikawa(const Field& field, WriteContext& /*context*/) {
    const std::string code = blocks::ishikawaCode(usualRowsOf(field));
    // A question mark at the end of a link would be read as punctuation.
    return "https://ishikawapuyo.net/simu/pe.html?" + (code.empty() ? "0" : code) + '\n';
}

} // namespace

constexpr Format kPuyoNexusFormat{"puyonexus", translatable("Puyo Nexus link"), kLinkRank,
                                  ItemFormat{ItemFormat::Shape::Link, matchNexus, readNexus, nexusUrlPrefix},
                                  kWriter<writeNexus>};
constexpr Format kPuyopFormat{"puyop", translatable("puyop link"), kLinkRank,
                              ItemFormat{ItemFormat::Shape::Link, matchPuyop, readPuyop}, kWriter<writePuyop>};
constexpr Format kIshikawaFormat{"ishikawa", translatable("ishikawa link"), kLinkRank,
                                 ItemFormat{ItemFormat::Shape::Link, matchIshikawa, readIshikawa},
                                 kWriter<writeIshikawa>};

} // namespace pw::cascade
