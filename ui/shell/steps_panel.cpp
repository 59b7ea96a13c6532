#include "ui/shell/steps_panel.h"

#include "ui/board/playback/step_list.h"
#include "ui/common/widgets/commands.h"
#include "ui/common/widgets/icons.h"
#include "ui/common/widgets/layout.h"
#include "ui/common/widgets/style.h"
#include "ui/session/session.h"

#include <QPushButton>
#include <QToolButton>

namespace pw::ui {

StepsPanel::StepsPanel(Session& session, Playback& playback, const Commands& commands)
    : session_(session), title_(createLabel(TextStyle::Body)), lineChooser_(new QWidget) {
    setWindowTitle(tr("Steps"));
    title_->setObjectName("answerTitle");
    auto* chooser = createBox<QHBoxLayout>(lineChooser_, {}, kNoMargins, 0);
    const auto addLineButton = [&](const char* picture, const QString& text, int offset) {
        auto* action = new QAction(icon(picture), text, this);
        connect(action, &QAction::triggered, this,
                [this, offset] { session_.watchLine(*session_.answer()->line + offset); });
        chooser->addWidget(createIconButton(action));
        return action;
    };
    previousLine_ = addLineButton("back", tr("Previous solution"), -1);
    nextLine_ = addLineButton("forward", tr("Next solution"), 1);

    auto* heading = createBox<QHBoxLayout>(nullptr, {{title_, 1}, lineChooser_});
    auto* exportButton = new QPushButton(icon("export"), tr("Export"));
    exportButton->setMenu(commands.menu("export"));
    exportButton->setFocusPolicy(Qt::TabFocus);
    auto* buttons =
        createBox<QHBoxLayout>(nullptr, {createButton(commands["copy-solution"], tr("Copy solution")), exportButton});

    auto* narrations =
        createBox<QHBoxLayout>(nullptr, {createButton(commands["why"], tr("Why")),
                                         createButton(commands["watch-search"], tr("Watch the search"))});

    auto* steps = new StepList(playback);
    steps->setMinimumHeight(3 * fontMetrics().lineSpacing());
    createBox<QVBoxLayout>(this, {heading, {steps, 1}, narrations, buttons}, QMargins(0, 8, 0, 0));
    connect(&session, &Session::sceneChanged, this, &StepsPanel::showHeading);
    connect(&session, &Session::timelineChanged, this, [this, steps] {
        steps->setScene(session_.scene(),
                        session_.answer() != nullptr ? session_.answer()->firstDifference : std::nullopt);
    });
}

void StepsPanel::showHeading() {
    const ShownAnswer* answer = session_.answer();
    const Analysis* analysis = session_.current().analysis();
    const auto lines = answer != nullptr && answer->line && analysis != nullptr ? std::ssize(analysis->lines) : 0;
    lineChooser_->setVisible(lines > 1);
    setTone(*title_, answer != nullptr ? answer->tone : Tone::Plain);
    if (lines > 1) {
        const bool all = analysis->summary.exact && analysis->summary.solutions == static_cast<Count>(lines);
        previousLine_->setEnabled(*answer->line > 0);
        nextLine_->setEnabled(*answer->line + 1 < lines);
        title_->setText(
            (all ? tr("Solution %1 of %2") : tr("Solution %1 of the first %2")).arg(*answer->line + 1).arg(lines));
    } else {
        title_->setText(answer != nullptr    ? answer->title
                        : session_.solving() ? tr("Solving…")
                                             : tr("Press Solve to see the steps."));
    }
}

} // namespace pw::ui
