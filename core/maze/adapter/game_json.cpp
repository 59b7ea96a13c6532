// Mazes in the native file and in --json output.
#include "core/maze/adapter/game.h"

#include <nlohmann/json.hpp>

namespace pw::maze {
namespace {

template <typename Value>
Json orNull(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

} // namespace

Maze MazeGame::loadPosition(Record& record) const {
    const std::optional<Size> size = record.size("size", kMaxSide);
    if (!size) {
        throw record.expected("size", msg("the rows and columns"));
    }
    Maze maze{record.lines("signs", [&](const std::vector<TextLine>& lines) {
        SignSheet sheet(*size);
        for (const TextLine& line : lines) {
            sheet.read(line, false);
        }
        return sheet.finish(*size);
    })};
    if (const Json* entrance = record.find("entrance")) {
        const Cell cell = record.cellIn("entrance", *entrance, *size, 3);
        const auto heading = parseHeading(entrance->back().is_string() ? entrance->back().get<std::string>() : "");
        if (!heading) {
            throw record.expected("entrance", msg("a heading (N, E, S or W)"), &entrance->back());
        }
        maze.entrance = State{cell, *heading};
    }
    if (const Json* goal = record.find("goal")) {
        maze.goal = record.cellIn("goal", *goal, *size, 2);
    }
    const std::optional<Ties> ties = tiesNamed(record.text("ties").value_or(nameOf(kDefaultTies)));
    if (!ties) {
        throw record.expected("ties", msg("the letters L, F and R in some order"));
    }
    maze.ties = *ties;
    return maze;
}

void MazeGame::store(const Maze& maze, Json& object) const {
    object["size"] = {maze.size().rows, maze.size().columns};
    object["entrance"] = maze.entrance ? toJson(maze.entrance->cell) : Json();
    if (maze.entrance) {
        object["entrance"].push_back(kHeadingLetters.substr(static_cast<std::size_t>(maze.entrance->heading), 1));
    }
    object["goal"] = maze.goal ? toJson(*maze.goal) : Json();
    if (maze.ties != kDefaultTies) {
        object["ties"] = nameOf(maze.ties);
    }
    Json& signs = object["signs"] = Json::array();
    forEachSignLine(maze, [&signs](const std::string& line) { signs.push_back(line); });
}

void MazeGame::addAnswerFields(const Answer& answer, Json& object) const {
    Json& route = object["route"]; // Null, until a cell is added.
    if (answer.status == Status::Solved) {
        std::ranges::transform(stepsOf(answer.timeline), std::back_inserter(route), toJson);
    }
}

void MazeGame::addAnalysisFields(const Summary& summary, const Study& found, Json& object) const {
    object["moves"] = found.status == Status::Solved ? Json(summary.length) : Json();
    object["shortest_routes"] = found.shortestRoutes;
    object["exact"] = found.exact();
    object["difficulty"] = orNull(found.difficulty);
    if (found.status != Status::Stopped) {
        object["black_holes"] = found.blackHoles;
        object["white_holes"] = found.whiteHoles;
        object["forward_decisions"] = found.forwardDecisions;
        object["backward_decisions"] = found.backwardDecisions;
        object["forced_from_goal"] = found.forcedFromGoal;
        object["wrong_turn_cost"] = orNull(found.wrongTurnCost);
        object["repairs"] = found.repairCount;
    }
}

} // namespace pw::maze
