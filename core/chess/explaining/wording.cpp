// Puts the steps of an argument into sentences and marks.
#include "core/chess/explaining/argument.h"
#include "core/common/messages.h"

namespace pw::chess::reasoning {
namespace {

using Rule = Step::Rule;
using Kind = MarkedMove::Kind;

class Wording {
public:
    explicit Wording(const Board& board) : board_(board) {}

    /// `supposed` is for a step that holds only under a supposition.
    Reason reasonOf(const Step& step, bool supposed) const {
        Reason reason{ruleName(step.rule), capitalized(textOf(step))};
        const Set subject = step.square != kNone ? only(step.square) : only(std::max(step.source, 0));
        forEachMember(step.these | step.those | (step.square != kNone || step.source != kNone ? subject : 0),
                      [&](int square) { reason.marks.cells.push_back(cellOf(square)); });
        if (step.provesCapture() || step.rule == Rule::IfCapture) {
            reason.marks.moves.push_back({supposed ? Kind::Tried : Kind::Always, cellOf(step.source),
                                          cellOf(step.square),
                                          step.piece != kNone ? std::optional(cellOf(step.piece)) : std::nullopt});
        } else if (step.piece != kNone) {
            reason.marks.cells = markedCells({cellOf(step.square), cellOf(step.piece)});
        }
        return reason;
    }

    /// As few reasons as hold its sentences.
    std::vector<Reason> whatIf(const Step& step) const {
        std::vector<Reason> sentences{reasonOf(step, true)};
        for (const Step& consequence : step.consequences) {
            sentences.push_back(reasonOf(consequence, true));
            if (!consequence.fails) {
                sentences.back().marks.cells.clear();
            }
        }
        sentences.push_back(joined(std::array{sentences.back(), Reason{.text = capitalized(denialOf(step))}}));
        sentences.erase(sentences.end() - 2);

        std::vector<Reason> reasons{sentences.front()};
        for (Reason& next : std::span(sentences).subspan(1)) {
            if (reasons.back().text.size() + 1 + next.text.size() > kMaxReasonLength) {
                reasons.push_back({reasons.back().rule, msg("Still supposing this:"), reasons.back().marks});
            }
            reasons.back() = joined(std::array{reasons.back(), std::move(next)});
        }
        // A claim names no piece, so it can be made only of a capture that no piece makes.
        if (step.rule == Rule::IfCapture && step.piece == kNone) {
            reasons.back().marks.moves.front().kind = Kind::Never;
        }
        return reasons;
    }

private:
    static std::string_view ruleName(Rule rule) {
        constexpr std::array<std::string_view, 13> kNames{
            "visitor", "visitor",     "way-in", "own-piece", "only-exit", "last-square", "last-square",
            "king",    "last-square", "order",  "order",     "blocked",   "order"};
        return rule < Rule::IfCapture ? kNames[static_cast<std::size_t>(rule)] : "what-if";
    }

    Cell cellOf(int square) const { return board_.pieces[square].square; }
    std::string name(int square) const { return square == kNone ? "" : squareName(cellOf(square), board_.notation); }
    /// In a sentence that names the square `beside`, the piece that starts there needs only its type.
    std::string label(int piece, int beside = kNone) const {
        return piece == kNone    ? ""
               : piece == beside ? msg("the {}", wordFor(board_.pieces[piece].type))
                                 : pieceLabel(board_, board_.pieces[piece]);
    }
    std::string standing(int square) const {
        return msg("the {} on {}", wordFor(board_.pieces[square].type), name(square));
    }
    std::string names(Set squares) const {
        constexpr int kMaxNamed = 7;
        std::vector<std::string> each;
        forEachMember(squares, [&](int square) { each.push_back(name(square)); });
        return std::ssize(each) > kMaxNamed ? msg("the {} squares that include {}", each.size(), each.front())
                                            : joinWithAnd(each);
    }

    std::string visitText(const Step& step) const {
        const std::string square = name(step.square);
        const std::string source = name(step.source);
        const std::string piece = label(step.piece);
        const bool carries = step.rule == Rule::Carrier;
        if (step.fails) {
            return carries ? msg("No piece could capture on {} and then leave, and the game cannot end there.", square)
                           : msg("No piece can reach {}.", square);
        }
        if (step.piece == kNone) {
            return carries
                       ? msg("Only a piece from {1} could capture on {0} and then leave, so one does.", square, source)
                       : msg("The only way to {} is from {}, so that capture is made.", square, source);
        }
        if (step.source == kNone || step.source == step.piece) {
            return carries ? msg("Only {} could capture on {} and then leave, so it must go there.", piece, square)
                           : msg("Only {} can reach {}, so it must go there.", piece, square);
        }
        return carries ? msg("Only {} could capture on {} and then leave, so it goes there, from {}.", piece, square,
                             source)
                       : msg("Only {} can reach {}, so it goes there, from {}.", piece, square, source);
    }

    std::string needText(const Step& step) const {
        return step.need == Step::Need::NeverCaptures ? msg("{} can never capture.", standing(step.square))
                                                      : msg("{} has no capture left.", standing(step.square));
    }

