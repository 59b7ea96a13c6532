// Cascades in the native file and in --json output.
#include "core/cascade/adapter/game.h"
#include "core/common/messages.h"

#include <nlohmann/json.hpp>

namespace pw::cascade {
namespace {

void addRun(const Run& run, Json& object) {
    const Chain& chain = *run.chain;
    Json cleared = Json::array();
    for (const Step& step : chain.steps) {
        cleared.push_back(step.cleared);
    }
    const auto ifKnown = [&](Json value) { return isStoppedReplay(run) ? Json() : std::move(value); };
    object["steps"] = ifKnown(chain.length());
    object["cleared"] = ifKnown(std::move(cleared));
    object["grid"] = rowsOf(chain.start);
    object["final"] = ifKnown(rowsOf(chain.after(chain.length())));
    if (run.scored) {
        object["score"] = ifKnown(totalsOf(chain).score);
    }
    if (run.built) {
        object["bound"] = run.bound;
        object["optimal"] = chain.length() == run.bound;
    }
}

} // namespace

Field CascadeGame::loadPosition(Record& record) const {
    Field field;
    const std::optional<Size> size = record.size("size", kMaxSide);
    field.blocks = record.lines(
        "grid", [](const Rows& rows) { return rows.empty() ? std::nullopt : std::optional(readBlocks(rows)); });
    if (!size && !field.blocks) {
        throw record.expected("grid", msg("a list of rows (or else a \"size\")"));
    }
    field.size = field.blocks ? field.blocks->size() : *size;
    if (size && size != field.size) {
        throw record.expected("size", msg("the grid's own size, {},", toText(field.size)));
    }
    std::vector<std::string> ruleNames;
    std::ranges::transform(allRules(), std::back_inserter(ruleNames), nameOf);
    if (const std::optional<int> index = record.choice("rules", ruleNames)) {
        field.rules = allRules()[*index];
    }
    field.hiddenRows = record.number("hidden_rows", 0, kMaxSide);
    field.colors =
        record.number("colors", 1, static_cast<int>(alphabetOf(field.blocks ? Rules() : field.rules).size()));
    return field;
}

void CascadeGame::store(const Field& field, Json& object) const {
    object["rules"] = nameOf(field.rules);
    if (field.hiddenRows) {
        object["hidden_rows"] = *field.hiddenRows;
    }
    if (field.colors) {
        object["colors"] = *field.colors;
    }
    if (field.blocks) {
        object["grid"] = rowsOf(*field.blocks);
    } else {
        object["size"] = {field.size.rows, field.size.columns};
    }
}

void CascadeGame::addAnswerFields(const Answer& answer, Json& object) const {
    addRun(stepsOf(answer.timeline), object);
}

void CascadeGame::addAnalysisFields(const Summary& /*summary*/, const Run& run, Json& object) const {
    addRun(run, object);
}

} // namespace pw::cascade
