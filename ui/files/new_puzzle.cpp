#include "ui/files/new_puzzle.h"

#include "ui/common/widgets/layout.h"
#include "ui/common/widgets/style.h"

#include <QCommandLinkButton>
#include <QDialog>
#include <QDialogButtonBox>

namespace pw::ui {

std::optional<Puzzle> askNewPuzzle(QWidget& parent, const GameUi& game, int row) {
    Puzzle puzzle = game.asSolverInput(game.blankPuzzle(), row);
    const std::vector<Preset> presets = game.presets();
    if (presets.empty()) {
        return puzzle;
    }
    QDialog dialog(&parent);
    dialog.setWindowTitle(game.guide().title);
    QLabel* heading = createLabel(TextStyle::Heading, QObject::tr("Which kind is yours?"));
    auto* column = createBox<QVBoxLayout>(&dialog, {heading}, QMargins(18, 16, 18, 14));
    for (const Preset& preset : presets) {
        auto* button = new QCommandLinkButton(preset.title, preset.explanation);
        button->setIcon(QIcon());
        button->setIconSize({});
        column->addWidget(button);
        QObject::connect(button, &QPushButton::clicked, &dialog, [&] {
            puzzle.position = preset.position;
            dialog.accept();
        });
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    column->addWidget(buttons);
    constexpr int kWidth = 520;
    dialog.resize(kWidth, dialog.heightForWidth(kWidth));
    return dialog.exec() == QDialog::Accepted ? std::optional(puzzle) : std::nullopt;
}

} // namespace pw::ui
