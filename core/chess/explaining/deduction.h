// Strikes out endings by rules that can be said in a sentence, and keeps what each step rests on.
#pragma once

#include "core/chess/explaining/endings.h"

#include <algorithm>
#include <bitset>
#include <functional>

namespace pw::chess::reasoning {

inline constexpr std::size_t kMaxSteps = 256;
/// The steps, by number, that something follows from, directly or not.
using Premises = std::bitset<kMaxSteps>;

struct Step {
    enum class Rule : std::uint8_t {
        Visitor,     ///< Something must capture on `square`: `piece` and `source` are kNone unless there is no choice.
        Carrier,     ///< The same, of the pieces that could leave it again.
        WayIn,       ///< `piece` must get to `square`, and can only from `source`.
        OwnPiece,    ///< Only its own piece can leave `square`, so nothing captures there.
        OnlyExit,    ///< `source` can be left only for `square`, and only by `piece` unless that is kNone.
        Closed,      ///< No capture leads out of `these`, so the game ends there.
        TwoClosed,   ///< Nor out of `those`.
        King,        ///< Under solo, the king on `square` survives, and can get only to `these`.
        OnlyEnd,     ///< The game can end only on `square`.
        WayThrough,  ///< Every way out of `source` leads through `these`.
        LastArrival, ///< `piece` leaves `square`, so its capture from `source` is the last there.
        Blocked,     ///< `square` is emptied only after `source`, or never if that is kNone.
        Ring,        ///< `square` would have to be emptied before itself.
        // The suppositions of a what-if.
        IfCapture,  ///< From `source` to `square`, by `piece` unless that is kNone.
        IfMoves,    ///< The piece on `square` captures.
        IfCaptured, ///< It is captured where it stands.
        IfEnds,     ///< The game ends on `square`.
    };
    /// Why the square of a Visitor or a Carrier is captured on.
    enum class Need : std::uint8_t { Known, NeverCaptures, NoCaptureLeft };

    Rule rule = Rule::Visitor;
    int square = kNone;
    int source = kNone;
    int piece = kNone;
    Set these = 0;
    Set those = 0;
    Need need = Need::Known;
    bool fails = false; ///< It is a contradiction.
    Premises premises;  ///< With the step itself.
    /// For a supposition that has been ruled out: the steps from it to a contradiction.
    std::vector<Step> consequences;

    /// Whether it proves a capture from `source` to `square`.
    bool provesCapture() const {
        return !fails && source != kNone &&
               (rule == Rule::Visitor || rule == Rule::Carrier || rule == Rule::WayIn || rule == Rule::OnlyExit);
    }
    /// The square whose ending a supposition is about, and whether an ending of that square agrees with it.
    int subject() const { return rule == Rule::IfCapture ? source : square; }
    bool admits(const Ending& ending) const;
};

class Deduction {
public:
    /// Each of these applies the rules until they give nothing more, or `budget`, which counts work, is spent.
    Deduction(const Endings& endings, long long& budget);
    /// Has only the steps from the supposition on.
    Deduction supposing(const Step& supposition) const;
    /// `attempt` is what `supposing` gave, and has failed.
    void ruleOut(const Deduction& attempt);

    const std::vector<Step>& steps() const { return steps_; }
    bool failed() const { return !steps_.empty() && steps_.back().fails; }
    /// It has failed, or knows every capture.
    bool finished() const;
    bool exhausted() const { return *budget_ <= 0 || firstNumber_ + steps_.size() + 1 >= kMaxSteps; }
    int endingsLeft() const { return static_cast<int>(std::ranges::count(facts_.open, true)); }
    /// What the contradiction rests on, or else all of the captures that are known.
    Premises conclusion() const;
    /// Those that are neither known nor ruled out.
    std::vector<Step> suppositions() const;

private:
    using List = Endings::List;

    /// A square or a piece, and why.
    struct Known {
        int value = kNone;
        Premises why;
    };
    struct SquareFacts {
        Known exit;     ///< The target of the capture that empties it.
        Known visitor;  ///< A piece that must get to it.
        Known lastFrom; ///< The source of the last capture on it.
        bool captured = false;
        Set wayThrough = 0;
        Premises whyThrough;
    };
    struct Facts {
        std::vector<bool> open;
        std::vector<Premises> whyStruck;
        std::vector<SquareFacts> squares;
    };
    /// What the open endings of a list have.
    struct Survey {
        Set squares = 0;
        Set pieces = 0;
        Set targets = 0;
    };
    /// Squares, with the reason for each.
    struct Later {
        Set squares = 0;
        std::vector<Premises> why;
    };

    Deduction(const Deduction& outer, const Step& supposition);

    template <typename Test>
    Survey survey(const List& list, Test test) const {
        Survey found;
        *budget_ -= std::ssize(list);
        for (const int index : list) {
            if (const Ending& ending = endings_->all[index]; facts_.open[index] && test(ending)) {
                found.squares |= only(ending.square);
                found.pieces |= ending.endsGame() ? 0 : only(ending.piece);
                found.targets |= only(ending.target);
            }
        }
        return found;
    }
    template <typename Test>
    bool any(const List& list, Test test) const {
        return survey(list, test).squares != 0;
    }
    /// Why those of the endings that pass the test, and have been struck, were struck.
    template <typename Test>
    Premises whyNot(const List& list, Test test) const {
        Premises why;
        *budget_ -= std::ssize(list);
        for (const int index : list) {
            if (!facts_.open[index] && test(endings_->all[index])) {
                why |= facts_.whyStruck[index];
            }
        }
        return why;
    }
    template <typename Test>
    void strike(const List& list, Test test, const Premises& why) {
        *budget_ -= std::ssize(list);
        for (const int index : list) {
            if (facts_.open[index] && test(endings_->all[index])) {
                facts_.open[index] = false;
                facts_.whyStruck[index] = why;
                changed_ = true;
            }
        }
    }
    static bool anyEnding(const Ending& /*ending*/) { return true; }

    void run();
    /// Returns its premises, which now have the step itself.
    Premises say(Step step, const Premises& why);
    void settleCapture(int source, int target, const Premises& why);
    void settleVisit(int piece, int square, const Premises& why);
    /// The squares that a piece can get to from these, or from which it can get to them.
    Set reachOf(int piece, Set from, bool forward) const;

    // These strike out what is too plain to say.
    void strikeUnreached(int piece);
    void strikeOwnSide(int square);
    void strikeTooLate(int square);

    // Each of these says one step, if it can.
    bool findVisitor(int square, bool onlyContradictions);
    bool findWayIn(int square);
    bool findOwnPiece(int square);
    bool findOnlyExit(int square);
    bool findClosedSet();
    bool findKingsEnd(int square);
    bool findOnlyEnd();
    bool findWayThrough(int square);
    bool findLastArrival(int square);
    bool findBlocked(int square);

    /// The squares that are emptied only after this one.
    Later laterThan(int square) const;

    const Endings* endings_;
    long long* budget_;
    Facts facts_;
    std::size_t firstNumber_ = 0;
    std::vector<Step> steps_;
    bool changed_ = false;
};

} // namespace pw::chess::reasoning
