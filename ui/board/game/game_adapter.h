// Converts between the shell's type-erased values and a game's own types.
#pragma once

#include "ui/board/game/editor.h"
#include "ui/board/game/game_ui.h"
#include "ui/board/game/narration.h"
#include "ui/board/game/play_input.h"
#include "ui/board/game/web_board.h"

namespace pw::ui {

/// Defaults for the optional parts of a game's interface.
struct GameDefaults {
    /// For a game that the playable page does not know.
    struct Web {
        static std::optional<int> hintedPositions(const auto& /*position*/) { return {}; }
        static WebBoard board(const Scene& /*scene*/, Artwork& /*artwork*/) { return {}; }
        static QString key(const Scene& /*scene*/) { return {}; }
    };

    static std::vector<PrintedFigure> printedFigures() { return {}; }
    static AnyValue withLinkedMoves(const auto& /*position*/, const Timeline& /*timeline*/) { return {}; }
    /// Narrows `whole`, which is all of the guide's rules, to those that a position uses.
    static PrintedRule printedRule(const auto& /*position*/, PrintedRule whole) { return whole; }
    static QString progressText(const Scene& scene);
    static std::vector<Preset> presets() { return {}; }
    static std::optional<NextStep> nextStep(const auto& /*position*/) { return {}; }
    /// Empty in a game whose answers hold no name.
    static std::string nameForAnswer(int /*row*/) { return {}; }
    /// Empty where that is the position itself.
    static AnyValue asSolverInput(const auto& /*position*/) { return {}; }
    static bool rulesInDoubt(const auto& /*position*/) { return false; }
    /// A line for each step.
    static QString answerText(const Scene& scene);
    /// Empty where the guide's blurb says it all.
    static QString rule(const auto& /*position*/) { return {}; }
    static QStringList traits(const auto& /*position*/) { return {}; }
    static OptionValues optionsLike(const auto& /*position*/) { return {}; }
    static std::optional<OptionField> addOptionField(QFormLayout&, const Option&, const QString&) { return {}; }

    Q_DECLARE_TR_FUNCTIONS(GameUi)
};

/// `Game` derives from GameDefaults, and has `kKind`, the types `Painter`, `Editor` and `Play`, and static functions.
/// Where these and its painter's take a scene, they take the game's own SceneOf.
template <typename Game>
class GameAdapter final : public GameUi {
public:
    std::string_view kind() const override { return Game::kKind; }
    GameGuide guide() const override { return Game::guide(); }
    Puzzle blankPuzzle() const override { return {std::string(kind()), AnyValue::of(Game::blankPosition())}; }
    std::vector<Preset> presets() const override { return Game::presets(); }
    std::optional<NextStep> nextStep(const Puzzle& puzzle) const override { return Game::nextStep(positionOf(puzzle)); }
    Puzzle asSolverInput(Puzzle puzzle, int row) const override {
        if (AnyValue asked = Game::asSolverInput(positionOf(puzzle))) {
            puzzle.position = std::move(asked);
        }
        if (puzzle.name.empty()) {
            puzzle.name = Game::nameForAnswer(row);
        }
        return puzzle;
    }
    bool rulesInDoubt(const Puzzle& puzzle) const override { return Game::rulesInDoubt(positionOf(puzzle)); }
    std::unique_ptr<Editor> createEditor(EditorHost& host) const override {
        return std::make_unique<typename Game::Editor>(host);
    }
    std::unique_ptr<PlayInput> createPlayInput(PlayHost& host) const override {
        return std::make_unique<typename Game::Play>(host);
    }
    std::optional<OptionField> addOptionField(QFormLayout& form, const Option& option,
                                              const QString& label) const override {
        return Game::addOptionField(form, option, label);
    }

