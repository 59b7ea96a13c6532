// The objects that --json prints.
#include "core/collection/designing.h"
#include "core/collection/games.h"
#include "core/collection/jobs.h"

#include <nlohmann/json.hpp>

namespace pw {
namespace {

Json objectFor(const Puzzle& puzzle) {
    return {{"kind", puzzle.kind}, {"name", puzzle.name}};
}

template <typename Result>
std::string lineFor(const Puzzle& puzzle, Status status, const Result& result) {
    constexpr std::array<const char*, 3> kStatusNames{"solved", "unsolvable", "stopped"};
    Json object = objectFor(puzzle);
    object["status"] = kStatusNames[static_cast<std::size_t>(status)];
    gameOf(puzzle.kind).addFields(result, object);
    return toText(object) + '\n';
}

Json fieldsOf(const Puzzle& puzzle, const AnyValue& position) {
    Json object = objectFor(puzzle);
    object["notes"] = puzzle.notes;
    if (!puzzle.chapter.empty()) {
        object["chapter"] = puzzle.chapter;
    }
    gameOf(puzzle.kind).store(position, object);
    return object;
}

} // namespace

std::string identityOf(const Puzzle& puzzle) {
    static const std::map<std::string, std::vector<std::string>> kFields{
        {"chess", {"rules", "notation", "board", "to_move", "captures_made"}},
        {"maze", {"size", "entrance", "goal", "ties", "signs"}},
        {"cascade", {"rules", "hidden_rows", "colors", "grid", "size"}},
        {"nazo", {"grid", "steps", "goal", "attempt"}},
    };
    const Json stored = fieldsOf({puzzle.kind}, puzzle.position);
    const auto fields = kFields.find(puzzle.kind);
    if (fields == kFields.end()) {
        return toText(stored) + '\n';
    }
    Json kept{{"kind", puzzle.kind}, {"name", ""}, {"notes", ""}};
    for (const std::string& field : fields->second) {
        if (stored.contains(field)) {
            kept[field] = stored[field];
        }
    }
    return toText(kept) + '\n';
}

std::string toJsonLine(const Puzzle& puzzle) {
    return toText(fieldsOf(puzzle, puzzle.position)) + '\n';
}

std::string toJsonLine(const Puzzle& puzzle, const Suggestions& suggestions) {
    Json object = objectFor(puzzle);
    object["suggestions"] = Json::array();
    for (const Suggestion& one : suggestions.best) {
        object["suggestions"].push_back(
            {{"edit", one.edit}, {"outcome", one.outcome}, {"puzzle", fieldsOf(puzzle, one.position)}});
    }
    object["found"] = suggestions.found;
    object["exact"] = suggestions.exact;
    return toText(object) + '\n';
}

std::string toJsonLine(const Puzzle& puzzle, const Answer& answer) {
    return lineFor(puzzle, answer.status, answer);
}

std::string toJsonLine(const Puzzle& puzzle, const Analysis& analysis) {
    return lineFor(puzzle, analysis.summary.status, analysis);
}

std::string toJsonLine(const Puzzle& puzzle, const CheckResult& result) {
    Json object = objectFor(puzzle);
    object["verdict"] = nameOf(result.grade);
    const bool placed = result.grade == Grade::Wrong && result.line > 0;
    object["reason"] = placed ? msg("line {}: {}", result.line, result.reason) : result.reason;
    object["step"] = result.step ? Json(*result.step) : Json();
    object["line"] = result.line > 0 ? Json(result.line) : Json();
    object["expected"] = result.expected.text;
    object["exact_format"] = result.exactFormat;
    return toText(object) + '\n';
}

} // namespace pw
