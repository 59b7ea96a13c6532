// All that the shell knows about a game. Its members touch no widget, except for those that create an editor or form.
#pragma once

#include "ui/canvas/painter.h"

#include <QCoreApplication>
#include <QStringList>

#include <functional>

class QFormLayout;

namespace pw::ui {

class Editor;
class EditorHost;

struct Overlay {
    unsigned bit = 0;
    QString label;
    QString explanation;
    bool shownAtFirst = false;
};

struct KeyHelp {
    QString keys;
    QString effect;
};

/// Everything about a game that is only words and numbers.
struct GameGuide {
    QString title;
    QString blurb;
    QStringList rules; ///< Paragraphs.
    QString editingHelp;
    QString playingHelp;
    std::vector<KeyHelp> keys;
    std::vector<Overlay> overlays;
    double stepsPerSecond = 1;
};

/// What a click or key means to a player.
struct Choice {
    std::optional<Move> move;
    std::optional<Cell> selected;
    QString refusal;
};

struct Hint {
    Cell lookAt;
    QString whereToLook;
    QString move;
};

class GameUi {
    Q_DECLARE_TR_FUNCTIONS(GameUi)

public:
    virtual ~GameUi() = default;

    virtual std::string_view kind() const = 0;
    virtual GameGuide guide() const = 0;
    virtual Opaque blankPosition() const = 0;
    virtual const Painter& painter() const = 0;
    virtual std::unique_ptr<Editor> createEditor(EditorHost& host) const = 0;
    /// Adds the generator's fields to a form. The result copies their values into a recipe.
    virtual std::function<void(Recipe&)> createRecipeFields(QFormLayout& form) const = 0;

    /// "Solvable in 4 moves · unique"
    virtual QString headline(const Summary& summary) const;
    /// The same for a list, in fewer words.
    virtual QString brief(const Summary& summary) const;
    virtual QStringList facts(const Puzzle& puzzle, const Analysis& analysis) const = 0;
    /// What someone must know to solve it on paper, and no more.
    virtual QString conditions(const Puzzle& puzzle) const = 0;
    virtual QString cellText(const Scene& scene, Cell cell) const = 0;
    /// Steps count from 1.
    virtual QString stepText(const Puzzle& puzzle, const Timeline& timeline, int step) const = 0;
    virtual QString progressText(const Scene& scene) const;
    /// The whole of a solved answer, in pieces that a printed line may break between.
    virtual QStringList printedAnswer(const Puzzle& puzzle, const Answer& answer) const = 0;

    /// In these, the scene is a game in progress, at its last move.
    virtual Choice choose(const Scene& scene, Cell cell) const = 0;
    /// The cell that an arrow key picks outright, if this game is played so.
    virtual std::optional<Cell> cellToward(const Scene& /*scene*/, QPoint /*direction*/) const { return std::nullopt; }
    virtual Hint hint(const Scene& scene, Move move) const = 0;
    virtual QString playGoal(const Scene& scene) const = 0;

    Puzzle blankPuzzle() const { return {std::string(kind()), blankPosition()}; }
};

/// A new game is registered in ui/shell/games.cpp, and nowhere else in the window.
const std::vector<const GameUi*>& gameUis();
const GameUi& uiOf(std::string_view kind);

} // namespace pw::ui
