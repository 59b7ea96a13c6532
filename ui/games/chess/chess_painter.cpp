#include "ui/games/chess/chess_painter.h"

#include "ui/board/canvas/drawing.h"
#include "ui/board/game/narration.h"
#include "ui/common/widgets/icons.h"
#include "ui/common/words.h"

#include <QPainterPath>
#include <QSvgRenderer>

#include <numbers>

namespace pw::ui {

using namespace chess;

namespace {

constexpr double kPieceSize = ChessPainter::kPieceSize;
constexpr QRgb kMoveColour = 0xe08a1e;
constexpr QRgb kGoodColour = ChessPainter::kGoodColour;
constexpr QRgb kBadColour = 0xc0362c;
constexpr QRgb kGuideColour = ChessPainter::kGuideColour;
constexpr QRgb kRivalColour = 0xb8500a;
constexpr QRgb kNeutralColour = 0x555b66;

QSvgRenderer& artFor(PieceType type, Side side) {
    // A renderer may not be shared between threads.
    thread_local std::array<std::unique_ptr<QSvgRenderer>, std::size_t{2} * kPieceTypes> renderers;
    auto& renderer = renderers[static_cast<int>(side) * kPieceTypes + static_cast<int>(type)];
    if (!renderer) {
        QByteArray svg = resourceBytes("pieces/" + toQString(nameOf(type)) + ".svg");
        if (side == Side::Black) {
            svg.replace("#fffdf7", "#565d6e").replace("#e3d9c3", "#2b2f3a");
            svg.replace("#30343e", "#d5d9e2").replace("#23262e", "#111318");
        }
        renderer = std::make_unique<QSvgRenderer>(svg);
    }
    return *renderer;
}

int legalSteps(const Timeline& timeline) {
    return timeline.steps - (timeline.fault.empty() ? 0 : 1);
}

class BoardPicture {
public:
    BoardPicture(QPainter& painter, const ChessScene& scene, const View& view, const BoardShape& shape)
        : painter_(painter),
          scene_(scene),
          view_(view),
          shape_(shape),
          moment_(scene.moment()),
          line_(scene.steps()),
          board_(boardAt(scene)) {}

    void draw() {
        drawSquares();
        if (view_.purpose != Purpose::Thumbnail) {
            drawCoordinates();
        }
        if (view_.purpose == Purpose::PrintedAnswer) {
            board_ = scene_.position();
            drawPieces(nullptr);
            drawWholeLine();
            return;
        }
        const auto* study = scene_.details();
        const bool atStart = moment_.begun() == 0;
        if (study != nullptr && study->separation && atStart && (scene_.overlays & ChessPainter::kWhyNot) != 0) {
            drawSeparation(*study->separation);
        }
        drawCapture();
        if (study != nullptr && atStart && (scene_.overlays & ChessPainter::kCaptures) != 0) {
            drawVerdicts(*study);
        } else if (study != nullptr && study->fork && moment_.progress == 0 &&
                   (scene_.overlays & ChessPainter::kFork) != 0) {
            drawFork(*study->fork);
        }
    }

private:
    QPointF centreOf(Cell square) const { return shape_.centreOf(square); }

    void drawSquares() {
        const QColor light = view_.printed() ? Qt::white : view_.theme.pick(0xeef0e6, 0xaeb8bf);
        const QColor dark = view_.printed() ? QColor(0xd4d4d4) : view_.theme.pick(0x9db7c4, 0x6b8394);
        const double rim = view_.printed() ? 0.02 : 0.05;
        drawRoundedBox(painter_, shape_.grid().adjusted(-rim, -rim, rim, rim), rim, Qt::NoPen,
                       view_.printed() ? Qt::black : view_.theme.pick(0x5f7886, 0x3d4b58));
        painter_.fillRect(shape_.grid(), light);
        for (int row = 1; row <= board_.size.rows; ++row) {
            for (int column = 2 - row % 2; column <= board_.size.columns; column += 2) {
                painter_.fillRect(shape_.rectOf({row, column}), dark);
            }
        }
    }

