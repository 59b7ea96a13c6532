#include "ui/cascade/cascade_ui.h"

#include "ui/cascade/cascade_editor.h"
#include "ui/game/controls.h"
#include "ui/game/words.h"

#include <QComboBox>
#include <QSpinBox>

namespace pw::ui {

using cascade::Deal;
using cascade::Field;
using cascade::Rules;
using cascade::Run;

namespace {

QString ruleTitle(Rules rules) {
    if (rules.puyo) {
        return CascadeUi::tr("Puyo");
    }
    if (rules.shape == cascade::Shape::Square) {
        return CascadeUi::tr("2×2 squares");
    }
    return (rules.shape == cascade::Shape::Group ? CascadeUi::tr("Groups of %1") : CascadeUi::tr("Lines of %1"))
        .arg(rules.matchSize);
}

QString stepsText(int steps) {
    return plural(steps, CascadeUi::tr("1 step"), CascadeUi::tr("%1 steps"));
}

struct Totals {
    qint64 cleared = 0;
    qint64 score = 0;
};

Totals totalsOf(const cascade::Chain& chain, int steps) {
    Totals totals;
    for (const cascade::Step& step : std::span(chain.steps).first(steps)) {
        totals.cleared += step.cleared;
        totals.score += step.score;
    }
    return totals;
}

} // namespace

QStringList CascadeUi::ruleTitles() {
    QStringList titles;
    std::ranges::transform(cascade::allRules(), std::back_inserter(titles), ruleTitle);
    return titles;
}

GameGuide CascadeUi::guide() const {
    return {
        .title = tr("Cascade"),
        .blurb = tr("Matches vanish and blocks fall. How long can the chain run?"),
        .rules = {tr("In one step, every match vanishes at once and the blocks above fall straight down. Steps repeat "
                     "until nothing matches. Nothing refills, and columns do not shift."),
                  tr("A match is a group of equal blocks joined through their sides, a line of them in a row or "
                     "column, or a 2×2 square, as the puzzle's rule says. Puyo is groups of 4, with the rows above the "
                     "twelfth hidden."),
                  tr("Blocks in hidden rows fall but never match. Garbage (#) never matches, and vanishes when a block "
                     "beside it does.")},
        .editingHelp = tr("Pick a letter and paint; right-click to erase. Or let the builder fill the grid."),
        .playingHelp = tr("Click a column to drop the large block. The chain starts when the last block has landed."),
        .keys = {{tr("A to Z, 1 to 9, #"), tr("Put that block here")},
                 {tr("Enter"), tr("Use the chosen tool")},
                 {tr("Delete"), tr("Erase the block")}},
        .overlays = {{CascadePainter::kOrder, tr("Order of clearing"),
                      tr("Numbers each block by the step that clears it; from afar, light is early and dark is late")}},
        .stepsPerSecond = 1.2,
    };
}

Opaque CascadeUi::blankPosition() const {
    constexpr Size kSize{8, 6};
    return Opaque::of(Field{.size = kSize, .blocks = cascade::Blocks(kSize, cascade::kEmpty)});
}

std::unique_ptr<Editor> CascadeUi::createEditor(EditorHost& host) const {
    return std::make_unique<CascadeEditor>(host);
}

std::function<void(Recipe&)> CascadeUi::createRecipeFields(QFormLayout& form) const {
    QComboBox* rules = addChoiceField(form, tr("&Rule"), ruleTitles());
    rules->setCurrentText(ruleTitle({}));
    SizeField* size = addSizeField(form, {8, 6}, 1, cascade::kMaxSide);
    QSpinBox* hidden = addNumberField(form, tr("&Hidden rows"), -1, -1, cascade::kMaxSide);
    QSpinBox* colors = addNumberField(form, tr("C&olours"), 0, 0, 26);
    for (QSpinBox* field : {hidden, colors}) {
        field->setSpecialValueText(tr("as the rule has it"));
    }
    return [=](Recipe& recipe) {
        const auto chosen = [](const QSpinBox* field) {
            return field->value() > field->minimum() ? std::optional(field->value()) : std::nullopt;
        };
        recipe.settings = {cascade::nameOf(cascade::allRules()[rules->currentIndex()]), chosen(hidden), chosen(colors)};
        recipe.size = size->value();
    };
}

QString CascadeUi::headline(const Summary& summary) const {
    if (summary.status != Status::Solved) {
        return GameUi::brief(summary);
    }
    if (summary.length == 0) {
        return tr("Nothing matches");
    }
    return (summary.length == summary.bound ? tr("%1 · the longest possible") : tr("A chain of %1"))
        .arg(stepsText(summary.length));
}

QString CascadeUi::brief(const Summary& summary) const {
    if (summary.status != Status::Solved) {
        return GameUi::brief(summary);
    }
    return stepsText(summary.length) + '\n' +
           (summary.length == summary.bound ? tr("longest possible")
                                            : tr("limit %1").arg(numberText(summary.bound.value_or(0))));
}

QStringList CascadeUi::facts(const Puzzle& /*puzzle*/, const Analysis& analysis) const {
    const auto& run = analysis.details.as<Run>();
    const int steps = run.chain->length();
    const Totals totals = totalsOf(*run.chain, steps);
    QStringList lines;
    if (run.built) {
        lines << (steps < run.bound ? tr("This is only the best found.") + ' ' : QString()) +
                     tr("Solve shows the grid.");
    }
    lines << tr("Proven limit for this size: %1").arg(stepsText(run.bound))
          << tr("Blocks cleared: %1").arg(numberText(totals.cleared));
    if (run.scored) {
        lines << tr("Score: %1").arg(numberText(totals.score));
    }
    return lines;
}

QString CascadeUi::conditions(const Puzzle& puzzle) const {
    const auto& field = puzzle.position.as<Field>();
    return ruleTitle(field.rules) + ". " +
           (field.blocks ? tr("How many steps?")
                         : tr("Fill it for the longest chain, in at most %1 letters.").arg(field.palette().size()));
}

QString CascadeUi::cellText(const Scene& scene, Cell cell) const {
    const cascade::Block block = blockAt(scene, cell);
    const QString content = block == cascade::kEmpty     ? tr("empty")
                            : block == cascade::kGarbage ? tr("garbage")
                                                         : QString(QChar(block));
    const bool hidden = cell.row <= scene.puzzle.position.as<Field>().hidden();
    return (hidden ? tr("Hidden row %1, column %2: %3") : tr("Row %1, column %2: %3"))
        .arg(cell.row)
        .arg(cell.column)
        .arg(content);
}

QString CascadeUi::stepText(const Puzzle& /*puzzle*/, const Timeline& timeline, int step) const {
    const auto& run = timeline.moves.as<Run>();
    const auto drops = static_cast<int>(run.drops.size());
    if (step <= drops) {
        return tr("drop %1 in column %2").arg(run.deal.as<Deal>().hand[step - 1]).arg(run.drops[step - 1].column);
    }
    const cascade::Step& made = run.chain->steps[step - drops - 1];
    const QString cleared =
        (drops > 0 ? tr("step %1").arg(step - drops) + ' ' : QString()) + tr("clears %1").arg(numberText(made.cleared));
    return run.scored ? tr("%1 for %2 points").arg(cleared, numberText(made.score)) : cleared;
}

QString CascadeUi::progressText(const Scene& scene) const {
    const auto& run = scene.timeline.moves.as<Run>();
    const int steps = std::max(0, scene.moment().begun() - static_cast<int>(run.drops.size()));
    const QString text =
        (run.deal ? tr("Step %1, goal %2") : tr("Step %1, limit %2")).arg(numberText(steps), numberText(run.bound));
    return run.scored && run.chain ? tr("%1, score %2").arg(text, numberText(totalsOf(*run.chain, steps).score)) : text;
}

QStringList CascadeUi::printedAnswer(const Puzzle& /*puzzle*/, const Answer& answer) const {
    const auto& run = answer.timeline.moves.as<Run>();
    const int steps = answer.timeline.steps;
    QString text = stepsText(steps) + (run.built && steps < run.bound ? tr(" (the best found).") : ".");
    if (steps > 0) {
        text += ' ' + tr("Each block shows the step that clears it.");
    }
    return text.split(' ');
}

Choice CascadeUi::choose(const Scene& scene, Cell cell) const {
    const std::vector<Move>& legal = scene.guide.legal;
    const auto drop = std::ranges::find(legal, cell.column, [](Move move) { return move.to.column; });
    if (drop != legal.end()) {
        return {*drop};
    }
    return {.refusal =
                legal.empty() ? tr("There are no blocks left to drop.") : tr("Column %1 is full.").arg(cell.column)};
}

Hint CascadeUi::hint(const Scene& scene, Move move) const {
    // Three columns, with the right one not always in the middle.
    const int columns = scene.puzzle.position.as<Field>().size.columns;
    const int middle = std::clamp(move.to.column + scene.timeline.steps % 3 - 1, std::min(2, columns),
                                  std::max(columns - 1, std::min(2, columns)));
    return {{move.to.row, middle},
            tr("Look at columns %1 to %2.").arg(std::max(1, middle - 1)).arg(std::min(columns, middle + 1)),
            tr("Drop it in column %1.").arg(move.to.column)};
}

QString CascadeUi::playGoal(const Scene& scene) const {
    const auto& run = scene.timeline.moves.as<Run>();
    const auto& deal = run.deal.as<Deal>();
    if (run.chain) {
        return tr("The chain runs for %1, and the goal is %2")
            .arg(stepsText(run.chain->length()), numberText(deal.target));
    }
    return tr("Drop %1 for a chain of %2")
        .arg(toQString(deal.hand.substr(run.drops.size())).split("", Qt::SkipEmptyParts).join(", "),
             stepsText(deal.target));
}

} // namespace pw::ui
