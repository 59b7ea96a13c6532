// The fields that say which program to test, on which problem, and within what limits.
#pragma once

#include "ui/contest/test_jobs.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace pw::ui {

class Preferences;

class TestForm : public QWidget {
    Q_OBJECT

public:
    explicit TestForm(Preferences& preferences);

    TestRequest request() const;
    /// Unless the user has picked the problem, that of a new program is left to be found.
    void setProgram(const QString& path);
    /// Does nothing for a game that is no contest problem.
    void setKind(const std::string& kind);
    /// False if the user cancels.
    bool chooseProgram();

signals:
    void kindChanged();
    void submitted();

private:
    QWidget* createLimits();
    void showGameOptions();

    Preferences& preferences_;
    QLineEdit* program_;
    QComboBox* kind_ = nullptr;
    QFormLayout* form_;
    std::function<OptionValues()> gameOptions_;
    QSpinBox* count_ = nullptr;
    QSpinBox* seed_ = nullptr;
    QDoubleSpinBox* seconds_;
    QSpinBox* mebibytes_ = nullptr;
    QCheckBox* strict_;
    bool kindPicked_ = false;
};

} // namespace pw::ui
