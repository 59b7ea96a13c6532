#include "ui/publish/web/web_dialog.h"

#include "core/common/files.h"
#include "ui/common/file_names.h"
#include "ui/common/widgets/questions.h"
#include "ui/common/widgets/style.h"
#include "ui/common/words.h"
#include "ui/document/document.h"
#include "ui/publish/credits_fields.h"

#include <QCheckBox>
#include <QDesktopServices>
#include <QFormLayout>
#include <QLabel>
#include <QUrl>

namespace pw::ui {

WebDialog::WebDialog(Services& services, Document& document, int shown, bool alone, QWidget* parent)
    : JobDialog(services, tr("Playable Page"), parent),
      shown_(shown),
      puzzles_(std::make_shared<std::vector<Puzzle>>(alone ? std::vector{document.at(shown)} : document.puzzles())),
      notes_(new QCheckBox(tr("Include the &notes, which may give answers away"))),
      faults_(createLabel(TextStyle::Body)) {
    setMinimumWidth(460);
    body().addWidget(createLabel(
        TextStyle::Muted,
        tr("One file that plays in a browser, on a phone too, with no network. Send it, or put it on a site.")));
    auto* form = new QFormLayout;
    body().addLayout(form);
    credits_ = new CreditsFields(*form, document, alone ? std::optional(shown) : std::nullopt);
    form->addRow(QString(), notes_);
    faults_->setObjectName("faults");
    faults_->setAlignment(Qt::AlignTop);
    faults_->setMinimumHeight(5 * faults_->fontMetrics().lineSpacing());
    body().addWidget(faults_, 1);
    addButton(tr("&Save Page…"), [this] { page_ ? save() : prepare(); });
    credits_->focusTitle();
    prepare();
}

void WebDialog::done(int result) {
    credits_->store(shown_);
    JobDialog::done(result);
}

void WebDialog::prepare() {
    run(
        tr("Working out the hints"),
        [puzzles = puzzles_](const Control& control) { return std::make_shared<const WebPage>(*puzzles, control); },
        [this](std::shared_ptr<const WebPage> page) {
            page_ = std::move(page);
            faults_->setText((page_->faults() +
                              QStringList{tr("%n puzzle(s) (is|are) ready to play.", nullptr, page_->puzzleCount())})
                                 .join('\n'));
            setTone(*faults_, page_->faults().isEmpty() ? Tone::Good : Tone::Caution);
        });
}

void WebDialog::save() {
    if (page_->puzzleCount() == 0) {
        showError(tr("There is no puzzle to put in a page."));
        return;
    }
    const Credits credits = credits_->credits();
    const auto file = askFileToSave(*this, services().preferences, tr("Save Playable Page"), toQString(credits.title),
                                    {{tr("Web page"), "html"}});
    if (!file) {
        return;
    }
    const auto work = [page = page_, credits, notes = notes_->isChecked() ? WebNotes::All : WebNotes::LessonsOnly,
                       path = file->path](const Control& control) {
        const QByteArray html = page->html(credits, notes);
        throwIfStopped(control);
        writeFile(pathOf(path), html.toStdString());
        return path;
    };
    run(tr("Saving the page"), work, [this](const QString& path) {
        accept();
        services().messenger.showNotice(
            {.tone = Tone::Good,
             .message = tr("Exported %1.").arg(shortName(path)),
             .actions = {{tr("Open the Page"), [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); }}}});
    });
}

} // namespace pw::ui
