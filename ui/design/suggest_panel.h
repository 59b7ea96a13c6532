// A designer's helpers: the edits that would make a better puzzle, and finishing the sketch.
#pragma once

#include "core/game/suggestions.h"
#include "ui/session/session.h"

#include <QWidget>

class QFormLayout;
class QLabel;
class QPushButton;

namespace pw::ui {

class Commands;
class SuggestionView;

/// While it is in view, its list follows every edit.
class SuggestPanel : public QWidget {
    Q_OBJECT

public:
    SuggestPanel(Services& services, CurrentPuzzle& current, Session& session, Commands& commands);

signals:
    /// A command needs it in view.
    void showRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    bool offered(Task task) const;
    void followPuzzle(PuzzleChange how);
    void showCompletionFields();
    void search();
    void showSuggestions(const Suggestions& found, bool searching);
    void preview(const Suggestion* suggestion);
    void apply(const AnyValue& position, std::vector<Cell> cells, const QString& undoText);
    void completeSketch();
    void showOutcome(const QString& text, Tone tone);

    Services& services_;
    CurrentPuzzle& current_;
    Session& session_;
    QLabel* status_;
    SuggestionView* list_;
    QWidget* completion_;
    QFormLayout* fields_;
    QLabel* outcome_;
    QPushButton* completeButton_;
    std::function<OptionValues()> readFields_;
    std::string fieldsKind_;
    AnyValue searched_;
    bool previewing_ = false;
    std::optional<Change> applied_;
    /// The sketch that Complete last finished, and the result: completing that again starts from the sketch.
    std::optional<Change> completed_;
    Job searchJob_;
    Job completeJob_;
};

} // namespace pw::ui