    void drawCoordinates() {
        const double margin = shape_.margins.left();
        const double height = view_.legible(margin * (view_.printed() ? 0.62 : 0.48));
        const double distance = std::max(margin * 0.6, height * 0.7);
        const bool contest = board_.notation == Notation::Contest;
        const auto label = [&](QPointF centre, int number, bool lettered) {
            const QString text =
                lettered ? QString(QChar((contest ? 'A' : 'a') + number - 1)) : QString::number(number);
            drawLabel(painter_, centre, height, text, view_.theme.mutedInk);
        };
        for (int row = 1; row <= board_.size.rows; ++row) {
            label({-distance, centreOf({row, 1}).y()}, row, contest);
        }
        for (int column = 1; column <= board_.size.columns; ++column) {
            label({centreOf({1, column}).x(), board_.size.rows + distance}, column, !contest);
        }
    }

    void drawOne(const Piece& piece, QPointF centre, double size) {
        drawPiece(painter_, centre, size, piece.type, board_.rules == Rules::Melee ? piece.side : Side::White);
        // In a printed answer it would hide an arrowhead, and be taken for a move's number.
        if (board_.rules == Rules::Solo && view_.purpose != Purpose::Thumbnail &&
            view_.purpose != Purpose::PrintedAnswer) {
            drawCapturesLeft(painter_, centre, kSoloCaptures - piece.capturesMade, view_);
        }
    }

    void drawPieces(const Capture* underWay) {
        for (const Piece& piece : board_.pieces) {
            if (underWay == nullptr || (piece.square != underWay->from && piece.square != underWay->to)) {
                drawOne(piece, centreOf(piece.square), kPieceSize);
            }
        }
    }

    void drawMoveArrow(Cell from, Cell to, double width, const QColor& colour, double shortOfTarget = 0.3) {
        ui::drawMoveArrow(painter_, {centreOf(from), centreOf(to)}, width, colour, shortOfTarget);
    }

    /// The step under way or, between steps, the one just made.
    void drawCapture() {
        const int index = moment_.begun() - 1;
        if (line_ == nullptr || index < 0) {
            drawPieces(nullptr);
            return;
        }
        const Capture& capture = (*line_)[index];
        if (index == legalSteps(scene_.timeline)) {
            drawPieces(nullptr);
            drawIllegal(capture);
            return;
        }
        for (const Cell square : {capture.from, capture.to}) {
            painter_.fillRect(shape_.rectOf(square), faded(QRgb{0xf7d463}, 0.6));
        }
        drawMoveArrow(capture.from, capture.to, 0.13, faded(kMoveColour, 0.85), 0.38);
        drawPieces(moment_.progress > 0 ? &capture : nullptr);
        if (moment_.progress > 0) {
            const double gone = phase(moment_.progress, 0.5, 0.85);
            painter_.setOpacity(1 - gone);
            drawOne(*board_.at(capture.to), centreOf(capture.to), kPieceSize * (1 - 0.25 * gone));
            painter_.setOpacity(1);
            const double travelled = eased(phase(moment_.progress, 0.1, 0.85));
            const double hop = capture.piece == PieceType::Knight ? std::sin(travelled * std::numbers::pi) : 0;
            const QPointF at = QLineF(centreOf(capture.from), centreOf(capture.to)).pointAt(travelled);
            drawOne(*board_.at(capture.from), at - QPointF(0, 0.35 * hop), kPieceSize * (1 + 0.22 * hop));
        }
    }

    void drawIllegal(const Capture& capture) {
        const auto onRim = [this](Cell square) {
            return Cell{std::clamp(square.row, 1, board_.size.rows), std::clamp(square.column, 1, board_.size.columns)};
        };
        const double shown = moment_.progress > 0 ? phase(moment_.progress, 0, 0.6) : 1;
        drawMoveArrow(onRim(capture.from), onRim(capture.to), 0.13, faded(kBadColour, 0.9 * shown));
        drawCross(painter_, centreOf(onRim(capture.to)) + QPointF(0.28, 0.28), 0.17 * shown, kBadColour);
    }