    std::string closedText(const Step& step) const {
        if (step.rule == Rule::TwoClosed) {
            return msg("No capture leads out of {}, and none out of {}, so two pieces would be left.",
                       names(step.these), names(step.those));
        }
        if (std::has_single_bit(step.these)) {
            return step.fails ? msg("No piece could leave {}, and the game cannot end there.", names(step.these))
                              : msg("No piece could leave {}, so the game ends there.", names(step.these));
        }
        return step.fails ? msg("No capture leads out of {}, and the game cannot end there.", names(step.these))
                          : msg("No capture leads out of {}, so the game ends on one of those.", names(step.these));
    }

    std::string textOf(const Step& step) const {
        const std::string square = name(step.square);
        const std::string source = name(step.source);
        const std::string piece = label(step.piece, step.source);
        switch (step.rule) {
        case Rule::Visitor:
        case Rule::Carrier:
            return step.need == Step::Need::Known ? visitText(step) : joinSentences({needText(step), visitText(step)});
        case Rule::WayIn:
            return step.fails ? msg("{} must get to {}, but has no way there.", piece, square)
                              : msg("{} can get to {} only from {}, so it captures that way.", piece, square, source);
        case Rule::OwnPiece:
            return msg("A piece that captured on {} would be stuck, so {} must move off first.", square,
                       label(step.square, step.square));
        case Rule::OnlyExit:
            return step.piece == kNone ? msg("The only way off {} is to {}.", source, square)
                   : step.piece == step.source
                       ? msg("The only way to empty {} is for {} to capture on {}.", source, piece, square)
                       : msg("The only way off {} is for {} to go on to {}.", source, piece, square);
        case Rule::Closed:
        case Rule::TwoClosed:
            return closedText(step);
        case Rule::King:
            return step.fails ? msg("{} cannot be captured, and has no capture to make.", standing(step.square))
                              : msg("{} is the last piece, and it can get only to {}.", standing(step.square),
                                    names(step.these));
        case Rule::OnlyEnd:
            return msg("The game can end only on {}.", square);
        case Rule::WayThrough:
            return msg("The way off {} leads through {}, which must be emptied first.", source, names(step.these));
        case Rule::LastArrival:
            return msg("{} must leave {} again, so it is the last to capture there.", piece, square);
        case Rule::Blocked:
            return step.source == kNone
                       ? msg("{} is never emptied, so no capture passes through it.", square)
                       : msg("A piece is still on {} when {} is left, and blocks that way.", square, source);
        case Rule::Ring:
            return msg("The capture from {} would have to wait for one that comes after it.", square);
        case Rule::IfCapture:
            return step.piece == kNone ? msg("Suppose a capture from {} to {}.", source, square)
                                       : msg("Suppose that {} captures from {} to {}.", piece, source, square);
        case Rule::IfMoves:
            return msg("Suppose that {} makes a capture.", standing(step.square));
        case Rule::IfCaptured:
            return msg("Suppose that {} is captured there.", standing(step.square));
        case Rule::IfEnds:
            return msg("Suppose that the game ends on {}.", square);
        }
        return {};
    }

    std::string denialOf(const Step& step) const {
        const std::string square = name(step.square);
        switch (step.rule) {
        case Rule::IfCapture:
            return step.piece == kNone ? msg("So nothing goes from {} to {}.", name(step.source), square)
                                       : msg("So {} does not go from {} to {}.", label(step.piece, step.source),
                                             name(step.source), square);
        case Rule::IfMoves:
            return msg("So {} is captured on {}.", label(step.square, step.square), square);
        case Rule::IfCaptured:
            return msg("So {} moves off {} first.", label(step.square, step.square), square);
        default:
            return msg("So it does not end on {}.", square);
        }
    }

    const Board& board_;
};

} // namespace

std::string pieceLabel(const Board& board, const Piece& piece) {
    return std::ranges::count(board.pieces, piece.type, &Piece::type) == 1
               ? msg("the {}", wordFor(piece.type))
               : msg("the {} {}", squareName(piece.square, board.notation), wordFor(piece.type));
}

std::vector<Reason> reasonsFor(const Board& board, const std::vector<Step>& steps, const Premises& needed) {
    constexpr std::size_t kMaxJoinedLength = 130; // Two sentences.
    const Wording wording(board);
    std::vector<Reason> reasons;
    for (std::size_t number = 0; number < steps.size(); ++number) {
        if (!needed[number]) {
            continue;
        }
        if (!steps[number].consequences.empty()) {
            std::ranges::move(wording.whatIf(steps[number]), std::back_inserter(reasons));
            continue;
        }
        Reason reason = wording.reasonOf(steps[number], false);
        if (!reasons.empty() && reasons.back().rule == reason.rule &&
            reasons.back().text.size() + reason.text.size() < kMaxJoinedLength) {
            reasons.back() = joined(std::array{reasons.back(), std::move(reason)});
        } else {
            reasons.push_back(std::move(reason));
        }
    }
    return reasons;
}

} // namespace pw::chess::reasoning
