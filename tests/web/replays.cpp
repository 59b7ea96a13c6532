// Prints seeded random games as the library plays them, for the browser tests to replay with the page's rules.
#include "core/cascade/field.h"
#include "core/chess/board.h"
#include "core/collection/play_state.h"
#include "core/common/error.h"
#include "core/common/random.h"
#include "core/maze/maze.h"
#include "core/nazo/nazo.h"
#include "ui/board/game/game_ui.h"
#include "ui/board/game/web_board.h"

#include <QGuiApplication>
#include <QJsonDocument>

#include <iostream>

namespace {

using namespace pw;
using namespace std::literals;

Cell cellIn(Random& random, Size size) {
    return {random.between(1, size.rows), random.between(1, size.columns)};
}

Puzzle randomChess(Random& random) {
    chess::Board board{.size = {random.between(2, 6), random.between(2, 6)}};
    board.rules = static_cast<chess::Rules>(random.between(0, 2));
    board.toMove = static_cast<chess::Side>(random.between(0, 1));
    for (int count = random.between(2, 12); count > 0; --count) {
        board.place({cellIn(random, board.size), static_cast<chess::PieceType>(random.between(0, 5)),
                     static_cast<chess::Side>(random.between(0, 1)), std::max(0, random.between(-3, 2))});
    }
    return {"chess", AnyValue::of(board)};
}

Puzzle randomMaze(Random& random) {
    const Size size{random.between(2, 6), random.between(2, 6)};
    maze::Maze maze{{size, 0}, maze::State{{2, 1}, maze::kHeadings[random.between(0, 1)]}, cellIn(random, size)};
    for (int count = size.cells() * 2; count > 0; --count) {
        maze.signs.set(cellIn(random, size),
                       static_cast<maze::Signs>(random.between(0, 4095) | random.between(0, 4095)));
    }
    return {"maze", AnyValue::of(maze)};
}

Puzzle randomCascade(Random& random) {
    cascade::Field field{.size = {random.between(3, 14), random.between(2, 7)}, .rules = cascade::kPuyoRules};
    if (const int shape = random.between(0, 3); shape < 3) {
        field.rules = {static_cast<cascade::Shape>(shape), shape == 2 ? 4 : random.between(2, 5)};
        field.hiddenRows = std::max(0, random.between(-2, 2));
    }
    std::vector<std::string> rows(field.size.rows, std::string(field.size.columns, '.'));
    for (std::string& row : rows) {
        std::ranges::generate(row, [&] { return random.pick("RRRRGGGBO#."sv); });
    }
    field.blocks = cascade::blocksFrom(rows);
    return {"cascade", AnyValue::of(field)};
}

Puzzle randomNazo(Random& random) {
    nazo::Nazo puzzle;
    const bool tall = random.between(0, 2) == 0;
    const std::string_view blocks = tall ? "RGBYP#H#H#H#H#H#H" : "RRRGGGBBY#H.";
    for (int column = 1; column <= nazo::kColumns; ++column) {
        for (int row = tall ? random.between(9, column == 3 ? 11 : 13) : random.between(0, 7); row > 0; --row) {
            puzzle.field.set({row, column}, random.pick(blocks));
        }
    }
    for (int step = random.between(1, 8); step > 0; --step) {
        nazo::GarbageDrop drop;
        std::ranges::generate(drop.counts, [&] { return random.between(0, 2); });
        const nazo::Pair pair{random.pick("RRGGB"sv), random.pick("RRGGB"sv)};
        puzzle.steps.push_back(random.between(0, 6) == 0 ? nazo::Step(drop) : pair);
    }
    const auto anyClass = [&] { return static_cast<nazo::BlockClass>(random.between(0, 5)); };
    const int kind = random.between(0, 7);
    if (kind < 7) {
        const std::array highest{3, 2, 8, 2, 6, 3, 12};
        puzzle.goal = {static_cast<nazo::GoalKind>(kind), random.between(0, highest[kind]), random.between(0, 1) == 0,
                       anyClass()};
    }
    if (kind == 7 || random.between(0, 4) == 0) {
        puzzle.goal.clear = anyClass();
    }
    puzzle.goal = puzzle.goal.normalized();
    return {"nazo", AnyValue::of(puzzle)};
}

/// Throws Error for a puzzle that cannot be played.
QJsonObject randomGameOf(const Puzzle& puzzle, Random& random, ui::Artwork& artwork) {
    constexpr int kMostTurns = 40;
    const ui::GameUi& game = ui::uiOf(puzzle.kind);
    PlayState state = PlayState::begin(puzzle);
    const ui::WebBoard board = game.webBoard({puzzle, state.status().timeline}, artwork);
    QJsonArray turns;
    QJsonArray moves;
    while (turns.size() < kMostTurns) {
        const PlayStatusOf<AnyMove> status = state.status();
        QJsonArray legal;
        for (const AnyMove& move : status.legal) {
            legal.append(move.text().c_str());
        }
        const ui::Scene scene{puzzle, status.timeline, static_cast<double>(status.timeline.steps)};
        turns.append(QJsonObject{{"key", game.webKey(scene)}, {"legal", legal}, {"won", status.won}});
        if (status.legal.empty() || turns.size() == kMostTurns) {
            break;
        }
        state.moves.push_back(random.pick(status.legal));
        moves.append(state.moves.back().text().c_str());
    }
    return {{"kind", puzzle.kind.c_str()},
            {"rows", board.shape.size.rows},
            {"columns", board.shape.size.columns},
            {"data", board.data},
            {"moves", moves},
            {"turns", turns}};
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    Random random(1);
    ui::Artwork artwork;
    for (const auto& [make, count] :
         {std::pair(&randomChess, 400), {&randomMaze, 150}, {&randomCascade, 400}, {&randomNazo, 1500}}) {
        for (int made = 0; made < count;) {
            try {
                std::cout << QJsonDocument(randomGameOf(make(random), random, artwork))
                                 .toJson(QJsonDocument::Compact)
                                 .toStdString()
                          << '\n';
                ++made;
            } catch (const Error&) {
                continue;
            }
        }
    }
}
