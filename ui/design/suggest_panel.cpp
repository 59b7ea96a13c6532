#include "ui/design/suggest_panel.h"

#include "core/collection/designing.h"
#include "core/collection/jobs.h"
#include "ui/board/game/option_fields.h"
#include "ui/common/widgets/commands.h"
#include "ui/common/widgets/layout.h"
#include "ui/common/widgets/style.h"
#include "ui/common/words.h"
#include "ui/design/suggestion_view.h"

#include <QFormLayout>
#include <QPushButton>
#include <QRandomGenerator>

namespace pw::ui {

SuggestPanel::SuggestPanel(Services& services, CurrentPuzzle& current, Session& session, Commands& commands)
    : services_(services),
      current_(current),
      session_(session),
      status_(createLabel(TextStyle::Muted)),
      list_(new SuggestionView),
      completion_(new QWidget),
      fields_(new QFormLayout),
      outcome_(createLabel(TextStyle::Muted)) {
    setWindowTitle(tr("Suggest"));
    status_->setObjectName("suggestStatus");
    status_->setAlignment(Qt::AlignTop);
    status_->setFixedHeight(2 * fontMetrics().lineSpacing() + 2); // The list must not move as this changes.
    list_->setMinimumHeight(6 * fontMetrics().lineSpacing());
    outcome_->setObjectName("completeOutcome");

    const auto suggestNow = [this] {
        session_.edit();
        emit showRequested();
        search();
        list_->setFocus();
    };
    const auto completeNow = [this] {
        emit showRequested();
        completeSketch();
    };
    const auto possible = [this](Task task) {
        return [this, task] { return offered(task) && session_.mode() != Mode::Play; };
    };
    QMenu* menu = commands.menu("puzzle");
    QAction* before = commands["generate"];
    menu->insertAction(before, commands.add(menu, {"suggest", tr("Suggest E&dits"), Qt::CTRL | Qt::Key_J, suggestNow,
                                                   possible(Task::Suggest)}));
    menu->insertAction(before, commands.add(menu, {"complete", tr("Co&mplete the Sketch"), Qt::CTRL | Qt::Key_M,
                                                   completeNow, possible(Task::Complete)}));
    completeButton_ = createButton(commands["complete"], tr("Complete"));
    completeButton_->setToolTip(tr("Keeps what is there and adds to it, in another way each time"));

    QLabel* heading = createLabel(TextStyle::Strong, tr("Or finish the sketch"));
    createBox<QVBoxLayout>(completion_, {heading, fields_, outcome_, completeButton_}, QMargins(0, 4, 0, 0));
    createBox<QVBoxLayout>(this, {status_, {list_, 1}, completion_}, QMargins(0, 8, 0, 0));

    connect(&current, &CurrentPuzzle::changed, this, &SuggestPanel::followPuzzle);
    connect(&session, &Session::keptAnswerChanged, this, [this] {
        searched_ = {};
        if (isVisible() && current_.puzzle() != nullptr) {
            search();
        }
    });
    connect(list_, &SuggestionView::highlighted, this, &SuggestPanel::preview);
    connect(list_, &SuggestionView::chosen, this, [this](const Suggestion& suggestion) {
        apply(suggestion.position, suggestion.cells, tr("Suggested Edit"));
        services_.messenger.showStatus(sentence(describe(suggestion)));
    });
}

bool SuggestPanel::offered(Task task) const {
    return current_.puzzle() != nullptr && offers(current_.puzzle()->kind, task);
}

void SuggestPanel::showEvent(QShowEvent* /*event*/) {
    if (current_.puzzle() != nullptr && searched_ != current_.puzzle()->position) {
        search();
    }
}

void SuggestPanel::hideEvent(QHideEvent* /*event*/) {
    if (searchJob_.running()) {
        searchJob_ = {};
        searched_ = {};
    }
}

void SuggestPanel::followPuzzle(PuzzleChange how) {
    if (how < PuzzleChange::Position) {
        return;
    }
    searchJob_ = {};
    completeJob_ = {};
    searched_ = {};
    previewing_ = false;
    applied_.reset();
    completed_.reset();
    list_->setSuggestions({});
    showOutcome({}, Tone::Plain);
    if (current_.puzzle() != nullptr) {
        showCompletionFields();
        if (isVisible()) {
            search();
        }
    }
}

void SuggestPanel::showCompletionFields() {
    const std::string& kind = current_.puzzle()->kind;
    if (kind != std::exchange(fieldsKind_, kind)) {
        while (fields_->rowCount() > 0) {
            fields_->removeRow(0);
        }
        readFields_ = addOptionFields(*fields_, kind, Task::Complete,
                                      "abcdefghijklmnopqrstuvwxyz"); // The menus and settings have the keys.
        completion_->setVisible(offered(Task::Complete));
        orderTabs({this});
    }
}

void SuggestPanel::search() {
    constexpr int kListed = 200;
    searched_ = current_.puzzle()->position;
    showSuggestions({}, true);
    searchJob_ = services_.runner.startInParts<Suggestions>(
        Lane::Live, tr("Trying edits"),
        [puzzle = *current_.puzzle(), keep = session_.keptAnswer()](const Control& control,
                                                                    const std::function<void(Suggestions)>& publish) {
            return suggest(puzzle, {kListed, publish, keep}, control);
        },
        [this](const std::vector<Suggestions>& parts) { showSuggestions(parts.back(), true); },
        [this](const Suggestions& found) { showSuggestions(found, false); },
        [this](const QString& reason) { status_->setText(sentence(reason.toStdString())); });
}

void SuggestPanel::showSuggestions(const Suggestions& found, bool searching) {
    const auto count = static_cast<int>(std::min<Count>(found.found, std::numeric_limits<int>::max()));
    const auto listed = static_cast<int>(found.best.size());
    QStringList sentences{sentence(describe(found))};
    if (searching) {
        sentences = {count == 0 ? tr("Trying edits…") : tr("%Ln edit(s) so far…", nullptr, count)};
    } else if (found.nearest) {
        sentences = {tr("No three edits were found that would do. Apply these to come nearer.")};
    } else if (count > listed) {
        sentences << tr("These are the best %1.").arg(listed);
    } else if (count > 0 && found.exact) {
        sentences << tr("Point to preview, click to apply.");
    }
    status_->setText(joinSentences(sentences));
    list_->setSuggestions(found.nearest ? std::vector{*found.nearest} : found.best);
}

void SuggestPanel::preview(const Suggestion* suggestion) {
    if (suggestion != nullptr) {
        session_.showChange(Change{current_.puzzle()->position, suggestion->position, suggestion->cells});
    } else if (previewing_) {
        session_.showChange(applied_);
    }
    previewing_ = suggestion != nullptr;
}

void SuggestPanel::apply(const AnyValue& position, std::vector<Cell> cells, const QString& undoText) {
    Puzzle edited = *current_.puzzle();
    Change change{std::exchange(edited.position, position), position, std::move(cells)};
    current_.change(std::move(edited), undoText);
    applied_ = std::move(change);
    session_.showChange(applied_);
}

void SuggestPanel::completeSketch() {
    Puzzle sketch = *current_.puzzle();
    sketch.position = completed_ ? completed_->before : sketch.position;
    showOutcome(tr("Completing…"), Tone::Plain);
    completeJob_ = services_.runner.start(
        Lane::Foreground, tr("Completing"),
        [sketch, options = readFields_(), seed = QRandomGenerator::global()->generate64()](const Control& control) {
            return complete(sketch, options, seed, control);
        },
        [this, before = sketch.position](const Completion& result) {
            if (!result.position || session_.mode() == Mode::Play) {
                showOutcome(tr("Stopped, with nothing added."), Tone::Caution);
                return;
            }
            apply(result.position, result.added, tr("Complete"));
            applied_->before = before;
            session_.showChange(completed_ = applied_);
            showOutcome(sentence(result.outcome), Tone::Plain);
        },
        [this](const QString& reason) {
            showOutcome(sentence(reason.toStdString()), Tone::Caution);
            services_.messenger.showStatus(outcome_->text()); // In a low window, the outcome is out of view.
            if (list_->count() > 0) {                         // They are the way on.
                list_->setFocus();
                list_->setCurrentRow(0);
            }
        });
}

void SuggestPanel::showOutcome(const QString& text, Tone tone) {
    outcome_->setText(text);
    outcome_->setVisible(!text.isEmpty());
    setTone(*outcome_, tone);
    completeButton_->setText(completed_ ? tr("Complete another way") : tr("Complete"));
}

} // namespace pw::ui
