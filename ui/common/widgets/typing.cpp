#include "ui/common/widgets/typing.h"

#include <QInputMethodEvent>
#include <QWidget>

namespace pw::ui {
namespace {

class FullWidthFilter final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::InputMethod) {
            auto* typed = static_cast<QInputMethodEvent*>(event);
            typed->setCommitString(typed->commitString().normalized(QString::NormalizationForm_KC),
                                   typed->replacementStart(), typed->replacementLength());
        }
        return false;
    }
};

} // namespace

void preferLatinInput(QWidget& field) {
    field.setInputMethodHints(field.inputMethodHints() | Qt::ImhPreferLatin);
    field.installEventFilter(new FullWidthFilter(&field));
}

} // namespace pw::ui
