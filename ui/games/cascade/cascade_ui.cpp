#include "ui/games/cascade/cascade_ui.h"

#include "ui/board/game/controls.h"
#include "ui/common/words.h"

namespace pw::ui {

using cascade::Field;

GameGuide CascadeUi::guide() {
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
        .editingHelp = tr("Pick a letter and paint; right-click to erase. Or press Solve to fill an empty grid."),
        .playingHelp = tr("Click a column to drop the large block. The chain starts when the last block has landed."),
        .editingKeys = {{tr("A to Z, 1 to 9, #"), tr("Put that block here")},
                        {tr("Enter"), tr("Use the chosen tool")},
                        {tr("Delete"), tr("Erase the block")}},
        .playingKeys = {{tr("Enter"), tr("Drop the block in this column")}},
        .overlays = {{CascadePainter::kOrder, tr("Order of clearing"),
                      tr("Numbers each block by the step that clears it; from afar, light is early and dark is late")}},
        .stepsPerSecond = 1.2,
        .answerNoun = tr("Answer"),
    };
}

Field CascadeUi::blankPosition() {
    return {.size = {8, 6}};
}

std::optional<NextStep> CascadeUi::nextStep(const Field& field) {
    if (hasBlocks(field)) {
        return std::nullopt;
    }
    return NextStep{tr("Paint blocks, or press Solve"), tr("Solve fills an empty grid with the longest chain.")};
}

AnyValue CascadeUi::asSolverInput(const Field& field) {
    if (!field.blocks || hasBlocks(field)) {
        return {};
    }
    return AnyValue::of(Field{field.size, field.rules, field.hiddenRows, field.colors});
}

QString CascadeUi::conditions(const Field& field) {
    const std::vector<cascade::Rules> rules = cascade::allRules();
    return joinSentences(
        {withFullStop(choiceTitles(kKind, "rules")[std::ranges::find(rules, field.rules) - rules.begin()]),
         field.blocks ? tr("How many steps?")
                      : tr("Fill it for the longest chain, in at most %1 letters.").arg(field.palette().size())});
}

QString CascadeUi::rule(const Field& field) {
    const int size = field.rules.matchSize;
    const QString text = QStringList{
        tr("Groups of %n or more equal blocks, joined by their sides, vanish, and the blocks above fall, which may "
           "make "
           "the next match.",
           nullptr, size),
        tr("Lines of %n or more equal blocks, across or down, vanish, and the blocks above fall, which may make the "
           "next match.",
           nullptr, size),
        tr("Squares of 2×2 equal blocks vanish, and the blocks above fall, which may make the next match."),
    }[static_cast<int>(field.rules.shape)];
    return field.hidden() > 0
               ? joinSentences({text, tr("Nothing matches in the top (row|%n rows).", nullptr, field.hidden())})
               : text;
}

OptionValues CascadeUi::optionsLike(const Field& field) {
    OptionValues options{{"rules", nameOf(field.rules)},
                         {"hidden-rows", std::to_string(field.hidden())},
                         {"colors", std::to_string(field.palette().size())}};
    options.set("size", field.size);
    return options;
}

QString CascadeUi::cellText(const CascadeScene& scene, Cell cell) {
    const cascade::Block block = blockAt(scene, cell);
    const QString content = block == cascade::kEmpty     ? tr("empty")
                            : block == cascade::kGarbage ? tr("garbage")
                                                         : QString(QChar(block));
    const bool hidden = cell.row <= scene.position().hidden();
    return (hidden ? tr("Hidden row %1, column %2: %3") : tr("Row %1, column %2: %3"))
        .arg(cell.row)
        .arg(cell.column)
        .arg(content);
}

QString CascadeUi::stepText(const CascadeScene& scene, int step) {
    const auto& run = *scene.steps();
    const auto drops = static_cast<int>(run.drops.size());
    if (step <= drops) {
        return tr("drop %1 in column %2").arg(setupOf(scene)->hand[step - 1]).arg(run.drops[step - 1].column);
    }
    const cascade::Step& made = run.chain->steps[step - drops - 1];
    const QString cleared = run.scored
                                ? tr("clears %1 for %2 points").arg(numberText(made.cleared), numberText(made.score))
                                : tr("clears %1").arg(numberText(made.cleared));
    return drops > 0 ? tr("step %1: %2").arg(step - drops).arg(cleared) : cleared;
}

QString CascadeUi::progressText(const CascadeScene& scene) {
    const auto& run = *scene.steps();
    const int steps = std::max(0, scene.moment().begun() - static_cast<int>(run.drops.size()));
    QString text =
        (run.setup ? tr("Step %1, goal %2") : tr("Step %1, limit %2")).arg(numberText(steps), numberText(run.bound));
    if (!run.scored || !run.chain) {
        return text;
    }
    const ChainTally tally = tallyOf(scene);
    return scene.position().rules.puyo ? joinWithCommas({text, tallyText(tally)})
                                       : tr("%1, score %2").arg(text, numberText(tally.score));
}

PrintedRule CascadeUi::printedRule(const Field& field, PrintedRule whole) {
    const std::vector<cascade::Rules> all = cascade::allRules();
    const int size = field.rules.matchSize;
    whole.title += ": " + choiceTitles(kKind, "rules")[std::ranges::find(all, field.rules) - all.begin()];
    whole.paragraphs = {
        whole.paragraphs.front(),
        QStringList{tr("A match is a group of %n or more equal blocks, joined through their sides.", nullptr, size),
                    tr("A match is a line of %n or more equal blocks, in a row or a column.", nullptr, size),
                    tr("A match is a 2×2 square of equal blocks.")}[static_cast<int>(field.rules.shape)]};
    if (field.hidden() > 0) {
        whole.paragraphs << tr("Blocks in the hidden rows, above the dashed line, fall but never match.");
    }
    for (int column = 1; field.blocks && column <= field.size.columns; ++column) {
        if (std::ranges::count(field.blocks->column(column), cascade::kGarbage) > 0) {
            whole.paragraphs << tr("Garbage (#) never matches, and vanishes when a block beside it does.");
            break;
        }
    }
    whole.notation =
        tr("An answer gives the number of steps. On its grid, each block that vanishes shows the step that clears it.");
    whole.example.set("rules", nameOf(field.rules));
    whole.example.set("size", Size{4, std::max(field.rules.shape == cascade::Shape::Line ? 4 : 3, size)});
    return whole;
}

QStringList CascadeUi::printedAnswer(const CascadeScene& scene) {
    const auto& run = *scene.steps();
    const int steps = scene.timeline.steps;
    return (run.built && steps < run.bound ? tr("%n step(s) (the best found).", nullptr, steps)
                                           : tr("%n step(s).", nullptr, steps))
        .split(' ');
}

} // namespace pw::ui