    BoardShape shapeOf(const Scene& scene) const override {
        return withRoomForList(Game::Painter::shapeOf(boardSceneOf(scene)), scene);
    }
    void paint(QPainter& painter, const Scene& scene, const View& view) const override {
        Game::Painter::paint(painter, boardSceneOf(scene), view);
        paintMarks(painter, *this, scene, view);
        if (scene.change && view.purpose == Purpose::Screen) {
            if constexpr (requires { Game::Painter::paintChange(painter, scene, view); }) {
                Game::Painter::paintChange(painter, scene, view);
            } else {
                frameCells(painter, scene.change->cells, shapeOf(scene), view);
            }
        }
    }
    void paintMove(QPainter& painter, const Scene& scene, const MarkedMove& move, bool current,
                   const View& view) const override {
        if constexpr (requires { Game::Painter::paintMove(painter, scene, move, current, view); }) {
            Game::Painter::paintMove(painter, scene, move, current, view);
        } else {
            const BoardShape shape = shapeOf(scene);
            drawMarkedArrow(painter, {shape.centreOf(move.from), shape.centreOf(move.to)}, move, current, view);
        }
    }
    std::optional<Cell> placeOfStep(const Scene& scene, int step) const override {
        if (step < 1 || step > scene.timeline.steps) {
            return std::nullopt;
        }
        if (const Explanation* explanation = explanationIn(scene.timeline)) {
            const std::vector<Cell>& cells = explanation->reasons[step - 1].marks.cells;
            return cells.empty() ? std::nullopt : std::optional(cells.front());
        }
        return Game::Painter::placeOfStep(scene, step);
    }

    QString conditions(const Puzzle& puzzle) const override { return Game::conditions(positionOf(puzzle)); }
    QString rule(const Puzzle& puzzle) const override {
        const QString own = Game::rule(positionOf(puzzle));
        return own.isEmpty() ? guide().blurb : own;
    }
    QStringList traits(const Puzzle& puzzle) const override { return Game::traits(positionOf(puzzle)); }
    OptionValues optionsLike(const Puzzle& puzzle) const override { return Game::optionsLike(positionOf(puzzle)); }
    QString cellText(const Scene& scene, Cell cell) const override { return Game::cellText(boardSceneOf(scene), cell); }
    PrintedRule printedRule(const Puzzle& puzzle) const override {
        const GameGuide whole = guide();
        return Game::printedRule(positionOf(puzzle), {whole.title, whole.rules});
    }
    QString stepText(const Scene& scene, int step) const override {
        const Explanation* explanation = explanationIn(scene.timeline);
        return explanation != nullptr ? QString::fromStdString(explanation->reasons[step - 1].text)
                                      : Game::stepText(scene, step);
    }
    QString progressText(const Scene& scene) const override {
        return explanationIn(scene.timeline) != nullptr ? narrationProgressText(scene) : Game::progressText(scene);
    }
    QString answerText(const Scene& scene) const override { return Game::answerText(scene); }
    QStringList printedAnswer(const Scene& scene) const override { return Game::printedAnswer(scene); }
    std::vector<PrintedFigure> printedFigures() const override { return Game::printedFigures(); }
    std::optional<Puzzle> withLinkedMoves(Puzzle puzzle, const Timeline& timeline) const override {
        puzzle.position = Game::withLinkedMoves(positionOf(puzzle), timeline);
        return puzzle.position ? std::optional(puzzle) : std::nullopt;
    }

    std::optional<int> hintedPositions(const Puzzle& puzzle) const override {
        return Game::Web::hintedPositions(positionOf(puzzle));
    }
    WebBoard webBoard(const Scene& scene, Artwork& artwork) const override { return Game::Web::board(scene, artwork); }
    QString webKey(const Scene& scene) const override { return Game::Web::key(scene); }

private:
    using Position = decltype(Game::blankPosition());

    static const Position& positionOf(const Puzzle& puzzle) { return puzzle.position.as<Position>(); }
};

template <typename... Games>
const std::vector<const GameUi*>& adaptersFor() {
    static const std::tuple<GameAdapter<Games>...> kAdapters;
    static const std::vector<const GameUi*> kAll{&std::get<GameAdapter<Games>>(kAdapters)...};
    return kAll;
}

} // namespace pw::ui
