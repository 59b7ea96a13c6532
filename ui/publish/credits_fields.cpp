#include "ui/publish/credits_fields.h"

#include "ui/board/game/game_ui.h"
#include "ui/common/widgets/layout.h"
#include "ui/common/widgets/style.h"
#include "ui/common/words.h"
#include "ui/document/document.h"

#include <QDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

#include <set>

namespace pw::ui {
namespace {

QString titleFor(const Document& document, std::optional<int> onlyRow) {
    if (onlyRow) {
        const Puzzle& puzzle = document.at(*onlyRow);
        return puzzle.name.empty() ? uiOf(puzzle.kind).guide().title : titleOf(puzzle, *onlyRow);
    }
    if (!document.credits().title.empty()) {
        return toQString(document.credits().title);
    }
    if (!document.origin().path.isEmpty()) {
        return QFileInfo(document.title()).completeBaseName();
    }
    const std::string& kind = document.at(0).kind;
    const bool oneGame = std::ranges::count(document.puzzles(), kind, &Puzzle::kind) == document.rowCount();
    return oneGame ? uiOf(kind).guide().title : CreditsFields::tr("Puzzles");
}

/// In order, and then those that have a text but no puzzles any more.
std::vector<std::string> chaptersOf(const Document& document, const Credits& texts) {
    std::vector<std::string> names;
    std::set<std::string> seen{""};
    const auto add = [&](const std::string& name) {
        if (seen.insert(name).second) {
            names.push_back(name);
        }
    };
    std::ranges::for_each(document.puzzles(), add, &Puzzle::chapter);
    std::ranges::for_each(texts.chapterTexts, [&](const auto& chapter) { add(chapter.first); });
    return names;
}

} // namespace

CreditsFields::CreditsFields(QFormLayout& form, Document& document, std::optional<int> onlyRow)
    : QObject(&form),
      document_(document),
      forOnePuzzle_(onlyRow.has_value()),
      texts_(onlyRow ? Credits() : document.credits()),
      title_(new QLineEdit(titleFor(document, onlyRow))),
      author_(new QLineEdit(toQString(document.credits().author))) {
    firstTitle_ = title_->text();
    for (const auto& [label, field] : {std::pair(tr("&Title"), title_), {tr("Aut&hor"), author_}}) {
        field->setAccessibleName(withoutMnemonic(label));
        field->setMinimumWidth(210);
        form.addRow(label, field);
        connect(field, &QLineEdit::textChanged, this, &CreditsFields::changed);
    }
    if (!onlyRow) {
        auto* texts = new QPushButton(tr("&Introduction and Chapters…"));
        texts->setAutoDefault(false);
        form.addRow(QString(), texts);
        connect(texts, &QPushButton::clicked, this, &CreditsFields::editTexts);
    }
}

void CreditsFields::focusTitle() {
    title_->setFocus();
    title_->selectAll();
}

Credits CreditsFields::credits() const {
    return {title_->text().simplified().toStdString(), author_->text().simplified().toStdString(), texts_.introduction,
            texts_.chapterTexts};
}

void CreditsFields::store(int shownRow) {
    Credits changed = credits();
    if (title_->text() == firstTitle_) { // Merely exporting a file must not change it.
        changed.title = document_.credits().title;
    }
    if (!author_->isModified()) {
        changed.author = document_.credits().author;
    }
    if (!forOnePuzzle_ && shownRow < document_.rowCount()) {
        document_.setCredits(std::move(changed), shownRow);
    }
}

/// What is typed is kept however the dialog closes.
void CreditsFields::editTexts() {
    QDialog dialog(title_->window());
    dialog.setWindowTitle(tr("Introduction and Chapters"));
    const std::vector<std::string> chapters = chaptersOf(document_, texts_);
    auto* parts = new QListWidget;
    parts->setAccessibleName(tr("Part"));
    parts->addItem(tr("Introduction"));
    for (const std::string& name : chapters) {
        parts->addItem(toQString(name).simplified());
    }
    auto* text = new QPlainTextEdit;
    text->setAccessibleName(tr("Text"));
    text->setTabChangesFocus(true);
    QPushButton* close = createPrimaryButton(tr("&Done"));
    connect(close, &QPushButton::clicked, &dialog, &QDialog::accept);
    connect(parts, &QListWidget::currentRowChanged, text, [&](int row) {
        const QSignalBlocker quiet(text);
        text->setPlainText(toQString(row > 0 ? texts_.textOf(chapters[row - 1]) : texts_.introduction));
        text->setPlaceholderText(row > 0 ? tr("Your words under this chapter's heading.")
                                         : tr("Your words at the front."));
    });
    connect(text, &QPlainTextEdit::textChanged, text, [&] {
        const int row = parts->currentRow();
        (row > 0 ? texts_.chapterTexts[chapters[row - 1]] : texts_.introduction) =
            text->toPlainText().trimmed().toStdString();
        std::erase_if(texts_.chapterTexts, [](const auto& chapter) { return chapter.second.empty(); });
    });
    parts->setCurrentRow(0);
    createBox<QVBoxLayout>(&dialog,
                           {{createBox<QHBoxLayout>(nullptr, {{parts, 1}, {text, 3}}), 1}, {close, 0, Qt::AlignRight}});
    dialog.resize(660, 380);
    text->setFocus();
    dialog.exec();
    emit changed();
}

} // namespace pw::ui
