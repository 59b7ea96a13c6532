// The controls that choose a Nazo Puyo goal, in the editor and in the dialog that generates puzzles.
#pragma once

#include "core/nazo/goal.h"

#include <QObject>

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace pw::ui {

class GoalFields : public QObject {
    Q_OBJECT

public:
    /// Adds its rows to the form, and goes when they do. The first has this label.
    GoalFields(QFormLayout& form, const QString& label);

    nazo::Goal value() const;
    /// Does not signal.
    void setValue(const nazo::Goal& goal);
    QWidget* firstField() const;

    static QString titleOf(nazo::GoalKind kind);

signals:
    void edited(const pw::nazo::Goal& goal);

private:
    static QStringList kindTitles();

    QComboBox* kind_;
    QComboBox* comparison_;
    QSpinBox* number_;
    QComboBox* color_ = nullptr;
    QComboBox* clear_ = nullptr;
    std::optional<nazo::GoalKind> shownKind_;
};

} // namespace pw::ui
