// The links that Nazo Puyo puzzles are shared as. They are decoded as text; nothing is fetched.
#pragma once

#include "core/blocks/links.h"
#include "core/game/format.h"
#include "core/nazo/nazo.h"

namespace pw::nazo {

/// A link's steps and placements, taken one at a time.
class StepReader {
public:
    StepReader(const TextLine& line, Nazo& nazo) : line_(line), nazo_(nazo) {}

    /// `text` is the step's code, for an Error to point at.
    void add(Pair pair, std::optional<Placement> placement, std::string_view text);
    void add(const GarbageDrop& drop, std::string_view text);
    /// The code of the first placement that was left out, because an earlier pair has none.
    std::optional<std::string_view> firstIgnoredPlacement() const { return firstIgnored_; }

private:
    void makeRoom(std::string_view text) const;

    const TextLine& line_;
    Nazo& nazo_;
    bool unplaced_ = false;
    std::optional<std::string_view> firstIgnored_;
};

/// What reading any of the links gives.
struct ParsedLink {
    Nazo nazo;
    std::optional<std::string_view> ignoredPlacement;
};

/// The digits of a link's steps, two to each.
std::vector<std::array<blocks::Digit, 2>> parseStepDigits(const TextLine& line, std::string_view code,
                                                          std::string_view digits);
/// Each step, with its placement in the puzzle's attempt if it has one.
std::vector<std::pair<Step, std::optional<Placement>>> placedSteps(const Nazo& nazo);
blocks::FieldRows linkRowsOf(const Field& field);

// A reader is given a link that its site claims. Readers and writers throw Error.
FormatMatch matchIshikawa(std::string_view link, std::string_view line);
std::optional<std::string_view> ishikawaUrlPrefix(std::string_view code);
ParsedLink readIshikawa(const TextLine& line, std::string_view link);
std::string writeIshikawa(const Nazo& nazo, WriteContext& context);

FormatMatch matchPon2(std::string_view link, std::string_view line);
std::optional<std::string_view> pon2UrlPrefix(std::string_view code);
ParsedLink readPon2(const TextLine& line, std::string_view link);
std::string writePon2(const Nazo& nazo, WriteContext& context);

FormatMatch matchPuyop(std::string_view link, std::string_view line);
ParsedLink readPuyop(const TextLine& line, std::string_view link);
std::string writePuyop(const Nazo& nazo, WriteContext& context);

std::span<const Format> linkFormats();
/// The puzzle of the first link on a line, if it has one. Throws Error for a bad link.
std::optional<Nazo> linkIn(const TextLine& line);

} // namespace pw::nazo
