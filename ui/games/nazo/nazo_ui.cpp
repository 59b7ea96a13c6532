#include "ui/games/nazo/nazo_ui.h"

#include "core/common/error.h"
#include "ui/common/widgets/style.h"
#include "ui/common/words.h"
#include "ui/games/nazo/goal_fields.h"
#include "ui/games/nazo/queue.h"

#include <QFormLayout>

namespace pw::ui {

using namespace nazo;

namespace {

/// A dialog starts from a draft's goal or from the settings file, so the text may be empty or anything at all.
Goal goalOrNone(std::string_view text) {
    try {
        return goalFrom(text);
    } catch (const Error&) {
        return {};
    }
}

} // namespace

GameGuide NazoUi::guide() {
    return {
        .title = tr("Nazo Puyo"),
        .blurb = tr("Drop a few pairs to set off just the chain that is asked for."),
        .rules = {tr("Place the pairs in order, each turned as you like, to meet the goal. The halves of a flat pair "
                     "fall separately. Four or more blocks of one colour that are joined through their sides vanish, "
                     "and what is above them falls. Each round of vanishing is one link of a chain."),
                  tr("Garbage (#) vanishes when a block beside it does. Hard garbage (H) turns into garbage, or "
                     "vanishes if two blocks beside it go at once. A garbage drop in the queue falls by itself, with a "
                     "count for each column."),
                  tr("Blocks in row 13, above the dashed line, neither match nor vanish. Pairs enter in column 3, "
                     "and the puzzle is lost if its crossed cell is filled. A column that is 12 high bars the way, "
                     "unless the pair can step up from one of 11 or is wedged between two of 12."),
                  tr("A placement names the column of the pair's lower block, as the queue shows it, and then where "
                     "the other goes: 3N is above it, 3S is below it, and 34 is in column 4.")},
        .editingHelp = tr("Paint the field and the pairs; right-click to erase. Drag a pair to reorder the queue."),
        .playingHelp = tr("← → steer, Z and X turn, ↓ drops. Or point, right-click to turn, and click to drop."),
        .editingKeys = {{tr("R, G, B, Y, P"), tr("Put that colour here")},
                        {tr("# or O, H"), tr("Put garbage or hard garbage here")},
                        {tr("Enter"), tr("Put the chosen block here")},
                        {tr("Delete"), tr("Erase the block")},
                        {tr("Alt+R"), tr("Type the pairs and garbage drops: RB [0 1 0 0 0 1] GG")}},
        .playingKeys = {{tr("Left, Right, 1 to 6"), tr("Steer the pair")},
                        {tr("X or Up, Z"), tr("Turn it clockwise, or the other way")},
                        {tr("Down, Space, Enter"), tr("Drop it")}},
        .overlays = {{NazoPainter::kSolution, tr("Solution"),
                      tr("Shows where the first solution puts each pair, up to its first chain")},
                     {NazoPainter::kParting, tr("Where solutions part"),
                      tr("With several solutions, shows the first pair that wins in more than one place")}},
        .stepsPerSecond = 1.2,
        .printedCells = {.inPuzzle = 15.5, .inAnswer = 12},
        .solving = {{"any", "true"}}, // The same as the canonical one, unless that is out of reach.
    };
}

Nazo NazoUi::blankPosition() {
    return {.goal = {GoalKind::Chain, 3}};
}

std::optional<NextStep> NazoUi::nextStep(const Nazo& puzzle) {
    if (puzzle.steps.empty()) {
        return NextStep{tr("Add the pairs"), tr("Paint the field, then click + in the queue, or type the pairs below. "
                                                "Or let Complete, under Suggest, add them.")};
    }
    return puzzle.goal.empty() ? std::optional(NextStep{tr("Choose a goal"), tr("Say below what the pairs must do.")})
                               : std::nullopt;
}

QString NazoUi::answerText(const NazoScene& scene) {
    const std::vector<Pair> pairs = scene.position().pairs();
    QString text;
    for (std::size_t index = 0; const Placement placement : scene.steps()->line) {
        text += toQString(toText(pairs[index++]) + ' ' + toText(placement) + '\n');
    }
    return text;
}

QString NazoUi::conditions(const Nazo& puzzle) {
    constexpr std::size_t kMostLettered = 20;
    const bool readable = puzzle.steps.size() <= kMostLettered && puzzle.pairs().size() == puzzle.steps.size();
    const QString goal = sentence(sentenceOf(puzzle.goal));
    return readable ? goal : tr("%1 The queue, lower blocks first: %2.").arg(goal, queueText(puzzle.steps));
}

QString NazoUi::rule(const Nazo& puzzle) {
    const auto holds = [&](Block block) {
        return std::ranges::any_of(kCells, [&](Cell cell) { return puzzle.field.at(cell) == block; });
    };
    QStringList lines{tr("Drop the pairs in order. Four or more joined blocks of one colour vanish, and the blocks "
                         "above fall, which may make the next link of a chain.")};
    if (holds(kGarbage) || holds(kHard) || puzzle.pairs().size() < puzzle.steps.size()) {
        lines << tr("Garbage (#) goes when a block beside it does.");
    }
    if (holds(kHard)) {
        lines << tr("Hard garbage (H) takes two hits.");
    }
    return joinSentences(lines);
}

QStringList NazoUi::traits(const Nazo& puzzle) {
    const Goal& goal = puzzle.goal;
    return {tr("%n pair(s)", nullptr, static_cast<int>(puzzle.pairs().size())), goal.kind
                                                                                    ? GoalFields::titleOf(*goal.kind)
                                                                                : goal.clear ? tr("Clear the blocks")
                                                                                             : tr("No goal")};
}

OptionValues NazoUi::optionsLike(const Nazo& puzzle) {
    const int pairs = std::clamp(static_cast<int>(puzzle.pairs().size()), 1, kMaxGeneratedPairs);
    return {{"goal", toText(puzzle.goal)}, {"pieces", std::to_string(pairs)}};
}

QString NazoUi::cellText(const NazoScene& scene, Cell cell) {
    NazoScene still = scene;
    still.playhead = scene.moment().step;
    return (cell.row > kVisibleRows ? tr("Hidden row %1, column %2: %3") : tr("Row %1, column %2: %3"))
        .arg(cell.row)
        .arg(cell.column)
        .arg(toQString(wordFor(frameOf(still).still.at(cell))));
}

QString NazoUi::stepText(const NazoScene& scene, int step) {
    const Run& played = *scene.steps();
    const RunPosition position = runPositionOf(played, step);
    if (position.link > 0) {
        const Link& link = played.steps[position.outcome].links[position.link - 1];
        return tr("%1-chain: %2 blocks, %3 points")
            .arg(position.link)
            .arg(link.count(BlockClass::Colors))
            .arg(numberText(link.score));
    }
    const Step& made = scene.position().steps[position.outcome];
    if (std::holds_alternative<GarbageDrop>(made)) {
        return tr("garbage %1").arg(queueText({made}));
    }
    const bool refused = position.outcome == std::ssize(played.steps);
    return queueText({made}) + ' ' +
           toQString(toText(refused ? *played.refused : *played.steps[position.outcome].placement));
}

QString NazoUi::progressText(const NazoScene& scene) {
    const Nazo& puzzle = scene.position();
    const NazoFrame frame = frameOf(scene);
    const int placed = pairsAmong(puzzle, frame.begun);
    const auto all = static_cast<int>(puzzle.pairs().size());
    const QString pairs = placed > 0 ? tr("Pair %1 of %2").arg(placed).arg(all) : tr("%n pair(s)", nullptr, all);
    return frame.tally.score > 0 ? joinWithCommas({pairs, tallyText(frame.tally)}) : pairs;
}

PrintedRule NazoUi::printedRule(const Nazo& puzzle, PrintedRule whole) {
    constexpr int kOnGarbage = 1;
    const auto holdsGarbage = [&](Cell cell) { return includes(BlockClass::Garbage, puzzle.field.at(cell)); };
    if (puzzle.pairs().size() == puzzle.steps.size() && std::ranges::none_of(kCells, holdsGarbage)) {
        whole.paragraphs.removeAt(kOnGarbage);
    }
    whole.example = {{"goal", "chain=2"}, {"pieces", "1"}};
    whole.notation = tr("An answer lists each pair with its placement. Its field shows the last pair landed, and R2 is "
                        "the red half of pair 2.");
    return whole;
}

AnyValue NazoUi::withLinkedMoves(Nazo puzzle, const Timeline& timeline) {
    const auto* played = timeline.moves.find<Run>();
    puzzle.attempt = played != nullptr ? played->line : Line();
    return AnyValue::of(std::move(puzzle));
}

QStringList NazoUi::printedAnswer(const NazoScene& scene) {
    const std::vector<Pair> pairs = scene.position().pairs();
    QStringList words;
    for (std::size_t index = 0; const Placement placement : scene.steps()->line) {
        const QString pair = toQString(toText(pairs[index]));
        words << QString("%1. %2 %3 ").arg(QString::number(++index), pair, toQString(toText(placement)));
    }
    return words.isEmpty() ? tr("No pair is needed.").split(' ') : words;
}

std::optional<OptionField> NazoUi::addOptionField(QFormLayout& form, const Option& option, const QString& label) {
    if (option.name != "goal") {
        return std::nullopt;
    }
    auto* fields = new GoalFields(form, label);
    fields->setValue(goalOrNone(option.defaultValue));
    QLabel* words = createLabel(TextStyle::Strong);
    words->setObjectName("goalSentence");
    words->setMinimumHeight(2 * words->fontMetrics().lineSpacing());
    words->setAlignment(Qt::AlignTop);
    form.addRow(QString(), words);
    const auto say = [words](const Goal& goal) {
        words->setText(goal.empty() ? tr("Make a chain that suits the number of pairs.") : sentence(sentenceOf(goal)));
    };
    say(fields->value());
    QObject::connect(fields, &GoalFields::edited, words, say);
    return OptionField{fields->firstField(), [fields] { return toQString(toText(fields->value())); }};
}

} // namespace pw::ui
