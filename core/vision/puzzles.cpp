#include "core/vision/puzzles.h"

#include "core/cascade/field.h"
#include "core/chess/board.h"
#include "core/chess/solver.h"
#include "core/collection/jobs.h"
#include "core/common/messages.h"
#include "core/maze/maze.h"
#include "core/nazo/nazo.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace pw::vision {
namespace {

constexpr Control::Seconds kRulesPatience{0.3};

std::vector<std::string> rowsOf(const Scan& scan) {
    std::vector<std::string> rows(scan.frame.size.rows);
    for (int index = 0; index < std::ssize(scan.cells); ++index) {
        rows[index / scan.frame.size.columns] += scan.cells[index].content;
    }
    return rows;
}

chess::Board boardOf(const Scan& scan, const std::string& rules) {
    chess::Board board{.size = scan.frame.size};
    board.rules = rules == "solo" ? chess::Rules::Solo : rules == "melee" ? chess::Rules::Melee : chess::Rules::Classic;
    for (int index = 0; index < std::ssize(scan.cells); ++index) {
        const char letter = scan.cells[index].content;
        if (const std::optional<chess::PieceType> type = chess::pieceTypeOf(letter)) {
            const bool dark = letter != chess::letterOf(*type);
            const bool spent = dark && board.rules == chess::Rules::Solo;
            board.place({cellOf(scan, chess::kKind, index), *type,
                         dark && !spent ? chess::Side::Black : chess::Side::White, spent ? chess::kSoloCaptures : 0});
        }
    }
    return board;
}

AnyValue positionOf(const Scan& scan, std::string_view kind, const std::string& rules) {
    const Size size = scan.frame.size;
    if (kind == chess::kKind) {
        return AnyValue::of(boardOf(scan, rules));
    }
    if (kind == nazo::kKind) {
        return AnyValue::of(nazo::Nazo{.field = nazo::fieldFrom(rowsOf(scan))});
    }
    if (kind == cascade::kKind) {
        return AnyValue::of(cascade::Field{.size = size,
                                           .rules = cascade::rulesNamed(rules).value_or(cascade::Rules()),
                                           .blocks = cascade::blocksFrom(rowsOf(scan))});
    }
    return AnyValue::of(maze::Maze{.signs = {size, 0}});
}

} // namespace

bool isReadable(std::string_view kind) {
    return kind == chess::kKind || kind == cascade::kKind || kind == nazo::kKind;
}

Request requestFor(const ReadOptions& options) {
    const std::optional<std::string> rules = options.values.text("rules");
    Request request{.puyo = rules == "puyo" || options.kind == nazo::kKind, .sidesMatter = rules != "classic"};
    if (options.kind) {
        request.subject = options.kind == chess::kKind ? Subject::Board : Subject::Field;
    } else if (rules) {
        request.subject = cascade::rulesNamed(*rules) ? Subject::Field : Subject::Board;
    }
    return request;
}

std::string_view usualKind(Subject subject) {
    return subject == Subject::Board ? chess::kKind : cascade::kKind;
}

std::string likelyRules(const Scan& scan, const Control& control) {
    const auto count = [&](std::string_view letters) {
        return std::ranges::count_if(
            scan.cells, [&](ScannedCell cell) { return letters.find(cell.content) != std::string_view::npos; });
    };
    if (scan.subject == Subject::Field) {
        const Size size = scan.frame.size;
        const bool fits = size.columns <= kPuyoSize.columns && size.rows <= kPuyoSize.rows;
        return nameOf(fits && count(kColors.substr(kPuyoColors)) == 0 ? cascade::kPuyoRules : cascade::Rules());
    }
    const auto light = count(kPieces.substr(0, chess::kPieceTypes));
    const auto dark = count(kPieces.substr(chess::kPieceTypes));
    const bool twoSides = light > 0 && dark > 0 && std::abs(light - dark) <= 1;
    const std::string byLooks = twoSides ? "melee" : scan.frame.size == Size{8, 8} && light > 0 ? "solo" : "classic";
    // A published puzzle has a solution, and the classic rules allow every capture that the others do.
    const auto statusUnder = [&](const std::string& rules) {
        return chess::solve(boardOf(scan, rules), chess::Wanted::Any, control.quiet().within(kRulesPatience)).status;
    };
    const bool onlyClassic = light + dark > 0 && light + dark <= chess::kMaxPieces &&
                             statusUnder(byLooks) == Status::Unsolvable && statusUnder("classic") == Status::Solved;
    return onlyClassic ? "classic" : byLooks;
}

std::string contentsFor(const ReadOptions& options) {
    const Request request = requestFor(options);
    return kEmpty + (request.subject == Subject::Board
                         ? std::string(kPieces)
                         : std::string(kColors.substr(0, request.puyo ? kPuyoColors : kColors.size())) + kGarbage);
}

Puzzle puzzleOf(const Scan& scan, const ReadOptions& options) {
    const std::string kind = options.kind.value_or(std::string(usualKind(scan.subject)));
    const Puzzle drawn{kind, positionOf(scan, kind, options.values.text("rules").value_or(""))};
    // Reading it back applies the other options, and the limits that a file's puzzles have.
    const Reading reading = read(write({&drawn, 1}, kNativeFormat).text, {.values = options.values});
    if (!reading.problems.empty()) {
        throw Error(reading.problems.front().message);
    }
    requireFit(reading.puzzles, options);
    return reading.puzzles.front();
}

Cell cellOf(const Scan& scan, std::string_view kind, int index) {
    const Size size = scan.frame.size;
    const int fromTop = index / size.columns;
    const bool rowOneAtBottom = kind == chess::kKind || kind == nazo::kKind;
    return {rowOneAtBottom ? size.rows - fromTop : fromTop + 1, index % size.columns + 1};
}

std::vector<Cell> doubtfulCells(const Scan& scan, std::string_view kind) {
    std::vector<Cell> cells;
    for (int index = 0; index < std::ssize(scan.cells); ++index) {
        if (scan.cells[index].doubtful || scan.frameDoubt != FrameDoubt::None) {
            cells.push_back(cellOf(scan, kind, index));
        }
    }
    return cells;
}

std::string toJsonLine(const Puzzle& puzzle, const Scan& scan) {
    using Json = nlohmann::ordered_json;
    Json object = Json::parse(pw::toJsonLine(puzzle));
    const auto [left, right] = std::ranges::minmax(scan.frame.corners, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(scan.frame.corners, {}, &Point::y);
    object["frame"] = scan.cells.empty() ? Json()
                                         : Json{std::lround(left.x), std::lround(top.y), std::lround(right.x - left.x),
                                                std::lround(bottom.y - top.y)};
    object["doubtful"] = Json::array();
    for (const Cell cell : doubtfulCells(scan, puzzle.kind)) {
        object["doubtful"].push_back({cell.row, cell.column});
    }
    return object.dump() + '\n';
}

std::string textForPicture(const Puzzle& puzzle) {
    Puzzle carried{puzzle.kind, puzzle.position, puzzle.name};
    if (const auto* linked = puzzle.position.find<nazo::Nazo>()) { // A link's placements may be the solution.
        carried.position = AnyValue::of(nazo::Nazo{linked->field, linked->steps, linked->goal});
    }
    return write({&carried, 1}, kNativeFormat).text;
}

} // namespace pw::vision
