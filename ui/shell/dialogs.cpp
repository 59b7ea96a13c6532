#include "ui/shell/dialogs.h"

#include "ui/shell/preferences.h"
#include "ui/shell/style.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>

namespace pw::ui {

// Not a QMessageBox, which guesses whether its explanation is HTML, and these quote the user's file names.
std::optional<int> ask(QWidget& parent, const QString& question, const QString& explanation,
                       const QStringList& answers) {
    QDialog dialog(&parent);
    dialog.setObjectName("question");
    dialog.setWindowTitle(QGuiApplication::applicationDisplayName());
    dialog.setMinimumWidth(440);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    std::optional<int> choice;
    for (int index = 0; index < answers.size(); ++index) {
        QPushButton* button = buttons->addButton(answers[index], QDialogButtonBox::AcceptRole);
        QObject::connect(button, &QPushButton::clicked, &dialog, [&, index] {
            choice = index;
            dialog.accept();
        });
        button->setDefault(index == 0);
    }
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->setContentsMargins(20, 18, 20, 14);
    column->setSpacing(12);
    column->addWidget(createLabel(TextStyle::Heading, question));
    column->addWidget(createLabel(TextStyle::Body, explanation));
    column->addWidget(buttons);
    dialog.exec();
    return choice;
}

QString askFileToOpen(QWidget& parent, const Preferences& preferences, const QString& title) {
    return QFileDialog::getOpenFileName(&parent, title, preferences.folder());
}

std::optional<ChosenFile> askFileToSave(QWidget& parent, Preferences& preferences, const QString& title,
                                        QString baseName, const std::vector<FileType>& types) {
    QStringList filters;
    for (const FileType& type : types) {
        filters << QString("%1 (*.%2)").arg(type.title, type.suffix);
    }
    QFileDialog dialog(&parent, title, preferences.folder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(types.front().suffix);
    dialog.selectFile(baseName.replace('/', '-').left(80) + '.' + types.front().suffix);
    const auto typeOf = [&](const QString& filter) {
        return static_cast<std::size_t>(std::max<qsizetype>(0, filters.indexOf(filter)));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(types[typeOf(filter)].suffix); });
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    ChosenFile chosen{dialog.selectedFiles().front(), typeOf(dialog.selectedNameFilter())};
    preferences.noteFolderOf(chosen.path);
    // A suffix that was typed outranks a filter that was left as it was.
    const QString suffix = QFileInfo(chosen.path).suffix().toLower();
    if (const auto typed = std::ranges::find(types, suffix, &FileType::suffix);
        typed != types.end() && suffix != types[chosen.type].suffix) {
        chosen.type = typed - types.begin();
    }
    return chosen;
}

} // namespace pw::ui
