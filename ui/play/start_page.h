// What the window shows while nothing is open: a pack of each game with its progress, the other jobs, and recent files.
#pragma once

#include <QWidget>

class QGridLayout;
class QLabel;

namespace pw::ui {

class Commands;
class Files;
class GameUi;
class Pack;
class Preferences;
class ProgressStore;

class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(const Preferences& preferences, const ProgressStore& store, Files& files, Pack& pack,
              const Commands& commands);

private:
    QWidget* createCard(const GameUi& game);
    QLayout* createJobs(const Commands& commands);
    void listRecentFiles();

    const Preferences& preferences_;
    const ProgressStore& store_;
    Files& files_;
    Pack& pack_;
    QLabel* recentHeading_;
    QGridLayout* recent_;
    QList<std::pair<QString, QString>> listed_; ///< Each file, and what is said of its progress.
};

} // namespace pw::ui
