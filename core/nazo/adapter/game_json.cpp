// Nazo Puyo in the native file and in --json output.
#include "core/common/messages.h"
#include "core/nazo/adapter/game.h"

#include <nlohmann/json.hpp>

namespace pw::nazo {
namespace {

Json toJson(const Line& line) {
    Json names = Json::array();
    for (const Placement placement : line) {
        names.push_back(toText(placement));
    }
    return names;
}

Field parseField(const std::vector<TextLine>& lines) {
    std::vector<std::string> rows;
    for (const TextLine& line : lines) {
        std::ranges::transform(line.text, std::back_inserter(rows.emplace_back()), upper);
        try {
            fieldFrom(rows);
        } catch (const Error& error) {
            throw Error(error.what(), line.start());
        }
    }
    return fieldFrom(rows);
}

Step parseStep(const Record& record, const Json& item) {
    if (const auto pair = pairFrom(item.is_string() ? item.get<std::string>() : "")) {
        return *pair;
    }
    const auto isCount = [](const Json& count) { return count.is_number_integer() && count >= 0 && count <= kRows; };
    if (!item.is_array() || item.size() != kColumns || !std::all_of(item.begin(), item.end(), isCount)) {
        throw record.expected("steps", msg("a pair such as \"RB\", or six counts of garbage from 0 to 13,"), &item);
    }
    return GarbageDrop{item.get<std::array<int, kColumns>>()};
}

std::vector<Step> parseSteps(Record& record) {
    std::vector<Step> steps;
    if (const Json* items = record.find("steps")) {
        if (!items->is_array() || items->size() > kMaxSteps) {
            throw record.expected("steps", msg("a list of at most {} steps", kMaxSteps));
        }
        for (const Json& item : *items) {
            steps.push_back(parseStep(record, item));
        }
    }
    return steps;
}

template <typename Value, std::size_t Count>
std::optional<Value> readChoice(Record& record, const std::string& key,
                                const std::array<std::string_view, Count>& names) {
    const std::optional<int> index = record.choice(key, {names.begin(), names.end()});
    return index ? std::optional(static_cast<Value>(*index)) : std::nullopt;
}

Goal parseGoal(Record& puzzle) {
    const Json* object = puzzle.find("goal");
    if (object == nullptr) {
        return {};
    }
    if (!object->is_object()) {
        throw puzzle.expected("goal", msg(R"(an object such as {{"kind": "chain", "number": 3}})"));
    }
    const Record::Places none;
    Record record(*object, puzzle.placeOf("goal"), none);
    Goal goal{.kind = readChoice<GoalKind>(record, "kind", kGoalKindNames),
              .clear = readChoice<BlockClass>(record, "clear", kClassNames)};
    const std::optional<int> number = record.number("number", 0, kMaxGoalNumber);
    if (goal.kind && !number) {
        throw record.expected("number", msg("the goal's number"));
    }
    goal.number = number.value_or(0);
    goal.color = readChoice<BlockClass>(record, "color", kClassNames).value_or(BlockClass::All);
    if (const Json* orMore = record.find("or_more")) {
        if (!orMore->is_boolean()) {
            throw record.expected("or_more", msg("true or false"));
        }
        goal.orMore = orMore->get<bool>();
    }
    if (const std::vector<std::string> unread = record.unreadKeys(); !unread.empty()) {
        throw Error(
            msg("expected kind, number, or_more, color or clear in \"goal\", but found {}", inQuotes(unread.front())),
            puzzle.placeOf("goal"));
    }
    if (goal != goal.normalized()) {
        throw goal.kind ? record.expected("color", msg("no class of blocks, for a goal of this kind,"))
                        : record.expected("kind", msg("the goal's kind"));
    }
    return goal;
}

Line parseAttempt(const std::vector<TextLine>& lines, std::size_t pairs) {
    Line attempt;
    for (const TextLine& line : lines) {
        const std::optional<Placement> placement = placementFrom(line.text);
        if (!placement || attempt.size() == pairs) {
            throw line.expected(placement ? msg("no more placements than pairs") : msg("a placement such as 3N or 43"),
                                line.text);
        }
        attempt.push_back(*placement);
    }
    return attempt;
}

Json toJson(const Goal& goal) {
    Json object = Json::object();
    if (goal.kind) {
        object["kind"] = kGoalKindNames[static_cast<int>(*goal.kind)];
        object["number"] = goal.number;
        object["or_more"] = goal.orMore;
        if (usesColor(*goal.kind)) {
            object["color"] = kClassNames[static_cast<int>(goal.color)];
        }
    }
    if (goal.clear) {
        object["clear"] = kClassNames[static_cast<int>(*goal.clear)];
    }
    return object;
}

} // namespace

Nazo NazoGame::loadPosition(Record& record) const {
    if (record.find("grid") == nullptr) {
        throw record.expected("grid", msg("a list of rows"));
    }
    Nazo nazo{record.lines("grid", parseField), parseSteps(record), parseGoal(record)};
    nazo.attempt = record.lines("attempt", [&](const auto& lines) { return parseAttempt(lines, nazo.pairs().size()); });
    return nazo;
}

void NazoGame::store(const Nazo& nazo, Json& object) const {
    object["grid"] = rowsOf(nazo.field);
    Json& steps = object["steps"] = Json::array();
    for (const Step& step : nazo.steps) {
        const auto* pair = std::get_if<Pair>(&step);
        steps.push_back(pair != nullptr ? Json(toText(*pair)) : Json(std::get<GarbageDrop>(step).counts));
    }
    if (!nazo.goal.empty()) {
        object["goal"] = toJson(nazo.goal);
    }
    if (Line attempt = nazo.attempt; !attempt.empty()) {
        attempt.resize(std::min(attempt.size(), nazo.pairs().size()));
        object["attempt"] = toJson(attempt);
    }
}

void NazoGame::addAnswerFields(const Answer& answer, Json& object) const {
    object["moves"] = answer.status == Status::Solved ? toJson(stepsOf(answer.timeline).line) : Json();
}

void NazoGame::addAnalysisFields(const Summary& /*summary*/, const SolutionSet& found, Json& object) const {
    object["solutions"] = found.solutions;
    object["exact"] = found.exact;
    object["winning_moves"] = toJson(found.winningMoves);
    object["all_moves_judged"] = found.finished;
    object["difficulty"] = found.difficulty ? Json(*found.difficulty) : Json();
    if (found.parting) {
        object["parting"] = {{"after", toJson(found.parting->shared)}, {"moves", toJson(found.parting->choices)}};
    }
}

} // namespace pw::nazo
