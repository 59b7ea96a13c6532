// Uses a real window the way a person does: with mouse and key events, finding controls by their accessible names.
#pragma once

#include "core/maze/maze.h"
#include "ui/board/canvas/canvas.h"
#include "ui/shell/main_window.h"

#include <QTemporaryDir>
#include <QTest>

#include <deque>

/// Qt's own five seconds are too few under a sanitizer.
#define PW_EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, pw::test::kPatience)

namespace pw::test {

inline constexpr int kPatience = 120'000;

/// Gives settings and recovery copies a folder of their own for as long as it lives, and hides every printer.
class Sandbox {
public:
    Sandbox();
    ~Sandbox();

    QString path(const QString& name) const { return folder_.filePath(name); }
    QString write(const QString& name, const QByteArray& bytes) const;
    QByteArray read(const QString& name) const;

private:
    QTemporaryDir folder_;
};

/// The visible widget with this accessible name, text or object name. Throws if there is none.
QWidget& control(QWidget& root, const QString& name);
bool hasControl(QWidget& root, const QString& name);
void click(QWidget& root, const QString& name);
void typeInto(QWidget& root, const QString& name, const QString& text);
/// Leaves the focus in the field, as someone who is still typing would.
void startTypingInto(QWidget& root, const QString& name, const QString& text);
void chooseIn(QWidget& root, const QString& name, const QString& choice);
void pick(QMainWindow& window, const QStringList& menuPath);

class Driver {
public:
    /// Animation is off unless it is asked for, so that every step is a whole one.
    explicit Driver(bool animated = false);

    ui::MainWindow& window() { return window_; }
    ui::Parts& parts() { return window_.parts(); }
    ui::Session& session() { return parts().session; }
    ui::Canvas& canvas() { return static_cast<ui::Canvas&>(control(window_, "board")); }

    /// Waits until no job is left.
    void settle();
    /// To the widget that has the focus, as the keyboard would.
    void press(const QKeySequence& keys);
    void paste(const QString& text);
    /// Through the file dialog.
    void open(const QString& path);
    void drop(const QUrl& url);
    void pick(const QStringList& menuPath) { test::pick(window_, menuPath); }
    void click(const QString& name) { test::click(window_, name); }
    void click(QPointF point, Qt::MouseButton button = Qt::LeftButton);
    void click(Cell cell, Qt::MouseButton button = Qt::LeftButton) { click(canvas().board().centreOf(cell), button); }
    /// In the middle of its line.
    void click(maze::Arrow arrow);
    void drag(const std::vector<Cell>& cells);
    /// Of the side panel.
    void openTab(const QString& title);
    void toggleOverlay(const QString& name);

    QString label(const QString& name);
    QString banner();
    QString status();
    /// The current puzzle in a text form.
    QString written(const char* form);

    /// Each of these deals with one dialog, in the order that they open.
    void onDialog(std::function<void(QWidget&)> handler) { handlers_.push_back(std::move(handler)); }
    void answer(const QString& button);
    void chooseFile(const QString& path, const QString& type = {});
    bool dialogsDone() const { return handlers_.empty(); }

private:
    void handleDialog();

    ui::MainWindow window_;
    std::deque<std::function<void(QWidget&)>> handlers_;
    QTimer poll_;
};

} // namespace pw::test
