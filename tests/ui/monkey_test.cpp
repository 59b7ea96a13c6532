// Seeded random use of the whole window. PW_MONKEY_STEPS and PW_MONKEY_SEED make a longer or another run.
#include "core/collection/jobs.h"
#include "core/common/random.h"
#include "tests/support/driver.h"
#include "tests/support/samples.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QSpinBox>

using namespace pw;
using namespace pw::test;

namespace {

constexpr const char* kNazo = "https://ishikawapuyo.net/simu/pn.html?2g0h80_qEa306__u02";

class Monkey {
public:
    explicit Monkey(std::uint64_t seed) : random_(seed) {
        QObject::connect(&dismisser_, &QTimer::timeout, dismissDialogs);
        dismisser_.start(2);
    }

    Driver& user() { return user_; }

    void act() {
        const int choice = random_.below(100);
        if (choice < 4 || user_.parts().current.puzzle() == nullptr) {
            QApplication::clipboard()->setText(random_.pick(
                std::array{kChess, kLostChess, kMaze, kCascade, "1\n9 7\n", "Kq1/nRB b\n", "nonsense here", kNazo}));
            user_.press(Qt::CTRL | Qt::Key_V);
        } else if (choice < 40) {
            useMouse();
        } else if (choice < 82) {
            user_.press(QKeySequence(random_.pick(kKeys)));
        } else if (choice < 83) {
            user_.press(QKeySequence(random_.pick(std::array{"Ctrl+W", "Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4"})));
        } else {
            useControl();
        }
        QCoreApplication::processEvents();
    }

private:
    static constexpr std::array kKeys{"F5",
                                      "F5",
                                      "F5",
                                      "F3",
                                      "F3",
                                      "F4",
                                      "F6",
                                      "Esc",
                                      "Ctrl+Z",
                                      "Ctrl+Z",
                                      "Ctrl+Z",
                                      "Ctrl+Y",
                                      "Ctrl+H",
                                      "Ctrl+R",
                                      "Ctrl+L",
                                      "Ctrl+D",
                                      "Ctrl+Del",
                                      "Alt+Up",
                                      "Alt+Down",
                                      "Ctrl+PgUp",
                                      "Ctrl+PgDown",
                                      "Ctrl+C",
                                      "Ctrl+Shift+C",
                                      "Ctrl+=",
                                      "Ctrl+0",
                                      "Left",
                                      "Right",
                                      "Up",
                                      "Down",
                                      "Shift+Up",
                                      "Shift+Left",
                                      "Space",
                                      "Return",
                                      "Home",
                                      "End",
                                      "Del",
                                      "Q",
                                      "N",
                                      "R",
                                      "L",
                                      "F",
                                      "E",
                                      "G",
                                      "T",
                                      "C",
                                      "1"};

    /// Presses and releases are separate acts, so anything else may happen in the middle of a drag.
    void useMouse() {
        ui::Canvas& canvas = user_.canvas();
        const QPoint point(random_.between(1, canvas.width()), random_.between(1, canvas.height()));
        if (held_ == Qt::NoButton) {
            held_ = random_.below(5) == 0 ? Qt::RightButton : Qt::LeftButton;
            canvas.setFocus();
            QTest::mousePress(&canvas, held_, {}, point);
            if (random_.below(2) == 0) {
                QTest::mouseRelease(&canvas, std::exchange(held_, Qt::NoButton), {}, point);
            }
        } else if (random_.below(2) == 0) {
            QTest::mouseMove(&canvas, point);
        } else {
            QTest::mouseRelease(&canvas, std::exchange(held_, Qt::NoButton), {}, point);
        }
    }

    void useControl() {
        QList<QWidget*> widgets = user_.window().centralWidget()->findChildren<QWidget*>();
        widgets.removeIf([](QWidget* widget) {
            const bool control = qobject_cast<QAbstractButton*>(widget) || qobject_cast<QComboBox*>(widget) ||
                                 qobject_cast<QSpinBox*>(widget);
            return !control || !widget->isVisible();
        });
        QWidget* widget = random_.pick(widgets);
        if (qobject_cast<QAbstractButton*>(widget) != nullptr) {
            QTest::mouseClick(widget, Qt::LeftButton);
        } else {
            QTest::keyClick(widget, random_.below(2) == 0 ? Qt::Key_Up : Qt::Key_Down);
        }
    }

    static void dismissDialogs() {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            const auto buttons = dialog->findChildren<QAbstractButton*>();
            const auto discard = std::ranges::find(buttons, "&Discard", &QAbstractButton::text);
            discard != buttons.end() ? QTest::mouseClick(*discard, Qt::LeftButton) : dialog->reject();
        }
    }

    Random random_;
    Driver user_{true};
    QTimer dismisser_;
    Qt::MouseButton held_ = Qt::NoButton;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void nothingCrashesAndNoAnswerGoesStale() {
        constexpr int kStepsForEachWindow = 400;
        const int steps = qEnvironmentVariableIsSet("PW_MONKEY_STEPS") ? qEnvironmentVariableIntValue("PW_MONKEY_STEPS")
                                                                       : 2 * kStepsForEachWindow;
        const Sandbox sandbox;
        std::optional<Monkey> monkey;
        for (int step = 0; step < steps; ++step) {
            if (step % kStepsForEachWindow == 0) { // The last one goes with whatever it was doing.
                monkey.emplace(qEnvironmentVariableIntValue("PW_MONKEY_SEED") + step);
            }
            monkey->act();
            const ui::Session& session = monkey->user().session();
            const ui::CurrentPuzzle& current = session.current();
            QCOMPARE(current.puzzle() == nullptr, current.document().rowCount() == 0);
            if (current.puzzle() != nullptr) {
                QVERIFY(current.puzzle()->position == current.document().at(current.row()).position);
                QVERIFY(session.scene().puzzle.position == current.puzzle()->position);
            }
            const bool answered = session.mode() == ui::Mode::Watch || session.mode() == ui::Mode::Check;
            QCOMPARE(session.answer() != nullptr, answered);
            QVERIFY(!monkey->user().parts().player.active() || session.mode() == ui::Mode::Play);
            if (const ui::ShownAnswer* answer = session.answer(); answer != nullptr && answer->line == 0) {
                QCOMPARE(answer->text, solve(*current.puzzle()).text);
            }
        }
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
