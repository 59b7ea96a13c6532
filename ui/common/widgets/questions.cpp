#include "ui/common/widgets/questions.h"

#include "ui/common/preferences.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>

namespace pw::ui {

std::optional<int> ask(QWidget& parent, const QString& question, const QString& explanation, const QStringList& answers,
                       DefaultAnswer byDefault) {
    QMessageBox box(&parent);
    box.setObjectName("question");
    box.setWindowTitle(QGuiApplication::applicationDisplayName());
    // Not as informative text, for which Qt 6.4 guesses whether it is HTML: these quote the user's file names.
    box.setTextFormat(Qt::RichText);
    box.setText("<h3>" + question.toHtmlEscaped() + "</h3><p>" + explanation.toHtmlEscaped().replace('\n', "<br>") +
                "</p>");
    QList<QPushButton*> buttons;
    for (const QString& answer : answers) {
        buttons << box.addButton(answer, QMessageBox::AcceptRole);
    }
    QPushButton* cancel = box.addButton(QMessageBox::Cancel);
    box.setDefaultButton(byDefault == DefaultAnswer::First ? buttons.front() : cancel);
    box.exec();
    const auto choice = static_cast<int>(buttons.indexOf(qobject_cast<QPushButton*>(box.clickedButton())));
    return choice >= 0 ? std::optional(choice) : std::nullopt;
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
