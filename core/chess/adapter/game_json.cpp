// Chess in the native file and in --json output.
#include "core/chess/adapter/game.h"
#include "core/chess/formats/formats.h"

#include <nlohmann/json.hpp>

namespace pw::chess {
namespace {

constexpr std::array<const char*, 2> kNotationNames{"algebraic", "contest"};
constexpr std::array<const char*, 2> kSideNames{"white", "black"};

Json capturesJson(const Line& captures) {
    Json moves = Json::array();
    for (const Capture& capture : captures) {
        moves.push_back({{"piece", std::string(1, letterOf(capture.piece))},
                         {"from", toJson(capture.from)},
                         {"to", toJson(capture.to)}});
    }
    return moves;
}

void loadCapturesMade(Record& record, Board& board) {
    const std::string key = "captures_made";
    const Json* list = record.find(key);
    if (list == nullptr) {
        return;
    }
    if (!list->is_array()) {
        throw record.expected(key, msg("a list"));
    }
    for (const Json& entry : *list) {
        const Piece* piece = board.at(record.cellIn(key, entry, board.size, 3));
        if (piece == nullptr || !entry[2].is_number_unsigned() || entry[2] > kSoloCaptures) {
            throw record.expected(key, msg("the square of a piece and a count from 0 to 2"), &entry);
        }
        board.place({piece->square, piece->type, piece->side, entry[2].get<int>()});
    }
}

} // namespace

Board ChessGame::loadPosition(Record& record) const {
    if (record.find("board") == nullptr) {
        throw record.expected("board", msg("a list of rows"));
    }
    Board board = record.lines("board", [](const Rows& rows) { return rows.empty() ? Board() : boardFrom(rows); });
    board.rules = static_cast<Rules>(record.choice("rules", {kRuleNames.begin(), kRuleNames.end()}).value_or(0));
    board.notation =
        static_cast<Notation>(record.choice("notation", {kNotationNames.begin(), kNotationNames.end()}).value_or(0));
    board.toMove = static_cast<Side>(record.choice("to_move", {kSideNames.begin(), kSideNames.end()}).value_or(0));
    loadCapturesMade(record, board);
    return board;
}

void ChessGame::store(const Board& board, Json& object) const {
    object["rules"] = kRuleNames[static_cast<std::size_t>(board.rules)];
    object["notation"] = kNotationNames[static_cast<std::size_t>(board.notation)];
    object["board"] = rowsOf(board);
    if (board.toMove != Side::White) {
        object["to_move"] = kSideNames[static_cast<std::size_t>(board.toMove)];
    }
    for (const Piece& piece : board.pieces) {
        if (piece.capturesMade > 0) {
            object["captures_made"].push_back({piece.square.row, piece.square.column, piece.capturesMade});
        }
    }
}

void ChessGame::addAnswerFields(const Answer& answer, Json& object) const {
    object["moves"] = answer.status == Status::Solved ? capturesJson(stepsOf(answer.timeline)) : Json();
}

void ChessGame::addAnalysisFields(const Summary& /*summary*/, const Study& found, Json& object) const {
    object["solutions"] = found.solutions;
    object["sequences"] = found.sequences;
    object["exact"] = found.exact;
    object["winning_moves"] = capturesJson(found.winningMoves);
    object["all_moves_judged"] = found.allMovesJudged;
    object["difficulty"] = found.difficulty ? Json(*found.difficulty) : Json();
    object["difficulty_estimated"] = found.difficultyEstimated;
    if (found.status == Status::Unsolvable) {
        object["best_line"] = capturesJson(found.bestLine);
        object["best_line_proven"] = found.bestLineProven;
    }
}

} // namespace pw::chess