    void drawWholeLine() {
        if (line_ == nullptr) {
            return;
        }
        for (const Capture& capture : *line_) {
            drawMoveArrow(capture.from, capture.to, 0.07, Qt::black);
        }
        // A square is left only once, so each number has a square to itself.
        for (std::size_t index = 0; index < line_->size(); ++index) {
            drawBadge(painter_, badgePlace((*line_)[index].from), view_.legibleBadge(0.17), QString::number(index + 1),
                      Qt::black);
        }
    }

    /// Where a square's number keeps clear of the arrows, and most of all of their heads.
    QPointF badgePlace(Cell square) const {
        constexpr double kOut = 0.32;
        constexpr double kClear = 0.3;
        constexpr std::array<QPointF, 8> kPlaces{
            {{-1, -1}, {-1, 1}, {1, 1}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, -1}}};
        const auto harmAt = [&](QPointF offset) {
            const QPointF place = centreOf(square) + offset * kOut;
            double harm = offset.manhattanLength() < 2 ? 0.1 : 0; // A corner hides less of the piece.
            for (const Capture& capture : *line_) {
                const QLineF arrow(centreOf(capture.to), centreOf(capture.from));
                const auto overlap = [&](double fromTarget) {
                    return std::max(0.0, kClear - QLineF(place, arrow.pointAt(fromTarget / arrow.length())).length());
                };
                const QPointF along = (arrow.p2() - arrow.p1()) / arrow.length();
                const double nearest = std::clamp(QPointF::dotProduct(place - arrow.p1(), along), 0.3, arrow.length());
                harm += 20 * overlap(0.38) + overlap(nearest);
            }
            return harm;
        };
        return centreOf(square) + *std::ranges::min_element(kPlaces, {}, harmAt) * kOut;
    }

    void drawSeparation(const Separation& separation) {
        for (const auto& [squares, letter, colour] :
             {std::tuple(&separation.these, "X", kGuideColour), std::tuple(&separation.those, "Y", kBadColour)}) {
            for (const Cell square : *squares) {
                drawRoundedBox(painter_, shape_.rectOf(square).adjusted(0.04, 0.04, -0.04, -0.04), 0.1,
                               QPen(QColor(colour), 0.035), faded(colour, 0.2));
                drawBadge(painter_, centreOf(square) + QPointF(-0.33, -0.33), 0.12, letter, colour);
            }
        }
    }

    /// An arrow to one side, so that a capture and its reverse both show. Returns a place on it for a mark.
    QPointF drawInLane(const Capture& capture, double width, const QColor& colour, double aside = 0.11) {
        const QLineF line(centreOf(capture.from), centreOf(capture.to));
        const QLineF unit = line.normalVector().unitVector();
        const QLineF lane = line.translated(unit.dx() * aside, unit.dy() * aside);
        const auto fromEnd = [&](double distance) { return lane.pointAt(1 - distance / line.length()); };
        drawArrow(painter_, lane.pointAt(0.22 / line.length()), fromEnd(0.24), width, faded(colour, 0.9));
        return fromEnd(0.56);
    }

    /// Only a capture that can be made now gets an arrow. The others belong to later positions, so their squares are
    /// marked.
    void drawFork(const Fork& fork) {
        std::vector<std::tuple<QPointF, const char*, QRgb>> badges; // Drawn last, so that no arrow crosses one.
        for (const auto& [line, letter, colour] :
             {std::tuple(&fork.these, "A", kGuideColour), std::tuple(&fork.those, "B", kRivalColour)}) {
            for (const Capture& capture : *line) {
                if (whyIllegal(board_, capture)) {
                    if (board_.at(capture.from) != nullptr) {
                        const QPointF corner(-0.34, line == &fork.these ? -0.34 : 0.34);
                        badges.emplace_back(centreOf(capture.from) + corner, letter, colour);
                    }
                    continue;
                }
                // Both may capture along one line, with different pieces.
                const auto alongside = [&](const Capture& other) {
                    return other.from == capture.from && other.to == capture.to;
                };
                const bool yields = line == &fork.those && std::ranges::any_of(fork.these, alongside);
                badges.emplace_back(drawInLane(capture, 0.06, colour, yields ? -0.13 : 0.13), letter, colour);
            }
        }
        for (const auto& [centre, letter, colour] : badges) {
            drawBadge(painter_, centre, 0.11, letter, colour);
        }
    }

