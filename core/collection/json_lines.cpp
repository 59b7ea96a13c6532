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

Json objectFor(const Puzzle& puzzle, Status status) {
    constexpr std::array<const char*, 3> kStatusNames{"solved", "unsolvable", "stopped"};
    Json object = objectFor(puzzle);
    object["status"] = kStatusNames[static_cast<std::size_t>(status)];
    return object;
}

template <typename Result>
std::string lineFor(const Puzzle& puzzle, Status status, const Result& result) {
    Json object = objectFor(puzzle, status);
    gameOf(puzzle.kind).addFields(result, object);
    return toText(object) + '\n';
}

Json fieldsOf(const Reason& reason) {
    const auto pairOf = [](Cell cell) { return Json::array({cell.row, cell.column}); };
    Json object{{"text", reason.text}, {"rule", reason.rule}, {"cells", Json::array()}};
    std::ranges::transform(reason.marks.cells, std::back_inserter(object["cells"]), pairOf);
    for (const MarkedMove& move : reason.marks.moves) {
        if (move.kind == MarkedMove::Kind::Always || move.kind == MarkedMove::Kind::Never) {
            object[move.kind == MarkedMove::Kind::Always ? "always" : "never"].push_back(
                {{"from", pairOf(move.from)}, {"to", pairOf(move.to)}});
        }
    }
    if (reason.lastStep > 0) {
        object["step"] = reason.lastStep;
    }
    return object;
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

std::string toJsonLine(const Puzzle& puzzle, const Explanation& explanation) {
    Json object = objectFor(puzzle, explanation.status);
    object["reasons"] = Json::array();
    for (const Reason& reason : explanation.reasons) {
        object["reasons"].push_back(fieldsOf(reason));
    }
    return toText(object) + '\n';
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
