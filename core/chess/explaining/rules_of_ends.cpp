// The rules about where the game can end: captures must lead there from every square.
#include "core/chess/explaining/deduction.h"

namespace pw::chess::reasoning {

bool Deduction::findClosedSet() {
    const int count = endings_->squares;
    std::vector<Set> leadsTo(count);
    for (int square = 0; square < count; ++square) {
        leadsTo[square] = survey(endings_->of[square], anyEnding).targets | only(square);
    }
    for (int via = 0; via < count; ++via) {
        for (Set& squares : leadsTo) {
            squares |= has(squares, via) ? leadsTo[via] : 0;
        }
    }
    std::ranges::sort(leadsTo);
    leadsTo.erase(std::unique(leadsTo.begin(), leadsTo.end()), leadsTo.end());
    const Set ends = survey(endings_->gameEnds, anyEnding).squares;
    const auto whyClosed = [&](Set closed) {
        Premises why;
        forEachMember(closed, [&](int square) {
            why |= whyNot(endings_->of[square], [closed](const Ending& ending) { return !has(closed, ending.target); });
        });
        return why;
    };

    // A contradiction is best, then what rests on the fewest steps, and then the fewest squares.
    std::optional<Step> best;
    const auto offer = [&](const Step& step) {
        const auto costOf = [](const Step& one) {
            return std::tuple(!one.fails, one.premises.count(), std::popcount(one.these | one.those));
        };
        best = best && costOf(*best) <= costOf(step) ? best : step;
    };
    for (const Set closed : leadsTo) {
        if ((closed & ends) == 0) {
            const auto isInside = [closed](const Ending& ending) { return has(closed, ending.square); };
            offer({.rule = Step::Rule::Closed,
                   .these = closed,
                   .fails = true,
                   .premises = whyClosed(closed) | whyNot(endings_->gameEnds, isInside)});
        } else if ((ends & ~closed) != 0) {
            offer({.rule = Step::Rule::Closed, .these = closed, .premises = whyClosed(closed)});
        }
        for (const Set other : leadsTo) {
            if (closed < other && (closed & other) == 0) {
                offer({.rule = Step::Rule::TwoClosed,
                       .these = closed,
                       .those = other,
                       .fails = true,
                       .premises = whyClosed(closed) | whyClosed(other)});
            }
        }
    }
    if (!best) {
        return false;
    }
    const Set closed = best->these;
    strike(
        endings_->gameEnds, [closed](const Ending& ending) { return !has(closed, ending.square); },
        say(*best, best->premises));
    if (const int end = soleMemberOf(closed); end != kNone) {
        facts_.squares[end].captured = true;
    }
    return true;
}

bool Deduction::findKingsEnd(int square) {
    if (endings_->board.rules != Rules::Solo || endings_->board.pieces[square].type != PieceType::King) {
        return false;
    }
    const Set reached = reachOf(square, only(square), true);
    const auto isOutside = [reached](const Ending& ending) { return !has(reached, ending.target); };
    if (!any(endings_->gameEnds, isOutside)) {
        return false;
    }
    const Premises why = whyNot(endings_->byPiece[square],
                                [&](const Ending& ending) { return has(reached, ending.square) && isOutside(ending); });
    const Set ends = reached & ~only(square);
    strike(endings_->gameEnds, isOutside,
           say({.rule = Step::Rule::King, .square = square, .these = ends, .fails = ends == 0}, why));
    return true;
}

bool Deduction::findOnlyEnd() {
    const int end = soleMemberOf(survey(endings_->gameEnds, anyEnding).squares);
    const auto leaves = std::not_fn(std::mem_fn(&Ending::endsGame));
    if (end == kNone || !any(endings_->of[end], leaves)) {
        return false;
    }
    facts_.squares[end].captured = true;
    strike(endings_->of[end], leaves, say({Step::Rule::OnlyEnd, end}, whyNot(endings_->gameEnds, anyEnding)));
    return true;
}

} // namespace pw::chess::reasoning
