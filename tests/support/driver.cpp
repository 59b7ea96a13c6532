#include "tests/support/driver.h"

#include "ui/common/file_names.h"
#include "ui/games/maze/roads.h"
#include "ui/shell/banner.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QStatusBar>
#include <QTabBar>
#include <QToolButton>

#include <fstream>

namespace pw::test {
namespace {

void require(bool condition, const QString& failure) {
    if (!condition) {
        throw std::runtime_error(failure.toStdString());
    }
}

QWidget* findControl(QWidget& root, const QString& name) {
    QCoreApplication::processEvents();
    for (QWidget* widget : root.findChildren<QWidget*>()) {
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        const bool named = widget->accessibleName() == name || widget->objectName() == name ||
                           (button != nullptr && button->text().remove('&') == name);
        if (named && widget->isVisible()) {
            return widget;
        }
    }
    return nullptr;
}

} // namespace

Sandbox::Sandbox() {
    qputenv("XDG_DATA_HOME", path("data").toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", path("config").toLocal8Bit());
    qputenv("CUPS_SERVER", path("no-printers").toLocal8Bit());
    qputenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=" + path("no-bus").toLocal8Bit());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path("config"));
    QCoreApplication::setOrganizationName("puzzle-workbench");
    QCoreApplication::setApplicationName("puzzle-workbench");
    QLocale::setDefault(QLocale::c());
}

Sandbox::~Sandbox() {
    std::error_code error;
    remove_all(ui::pathOf(folder_.path()), error); // Qt cannot remove a file whose name is not UTF-8.
}

QString Sandbox::write(const QString& name, const QByteArray& bytes) const {
    create_directories(ui::pathOf(path(name)).parent_path());
    std::ofstream file(ui::pathOf(path(name)), std::ios::binary);
    require(file.write(bytes.constData(), bytes.size()).flush().good(), "cannot write " + name);
    return path(name);
}

QByteArray Sandbox::read(const QString& name) const {
    std::ifstream file(ui::pathOf(path(name)), std::ios::binary);
    return QByteArray::fromStdString({std::istreambuf_iterator<char>(file), {}});
}

QWidget& control(QWidget& root, const QString& name) {
    QWidget* found = findControl(root, name);
    require(found != nullptr, "no control is called " + name);
    return *found;
}

bool hasControl(QWidget& root, const QString& name) {
    return findControl(root, name) != nullptr;
}

void click(QWidget& root, const QString& name) {
    QWidget& widget = control(root, name);
    require(widget.isEnabled(), name + " is disabled");
    QTest::mouseClick(&widget, Qt::LeftButton, {}, {std::min(10, widget.width() / 2), widget.height() / 2});
}

void startTypingInto(QWidget& root, const QString& name, const QString& text) {
    QWidget& field = control(root, name);
    field.setFocus();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&field, text);
}

void typeInto(QWidget& root, const QString& name, const QString& text) {
    startTypingInto(root, name, text);
    control(root, name).clearFocus();
}

void chooseIn(QWidget& root, const QString& name, const QString& choice) {
    auto& box = dynamic_cast<QComboBox&>(control(root, name));
    const int wanted = box.findText(choice, Qt::MatchStartsWith);
    require(wanted >= 0, name + " has no " + choice);
    while (box.currentIndex() != wanted) {
        QTest::keyClick(&box, box.currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
    }
}

Driver::Driver(bool animated) {
    parts().services.preferences.setAnimated(animated);
    window_.resize(1280, 800);
    window_.show();
    require(QTest::qWaitForWindowActive(&window_, kPatience), "the window did not open");
    // A handler runs from a timer of its own, since it may open a second dialog that this timer must then see.
    QObject::connect(&poll_, &QTimer::timeout, [this] { QTimer::singleShot(0, &window_, [this] { handleDialog(); }); });
    poll_.start(5);
}

void Driver::handleDialog() {
    QWidget* dialog = QApplication::activeModalWidget();
    if (dialog == nullptr || handlers_.empty() || dialog->property("handled").toBool()) {
        return;
    }
    dialog->setProperty("handled", true);
    const auto handler = std::move(handlers_.front());
    handlers_.pop_front();
    dialog->activateWindow();
    require(QTest::qWaitForWindowActive(dialog, kPatience), "the dialog did not open");
    handler(*dialog);
}

void Driver::answer(const QString& button) {
    onDialog([button](QWidget& dialog) { test::click(dialog, button); });
}

void Driver::chooseFile(const QString& path, const QString& type) {
    onDialog([path, type](QWidget& dialog) {
        if (!type.isEmpty()) {
            chooseIn(dialog, "fileTypeCombo", type);
        }
        auto& name = dynamic_cast<QLineEdit&>(control(dialog, "fileNameEdit"));
        name.setText(path);
        QTest::keyClick(&name, Qt::Key_Return);
    });
}

void Driver::settle() {
    QCoreApplication::processEvents();
    require(QTest::qWaitFor([this] { return parts().services.runner.idle(); }, kPatience), "a job did not end");
    QCoreApplication::processEvents();
}

void Driver::press(const QKeySequence& keys) {
    // With no window manager, nothing hands the keyboard back after a menu or a dialog.
    const auto hasKeyboard = [this] { return QGuiApplication::focusWindow() == window_.windowHandle(); };
    if (!hasKeyboard()) {
        window_.activateWindow();
        require(QTest::qWaitFor(hasKeyboard, kPatience), "the window is not active");
    }
    for (int index = 0; index < keys.count(); ++index) {
        QWidget* focus = QApplication::focusWidget();
        QTest::keyClick(focus != nullptr ? focus : &window_, keys[index].key(), keys[index].keyboardModifiers());
    }
}

void Driver::paste(const QString& text) {
    QApplication::clipboard()->setText(text);
    press(Qt::CTRL | Qt::Key_V);
    settle();
}

void Driver::open(const QString& path) {
    chooseFile(path);
    press(Qt::CTRL | Qt::Key_O);
    settle();
}

void Driver::drop(const QUrl& url) {
    QMimeData data;
    data.setUrls({url});
    // Newer versions of Qt take a QPointF here, and deprecate the QPoint that older ones need.
    constexpr bool kTakesFractions = std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                                             Qt::MouseButtons, Qt::KeyboardModifiers>;
    using Point = std::conditional_t<kTakesFractions, QPointF, QPoint>;
    QDragEnterEvent enter(Point(300, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window_.windowHandle(), &enter);
    QApplication::sendEvent(window_.windowHandle(), &release);
    settle();
}

void pick(QMainWindow& window, const QStringList& menuPath) {
    QWidget* holder = window.menuBar();
    for (const QString& name : menuPath) {
        const QList<QAction*> actions = holder->actions();
        const auto found = std::ranges::find_if(
            actions, [&](const QAction* action) { return action->text().remove('&').startsWith(name); });
        require(found != actions.end() && (*found)->isEnabled(), "no menu item is called " + name);
        auto* menu = qobject_cast<QMenu*>(holder);
        auto* next = (*found)->menu<QMenu*>();
        if (menu == nullptr) {
            QTest::mouseClick(holder, Qt::LeftButton, {}, window.menuBar()->actionGeometry(*found).center());
        } else {
            menu->setActiveAction(*found);
            if (next == nullptr || !next->isVisible()) {
                QTest::keyClick(menu, Qt::Key_Return);
            }
        }
        holder = next;
    }
}

void Driver::click(QPointF point, Qt::MouseButton button) {
    canvas().setFocus();
    QTest::mouseClick(&canvas(), button, {}, canvas().pixelOf(point));
}

void Driver::click(maze::Arrow arrow) {
    click(ui::roads::pathOf(arrow).pointAtPercent(0.5));
}

void Driver::openTab(const QString& title) {
    auto& tabs = dynamic_cast<QTabBar&>(control(window_, "Pages of the side panel"));
    for (int index = 0; index < tabs.count(); ++index) {
        if (tabs.tabText(index).startsWith(title)) {
            QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(index).center());
        }
    }
    require(tabs.tabText(tabs.currentIndex()).startsWith(title), "no tab is called " + title);
}

void Driver::toggleOverlay(const QString& name) {
    auto& button = dynamic_cast<QToolButton&>(control(window_, "Show on the board"));
    QMenu& menu = *button.menu();
    const QList<QAction*> actions = menu.actions();
    const auto found = std::ranges::find(actions, name, &QAction::text);
    require(found != actions.end(), "no overlay is called " + name);
    bool chosen = false;
    QTimer::singleShot(0, &menu, [&] { // In Qt 6.4, the click returns only when the menu has closed.
        menu.setActiveAction(*found);
        QTest::keyClick(&menu, Qt::Key_Return);
        chosen = true;
    });
    QTest::mouseClick(&button, Qt::LeftButton);
    require(QTest::qWaitFor([&] { return chosen; }, kPatience), "the menu did not open");
}

void Driver::drag(const std::vector<Cell>& cells) {
    const auto pixel = [this](Cell cell) { return canvas().pixelOf(canvas().board().centreOf(cell)); };
    QTest::mousePress(&canvas(), Qt::LeftButton, {}, pixel(cells.front()));
    for (const Cell cell : cells) {
        QTest::mouseMove(&canvas(), pixel(cell));
    }
    QTest::mouseRelease(&canvas(), Qt::LeftButton, {}, pixel(cells.back()));
}

QString Driver::label(const QString& name) {
    return dynamic_cast<QLabel&>(control(window_, name)).text();
}

QString Driver::banner() {
    return window_.findChild<ui::Banner*>()->text();
}

QString Driver::status() {
    return window_.statusBar()->currentMessage();
}

QString Driver::written(const char* form) {
    return QString::fromStdString(pw::write({parts().current.puzzle(), 1}, form).text);
}

} // namespace pw::test
