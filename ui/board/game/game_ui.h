// All that the shell knows about a game. A game provides it through GameAdapter (game_adapter.h).
#pragma once

#include "core/common/control.h"
#include "ui/board/canvas/painter.h"

#include <QCoreApplication>
#include <QStringList>

class QFormLayout;
class QPixmap;
class QWidget;

namespace pw::ui {

class Artwork;
class Editor;
class EditorHost;
class PlayInput;
class PlayHost;
struct WebBoard;

struct Overlay {
    unsigned bit = 0;
    QString label;
    QString explanation;
    bool shownAtFirst = false;
};

struct PrintedFigure {
    Scene scene;
    QString caption;
    Purpose purpose = Purpose::PrintedPuzzle;
};

/// The smallest that a game's cells may be on paper, in points.
struct PrintedCells {
    double inPuzzle = 13;
    double inAnswer = 14.5;
};

/// A puzzle's rule, as the front of a book explains it. Puzzles with the same title share one explanation.
struct PrintedRule {
    QString title;
    QStringList paragraphs;
    OptionValues example; ///< Generates a small puzzle under this rule. The rest are the game's usual options.
    QString notation;     ///< How its answers are written.
};

/// What an unfinished puzzle needs, in place of a verdict.
struct NextStep {
    QString headline;
    QString explanation;
};

/// A way to start a new puzzle, with settings that belong together.
struct Preset {
    QString title;
    QString explanation;
    AnyValue position;
};

struct KeyHelp {
    QString keys;
    QString effect;
};

/// A game's static text and constants.
struct GameGuide {
    QString title;
    QString blurb;
    QStringList rules; ///< Paragraphs.
    QString editingHelp;
    QString playingHelp;
    std::vector<KeyHelp> editingKeys;
    std::vector<KeyHelp> playingKeys;
    std::vector<Overlay> overlays;
    double stepsPerSecond = 1;
    QString answerNoun = QObject::tr("Solution"); ///< For what Solve shows.
    PrintedCells printedCells;
    OptionValues solving; ///< The options that Solve uses.
};

/// The control in a dialog for one of a game's options.
struct OptionField {
    QWidget* widget;
    std::function<QString()> value; ///< Empty to leave it to the game.
};

/// Any thread may use it, apart from the members that create input and controls.
class GameUi : public Painter {
public:
    virtual std::string_view kind() const = 0;
    virtual GameGuide guide() const = 0;
    virtual Puzzle blankPuzzle() const = 0;
    /// Empty for a game whose new puzzles all start blank.
    virtual std::vector<Preset> presets() const = 0;
    virtual std::optional<NextStep> nextStep(const Puzzle& puzzle) const = 0;
    /// The puzzle as the solver should get it: with a name if its answer holds one, and an empty grid as a size.
    virtual Puzzle asSolverInput(Puzzle puzzle, int row) const = 0;
    /// Whether a text form, which holds no rules, leaves in doubt which ones the puzzle is meant for.
    virtual bool rulesInDoubt(const Puzzle& puzzle) const = 0;
    virtual std::unique_ptr<Editor> createEditor(EditorHost& host) const = 0;
    virtual std::unique_ptr<PlayInput> createPlayInput(PlayHost& host) const = 0;
    /// For an option that deserves better controls than its type would get; otherwise nothing.
    virtual std::optional<OptionField> addOptionField(QFormLayout& form, const Option& option,
                                                      const QString& label) const = 0;

    /// Draws a move of a reason. It is `current` unless an earlier reason gave it.
    virtual void paintMove(QPainter& painter, const Scene& scene, const MarkedMove& move, bool current,
                           const View& view) const = 0;

    /// What someone must know to solve it on paper, and no more.
    virtual QString conditions(const Puzzle& puzzle) const = 0;
    /// Its rule for a player, in a sentence or two that give nothing away.
    virtual QString rule(const Puzzle& puzzle) const = 0;
    /// What a player may filter a large pack by, such as "3 pairs". Each puzzle of a game has as many, in the same
    /// order.
    virtual QStringList traits(const Puzzle& puzzle) const = 0;
    /// The options that generate puzzles of its sort, apart from the level.
    virtual OptionValues optionsLike(const Puzzle& puzzle) const = 0;
    virtual QString cellText(const Scene& scene, Cell cell) const = 0;
    /// Steps count from 1.
    virtual QString stepText(const Scene& scene, int step) const = 0;
    virtual QString progressText(const Scene& scene) const = 0;
    /// One of an analysis's solutions, as the solver would write it.
    virtual QString answerText(const Scene& scene) const = 0;
    /// The whole of a solved timeline, in pieces that a printed line may break between.
    virtual QStringList printedAnswer(const Scene& scene) const = 0;
    virtual PrintedRule printedRule(const Puzzle& puzzle) const = 0;
    /// For the front of a book, such as how each piece moves.
    virtual std::vector<PrintedFigure> printedFigures() const = 0;
    /// With a timeline's moves as those that its link carries. Nothing in a game whose links carry none.
    virtual std::optional<Puzzle> withLinkedMoves(Puzzle puzzle, const Timeline& timeline) const = 0;

    /// For how many positions off the solution a playable page should hold hints. Nothing if it is too large for a
    /// page.
    virtual std::optional<int> hintedPositions(const Puzzle& puzzle) const = 0;
    /// These two take a game in play, at its last move. The key is the one that the page's rules give that position.
    virtual WebBoard webBoard(const Scene& scene, Artwork& artwork) const = 0;
    virtual QString webKey(const Scene& scene) const = 0;
};

/// Defined in ui/games/games.cpp. A program that defines it itself is linked with its own list instead.
const std::vector<const GameUi*>& gameUis();
const GameUi& uiOf(std::string_view kind);
QPixmap thumbnailOf(const Scene& scene, int side, const Theme& theme, double pixelRatio);
/// Gives each option that the recipe leaves unset the Generate dialog's default. A stop returns those that are ready.
std::vector<Puzzle> generateWithDefaults(pw::Recipe recipe, const Control& control);
/// One sentence that names every game.
QString programSummary();

} // namespace pw::ui
