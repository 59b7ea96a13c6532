// The loop over the rules, and suppositions. The rules are in rules_*.cpp.
#include "core/chess/explaining/deduction.h"

#include <utility>

namespace pw::chess::reasoning {
bool Step::admits(const Ending& ending) const {
    switch (rule) {
    case Rule::IfCapture:
        return ending.target == square && (piece == kNone || ending.piece == piece);
    case Rule::IfMoves:
        return ending.byOwnPiece();
    case Rule::IfCaptured:
        return !ending.byOwnPiece();
    default:
        return ending.endsGame();
    }
}

Deduction::Deduction(const Endings& endings, long long& budget)
    : endings_(&endings),
      budget_(&budget),
      facts_{std::vector(endings.all.size(), true), std::vector<Premises>(endings.all.size()),
             std::vector<SquareFacts>(endings.squares)} {
    run();
}

Deduction::Deduction(const Deduction& outer, const Step& supposition)
    : endings_(outer.endings_), budget_(outer.budget_), facts_(outer.facts_), firstNumber_(outer.steps_.size()) {
    const Premises why = say(supposition, {});
    const int square = supposition.square;
    strike(endings_->of[supposition.subject()], [&](const Ending& ending) { return !supposition.admits(ending); }, why);
    if (supposition.rule == Step::Rule::IfCapture) {
        settleCapture(supposition.source, square, why);
    } else if (supposition.rule == Step::Rule::IfMoves) {
        strike(endings_->into[square], anyEnding, why);
    } else {
        facts_.squares[square].captured = true;
    }
    if (supposition.rule == Step::Rule::IfEnds) {
        strike(endings_->gameEnds, [square](const Ending& ending) { return ending.square != square; }, why);
    }
    run();
}

Deduction Deduction::supposing(const Step& supposition) const {
    return {*this, supposition};
}

void Deduction::ruleOut(const Deduction& attempt) {
    Step step = attempt.steps_.front();
    Premises why = attempt.conclusion();
    for (std::size_t index = 1; index < attempt.steps_.size(); ++index) {
        if (why[attempt.firstNumber_ + index]) {
            step.consequences.push_back(attempt.steps_[index]);
        }
        why.reset(attempt.firstNumber_ + index);
    }
    why = say(step, why);
    strike(endings_->of[step.subject()], [&](const Ending& ending) { return step.admits(ending); }, why);
    if (step.rule == Step::Rule::IfCaptured) {
        strike(endings_->into[step.square], anyEnding, why);
    } else if (step.rule == Step::Rule::IfMoves) {
        facts_.squares[step.square].captured = true;
    }
    run();
}

bool Deduction::finished() const {
    const auto isOpen = [](const SquareFacts& square) { return square.exit.value == kNone; };
    return failed() || std::ranges::count_if(facts_.squares, isOpen) == 1;
}

Premises Deduction::conclusion() const {
    if (failed()) {
        return steps_.back().premises;
    }
    Premises why;
    for (const SquareFacts& square : facts_.squares) {
        why |= square.exit.why;
    }
    return why;
}

std::vector<Step> Deduction::suppositions() const {
    using enum Step::Rule;
    std::vector<Step> found;
    for (int square = 0; square < endings_->squares; ++square) {
        const List& list = endings_->of[square];
        const auto add = [&](const Step& step) {
            const auto admitted = [&](const Ending& ending) { return step.admits(ending); };
            if (any(list, admitted) && any(list, std::not_fn(admitted))) {
                found.push_back(step);
            }
        };
        add({IfEnds, square});
        forEachMember(survey(list, anyEnding).targets & ~only(square), [&](int target) {
            add({IfCapture, target, square});
            const Set pieces = survey(list, [target](const Ending& ending) { return ending.target == target; }).pieces;
            forEachMember(std::has_single_bit(pieces) ? 0 : pieces,
                          [&](int piece) { add({IfCapture, target, square, piece}); });
        });
        add({IfMoves, square});
        add({IfCaptured, square});
    }
    return found;
}

void Deduction::run() {
    const auto onSomeSquare = [this](auto find) {
        for (int square = 0; square < endings_->squares; ++square) {
            if (std::invoke(find, *this, square)) {
                return true;
            }
        }
        return false;
    };
    const auto findStuckPiece = [](Deduction& self, int square) { return self.findVisitor(square, true); };
    const auto findAnyVisitor = [](Deduction& self, int square) { return self.findVisitor(square, false); };
    const auto findVisitorOfStillPiece = [](Deduction& self, int square) {
        const auto isOwn = [&](int index) { return self.endings_->all[index].byOwnPiece(); };
        return std::ranges::none_of(self.endings_->of[square], isOwn) && self.findVisitor(square, false);
    };
    do {
        do {
            changed_ = false;
            for (int square = 0; square < endings_->squares; ++square) {
                strikeUnreached(square);
                strikeOwnSide(square);
                strikeTooLate(square);
            }
        } while (changed_);
        // The plainest rules come first.
    } while (!failed() && !exhausted() &&
             (onSomeSquare(findStuckPiece) || onSomeSquare(findVisitorOfStillPiece) || findClosedSet() ||
              onSomeSquare(&Deduction::findKingsEnd) || onSomeSquare(&Deduction::findOnlyExit) ||
              onSomeSquare(&Deduction::findWayIn) || onSomeSquare(findAnyVisitor) || findOnlyEnd() ||
              onSomeSquare(&Deduction::findOwnPiece) || onSomeSquare(&Deduction::findBlocked) ||
              onSomeSquare(&Deduction::findWayThrough) || onSomeSquare(&Deduction::findLastArrival)));
}

Premises Deduction::say(Step step, const Premises& why) {
    step.premises = why;
    step.premises.set(firstNumber_ + steps_.size());
    return steps_.emplace_back(std::move(step)).premises;
}

void Deduction::settleCapture(int source, int target, const Premises& why) {
    if (Known& exit = facts_.squares[source].exit; exit.value == kNone) {
        exit = {target, why};
    }
    facts_.squares[target].captured = true;
    strike(endings_->of[source], [target](const Ending& ending) { return ending.target != target; }, why);
    const auto byOwnPiece = std::mem_fn(&Ending::byOwnPiece);
    strike(endings_->of[target], byOwnPiece, why);
    // If the same steps show that its own piece makes the capture, nothing captures on the source.
    if (!any(endings_->of[source], std::not_fn(byOwnPiece)) &&
        (whyNot(endings_->of[source], std::not_fn(byOwnPiece)) & ~why).none()) {
        strike(endings_->into[source], anyEnding, why);
    }
}

} // namespace pw::chess::reasoning