    void drawVerdicts(const Study& study) {
        for (const bool keeps : {false, true}) {
            const QColor colour(keeps ? kGoodColour : kBadColour);
            for (const Capture& capture : keeps ? study.winningMoves : study.losingMoves) {
                const QPointF mark = drawInLane(capture, keeps ? 0.065 : 0.04, colour);
                (keeps ? drawTick : drawCross)(painter_, mark, 0.1, colour);
            }
        }
    }

    QPainter& painter_;
    const ChessScene& scene_;
    const View& view_;
    BoardShape shape_;
    Moment moment_;
    const Line* line_;
    Board board_;
};

} // namespace

Board boardAt(const ChessScene& scene) {
    Board board = scene.position();
    for (int step = 0; step < std::min(scene.moment().step, legalSteps(scene.timeline)); ++step) {
        board = afterCapture(std::move(board), (*scene.steps())[step]);
    }
    return board;
}

void drawMoveArrow(QPainter& painter, const QLineF& line, double width, const QColor& colour, double shortOfTarget) {
    if (line.length() > 0) {
        drawArrow(painter, line.pointAt(0.2 / line.length()), line.pointAt(1 - shortOfTarget / line.length()), width,
                  colour);
    }
}

void drawPiece(QPainter& painter, QPointF centre, double size, PieceType type, Side side) {
    artFor(type, side).render(&painter, QRectF(centre - QPointF(size, size) / 2, QSizeF(size, size)));
}

void drawCapturesLeft(QPainter& painter, QPointF centre, int left, const View& view) {
    const QColor colour = view.printed() ? Qt::black : QColor(left > 0 ? kGuideColour : kNeutralColour);
    drawBadge(painter, centre + QPointF(0.34, -0.34), view.legibleBadge(0.12), QString::number(left), colour);
}

void drawGuide(QPainter& painter, QPointF centre, SquareGuide guide) {
    const QColor colour(kGuideColour);
    if (guide == SquareGuide::Target) {
        drawRing(painter, centre, 0.45, 0.06, faded(colour, 0.9));
    } else if (guide == SquareGuide::Movable) {
        drawCircle(painter, centre + QPointF(-0.37, -0.37), 0.06, QPen(Qt::white, 0.015), colour);
    } else {
        drawRoundedBox(painter, QRectF(-0.47, -0.47, 0.94, 0.94).translated(centre), 0, QPen(colour, 0.06),
                       faded(colour, 0.15));
    }
}

BoardShape ChessPainter::shapeOf(const ChessScene& scene) {
    const Size size = scene.position().size;
    const double margin = 0.14 + 0.036 * std::max(size.rows, size.columns);
    return {size, {margin, margin / 2, margin / 2, margin}, true};
}

void ChessPainter::paint(QPainter& painter, const ChessScene& scene, const View& view) {
    BoardPicture(painter, scene, view, shapeOf(scene)).draw();
}

/// A capture may be made later, by a piece that is not on its square yet. The arrow then shows that piece, or "?".
void ChessPainter::paintMove(QPainter& painter, const ChessScene& scene, const MarkedMove& move, bool current,
                             const View& view) {
    const BoardShape shape = shapeOf(scene);
    const Board board = boardAt(scene);
    const QLineF line(shape.centreOf(move.from), shape.centreOf(move.to));
    drawMarkedArrow(painter, line, move, current, view);
    if (move.origin == move.from) {
        return;
    }
    const QPointF tail = line.pointAt(0.3 / line.length());
    const QColor colour = penFor(move, current, view).color();
    drawCircle(painter, tail, 0.16, QPen(colour, 0.03), Qt::white);
    if (const Piece* piece = move.origin ? board.at(*move.origin) : nullptr) {
        drawPiece(painter, tail, 0.29, piece->type, board.rules == Rules::Melee ? piece->side : Side::White);
    } else {
        drawLabel(painter, tail, 0.22, "?", colour, true);
    }
}

std::optional<Cell> ChessPainter::placeOfStep(const ChessScene& scene, int step) {
    const bool known = step <= legalSteps(scene.timeline);
    return known ? std::optional((*scene.steps())[step - 1].from) : std::nullopt;
}

} // namespace pw::ui
