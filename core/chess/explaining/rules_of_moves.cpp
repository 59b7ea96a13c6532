// The rules about which piece can get where.
#include "core/chess/explaining/deduction.h"

namespace pw::chess::reasoning {

Set Deduction::reachOf(int piece, Set from, bool forward) const {
    for (Set before = 0; before != from;) {
        before = from;
        const Survey next = survey(endings_->byPiece[piece], [&](const Ending& ending) {
            return has(before, forward ? ending.square : ending.target);
        });
        from |= forward ? next.targets : next.squares;
    }
    return from;
}

void Deduction::strikeUnreached(int piece) {
    const List& captures = endings_->byPiece[piece];
    const bool solo = endings_->board.rules == Rules::Solo;
    // Under solo, a piece leaves only its own square and the next.
    const Set reached = solo ? survey(captures, std::mem_fn(&Ending::byOwnPiece)).targets | only(piece)
                             : reachOf(piece, only(piece), true);
    forEachMember(survey(captures, anyEnding).squares & ~only(piece), [&](int square) {
        const auto leaves = [=](const Ending& ending) { return ending.piece == piece; };
        const auto enters = [=](const Ending& ending) { return leaves(ending) && (!solo || ending.byOwnPiece()); };
        if (!has(reached, square)) {
            const Set cutOff = solo ? only(square) : reachOf(piece, only(square), false);
            strike(endings_->of[square], leaves, whyNot(captures, [&](const Ending& ending) {
                       return enters(ending) && has(cutOff, ending.target) && !has(cutOff, ending.square);
                   }));
        } else if (const int source = soleMemberOf(survey(endings_->into[square], enters).squares); source != kNone) {
            // The square that it came from is empty.
            strike(
                endings_->of[square], [&](const Ending& ending) { return leaves(ending) && ending.target == source; },
                whyNot(endings_->into[square], enters));
        }
    });
    // The last piece has moved, so the game does not end on a square that nothing reaches.
    if (const int square = piece; !any(endings_->into[square], anyEnding)) {
        strike(endings_->of[square], std::mem_fn(&Ending::endsGame), whyNot(endings_->into[square], anyEnding));
    }
}

/// Under melee, a piece captures on a square of its own side only after an enemy has.
void Deduction::strikeOwnSide(int square) {
    const Board& board = endings_->board;
    if (board.rules != Rules::Melee) {
        return;
    }
    const List& captures = endings_->into[square];
    const auto byEnemy = [&](const Ending& ending) {
        return board.pieces[ending.piece].side != board.pieces[square].side;
    };
    const Set sources = survey(captures, byEnemy).squares;
    strike(
        captures, [&](const Ending& ending) { return !byEnemy(ending) && (sources & ~only(ending.square)) == 0; },
        whyNot(captures, byEnemy));
}

void Deduction::settleVisit(int piece, int square, const Premises& why) {
    facts_.squares[square].visitor = {piece, why};
    strike(endings_->of[piece], std::not_fn(std::mem_fn(&Ending::byOwnPiece)), why);
    strike(endings_->into[piece], anyEnding, why);
    const Set onTheWay = reachOf(piece, only(square), false);
    const Premises whyNoOtherWay = whyNot(endings_->byPiece[piece], [&](const Ending& ending) {
        return has(onTheWay, ending.target) && !has(onTheWay, ending.square);
    });
    strike(
        endings_->of[piece], [&](const Ending& ending) { return !has(onTheWay, ending.target); }, why | whyNoOtherWay);
}

bool Deduction::findVisitor(int square, bool onlyContradictions) {
    const List& exits = endings_->of[square];
    const List& captures = endings_->into[square];
    const auto byOwnPiece = std::mem_fn(&Ending::byOwnPiece);
    if (any(exits, byOwnPiece)) {
        return false;
    }
    const Survey leaving = survey(exits, anyEnding);
    for (const Step::Rule rule : {Step::Rule::Visitor, Step::Rule::Carrier}) {
        const bool carries = rule == Step::Rule::Carrier;
        const auto serves = [&](const Ending& ending) { return !carries || has(leaving.pieces, ending.piece); };
        const Survey ways = survey(captures, serves);
        const int piece = soleMemberOf(ways.pieces);
        const int source = soleMemberOf(ways.squares);
        const auto isOtherExit = [&](const Ending& ending) { return ending.target != square || !serves(ending); };
        const bool fails = ways.squares == 0;
        const bool news = source != kNone
                              ? facts_.squares[source].exit.value == kNone || any(endings_->of[source], isOtherExit)
                              : piece != kNone && facts_.squares[square].visitor.value != piece;
        if ((carries && has(leaving.targets, square)) || !(fails || (news && !onlyContradictions))) {
            continue;
        }
        const auto isOtherWay = [&](const Ending& ending) {
            return fails || (piece != kNone && ending.piece != piece) || (source != kNone && ending.square != source);
        };
        const Premises whyCaptured = whyNot(exits, byOwnPiece);
        Premises why = whyCaptured | whyNot(captures, isOtherWay);
        if (carries) {
            const Set stuck = survey(captures, std::not_fn(serves)).pieces;
            why |= whyNot(exits, [&](const Ending& ending) { return ending.endsGame() || has(stuck, ending.piece); });
        }
        const Step::Need need = whyCaptured.none()                ? Step::Need::NeverCaptures
                                : facts_.squares[square].captured ? Step::Need::Known
                                                                  : Step::Need::NoCaptureLeft;
        why =
            say({.rule = rule, .square = square, .source = source, .piece = piece, .need = need, .fails = fails}, why);
        facts_.squares[square].captured = true;
        if (source != kNone) {
            strike(endings_->of[source], isOtherExit, why);
            settleCapture(source, square, why);
        }
        if (piece != kNone) {
            settleVisit(piece, square, why);
        }
        return true;
    }
    return false;
}

bool Deduction::findWayIn(int square) {
    const Known visitor = facts_.squares[square].visitor;
    if (visitor.value == kNone) {
        return false;
    }
    const auto enters = [&](const Ending& ending) { return ending.piece == visitor.value && ending.target == square; };
    const Set sources = survey(endings_->into[square], enters).squares;
    const int source = soleMemberOf(sources);
    if (sources != 0 && (source == kNone || !any(endings_->of[source], std::not_fn(enters)))) {
        return false;
    }
    const Premises why = say(
        {.rule = Step::Rule::WayIn, .square = square, .source = source, .piece = visitor.value, .fails = sources == 0},
        visitor.why | whyNot(endings_->into[square], enters));
    if (source != kNone) {
        strike(endings_->of[source], std::not_fn(enters), why);
        settleCapture(source, square, why);
    }
    return true;
}

bool Deduction::findOwnPiece(int square) {
    const auto byAnother = std::not_fn(std::mem_fn(&Ending::byOwnPiece));
    if (any(endings_->of[square], byAnother) || !any(endings_->into[square], anyEnding)) {
        return false;
    }
    strike(endings_->into[square], anyEnding,
           say({Step::Rule::OwnPiece, square}, whyNot(endings_->of[square], byAnother)));
    return true;
}

bool Deduction::findOnlyExit(int square) {
    const List& exits = endings_->of[square];
    const Survey leaving = survey(exits, anyEnding);
    const int target = soleMemberOf(leaving.targets);
    if (target == kNone || target == square || facts_.squares[square].exit.value != kNone) {
        return false;
    }
    const Premises why = whyNot(exits, [target](const Ending& ending) { return ending.target != target; });
    // The piece is named only if that needs no more steps.
    const int piece = whyNot(exits, anyEnding) == why ? soleMemberOf(leaving.pieces) : kNone;
    settleCapture(square, target, say({Step::Rule::OnlyExit, target, square, piece}, why));
    return true;
}

} // namespace pw::chess::reasoning
