// The rules about the order in which squares are emptied.
#include "core/chess/explaining/deduction.h"

namespace pw::chess::reasoning {

Deduction::Later Deduction::laterThan(int square) const {
    const std::vector<SquareFacts>& squares = facts_.squares;
    Later later{0, std::vector<Premises>(squares.size())};
    std::vector<int> queue{square};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int earlier = queue[next];
        const auto add = [&](int other, const Premises& why) {
            if (other != kNone && !has(later.squares, other)) {
                later.squares |= only(other);
                later.why[other] = why | (next > 0 ? later.why[earlier] : Premises());
                queue.push_back(other);
            }
        };
        const Known& exit = squares[earlier].exit;
        add(exit.value, exit.why);
        if (exit.value != kNone && squares[exit.value].lastFrom.value != earlier) {
            add(squares[exit.value].lastFrom.value, exit.why | squares[exit.value].lastFrom.why);
        }
        for (int other = 0; other < endings_->squares; ++other) {
            if (has(squares[other].wayThrough, earlier)) {
                add(other, squares[other].whyThrough);
            }
        }
        *budget_ -= endings_->squares;
    }
    return later;
}

/// Nothing captures on a square that is empty by then, or after the last capture on it.
void Deduction::strikeTooLate(int square) {
    const Later later = laterThan(square);
    const int target = facts_.squares[square].exit.value;
    const Known last = target != kNone ? facts_.squares[target].lastFrom : Known();
    forEachMember(later.squares & ~only(square), [&](int source) {
        const List& exits = endings_->of[source];
        strike(exits, [square](const Ending& ending) { return ending.target == square; }, later.why[source]);
        if (last.value == square && source != target) {
            strike(
                exits, [target](const Ending& ending) { return ending.target == target; },
                later.why[source] | last.why);
        }
    });
}

bool Deduction::findWayThrough(int square) {
    Set common = ~Set{0};
    for (const int index : endings_->of[square]) {
        common &= facts_.open[index] ? endings_->all[index].blockers : common;
    }
    SquareFacts& facts = facts_.squares[square];
    if (common == facts.wayThrough || common == ~Set{0}) {
        return false;
    }
    facts.wayThrough = common;
    facts.whyThrough =
        say({.rule = Step::Rule::WayThrough, .source = square, .these = common},
            whyNot(endings_->of[square], [common](const Ending& ending) { return (common & ~ending.blockers) != 0; }));
    strike(endings_->gameEnds, [common](const Ending& ending) { return has(common, ending.square); }, facts.whyThrough);
    return true;
}

bool Deduction::findLastArrival(int square) {
    const Survey leaving = survey(endings_->of[square], anyEnding);
    const int piece = soleMemberOf(leaving.pieces);
    const auto byPiece = [piece](const Ending& ending) { return ending.piece == piece; };
    const int source = soleMemberOf(survey(endings_->into[square], byPiece).squares);
    Known& last = facts_.squares[square].lastFrom;
    if (last.value != kNone || source == kNone || has(leaving.targets, square) ||
        facts_.squares[source].exit.value != square) {
        return false;
    }
    last = {source, say({Step::Rule::LastArrival, square, source, piece},
                        whyNot(endings_->of[square], std::not_fn(byPiece)) | whyNot(endings_->into[square], byPiece) |
                            facts_.squares[source].exit.why)};
    return true;
}

bool Deduction::findBlocked(int square) {
    const auto passes = [](int blocker) {
        return [blocker](const Ending& ending) { return has(ending.blockers, blocker); };
    };
    const auto isBlocked = [&](const List& exits) { return any(exits, passes(square)); };
    if (survey(endings_->of[square], anyEnding).targets == only(square) &&
        std::ranges::any_of(endings_->of, isBlocked)) {
        const Premises why = say({Step::Rule::Blocked, square}, whyNot(endings_->of[square], anyEnding));
        std::ranges::for_each(endings_->of, [&](const List& exits) { strike(exits, passes(square), why); });
        return true;
    }
    const Later later = laterThan(square);
    for (int blocker = 0; blocker < endings_->squares; ++blocker) {
        if (has(later.squares, blocker) && any(endings_->of[square], passes(blocker))) {
            strike(endings_->of[square], passes(blocker),
                   say({Step::Rule::Blocked, blocker, square}, later.why[blocker]));
            return true;
        }
    }
    if (has(later.squares, square)) {
        say({.rule = Step::Rule::Ring, .square = square, .fails = true}, later.why[square]);
        return true;
    }
    return false;
}

} // namespace pw::chess::reasoning
