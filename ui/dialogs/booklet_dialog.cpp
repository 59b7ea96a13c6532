#include "ui/dialogs/booklet_dialog.h"

#include "core/common/files.h"
#include "ui/dialogs/questions.h"
#include "ui/document/document.h"
#include "ui/document/file_names.h"
#include "ui/export/answers.h"
#include "ui/game/controls.h"
#include "ui/game/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QSpinBox>

namespace pw::ui {
namespace {

constexpr std::array kPapers{QPageSize::A4, QPageSize::Letter, QPageSize::A5, QPageSize::Legal};
constexpr std::array kPerPage{1, 2, 4, 6, 9};
constexpr QSize kPreviewSize(450, 570);

std::shared_ptr<const SolvedCollection> solved(const SolvedCollection& collection, const Control& control) {
    return std::make_shared<SolvedCollection>(
        SolvedCollection{collection.puzzles, answersTo(collection.puzzles, control)});
}

} // namespace

BookletDialog::BookletDialog(Services& services, const Document& document, QWidget* parent)
    : JobDialog(services, tr("Booklet"), parent),
      collection_(std::make_shared<SolvedCollection>(SolvedCollection{document.puzzles()})),
      title_(new QLineEdit(QFileInfo(document.title()).completeBaseName())),
      rules_(new QCheckBox(tr("The &rules, at the front"))),
      answers_(new QCheckBox(tr("&Answers, at the back"))),
      preview_(new QLabel) {
    auto* form = new QFormLayout;
    title_->setAccessibleName(tr("Title"));
    title_->setMinimumWidth(190);
    form->addRow(tr("&Title"), title_);
    paper_ = addChoiceField(*form, tr("Pap&er"), {});
    for (const QPageSize::PageSizeId paper : kPapers) {
        paper_->addItem(QPageSize::name(paper));
    }
    paper_->setCurrentIndex(QLocale().territory() == QLocale::UnitedStates ? 1 : 0);
    perPage_ = addChoiceField(*form, tr("P&uzzles a page"), {});
    for (const int count : kPerPage) {
        perPage_->addItem(QString::number(count));
    }
    perPage_->setCurrentIndex(document.rowCount() == 1 ? 0 : 2);
    for (QCheckBox* box : {rules_, answers_}) {
        box->setChecked(true);
        form->addRow(QString(), box);
        connect(box, &QCheckBox::toggled, this, &BookletDialog::refreshPreview);
    }
    page_ = addNumberField(*form, tr("Pre&view page"), 2, 1, 2);

    preview_->setObjectName("backdrop");
    preview_->setAccessibleName(tr("Preview"));
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setFixedSize(kPreviewSize);
    auto* row = new QHBoxLayout;
    row->setSpacing(18);
    row->addLayout(form);
    row->addWidget(preview_);
    body().addLayout(row);

    addButton(tr("&Save PDF…"), [this] { savePdf(); });
    addButton(tr("&Print…"), [this] { print(); });
    connect(title_, &QLineEdit::textChanged, this, &BookletDialog::refreshPreview);
    connect(paper_, &QComboBox::currentIndexChanged, this, &BookletDialog::refreshPreview);
    connect(perPage_, &QComboBox::currentIndexChanged, this, &BookletDialog::refreshPreview);
    connect(page_, &QSpinBox::valueChanged, this, &BookletDialog::refreshPreview);
    connect(answers_, &QCheckBox::toggled, this, &BookletDialog::solveAll);
    refreshPreview();
    solveAll();
}

BookletOptions BookletDialog::options() const {
    return {title_->text(), QPageSize(kPapers[paper_->currentIndex()]), kPerPage[perPage_->currentIndex()],
            rules_->isChecked(), answers_->isChecked()};
}

void BookletDialog::solveAll() {
    solveJob_ = {};
    if (answers_->isChecked() && collection_->answers.empty()) {
        solveJob_ = services().runner.start(
            Lane::Asked, tr("Solving"),
            [collection = collection_](const Control& control) { return solved(*collection, control); },
            [this](std::shared_ptr<const SolvedCollection> collection) {
                collection_ = std::move(collection);
                refreshPreview();
            });
    }
}

void BookletDialog::refreshPreview() {
    const double ratio = devicePixelRatioF();
    previewJob_ = services().runner.start(
        Lane::Live, {},
        [collection = collection_, chosen = options(), page = page_->value(), ratio](const Control& control) {
            const Booklet booklet(collection, chosen);
            throwIfStopped(control);
            QImage image =
                booklet.preview(std::min(page, booklet.pageCount()) - 1, qRound((kPreviewSize.height() - 24) * ratio));
            image.setDevicePixelRatio(ratio);
            return std::pair(image, booklet.pageCount());
        },
        [this](const std::pair<QImage, int>& result) {
            preview_->setPixmap(QPixmap::fromImage(result.first));
            setQuietly(*page_, std::min(page_->value(), result.second), result.second);
            page_->setSuffix(tr(" of %1").arg(numberText(result.second)));
        });
}

std::function<Booklet(const Control&)> BookletDialog::recipe() const {
    return [collection = collection_, chosen = options()](const Control& control) {
        return Booklet(chosen.answers && collection->answers.empty() ? solved(*collection, control) : collection,
                       chosen);
    };
}

void BookletDialog::savePdf() {
    const auto file =
        askFileToSave(*this, services().preferences, tr("Save Booklet"), title_->text(), {{tr("PDF document"), "pdf"}});
    if (file) {
        writePdf(file->path);
    }
}

void BookletDialog::writePdf(const QString& path) {
    solveJob_ = {};
    const auto work = [make = recipe(), path](const Control& control) {
        const QByteArray pdf = make(control.part(0, 0.5)).pdf(control.part(0.5, 1));
        throwIfStopped(control);
        writeFile(pathOf(path), pdf.toStdString());
        return shortName(path);
    };
    run(tr("Saving the booklet"), work, [this](const QString& name) {
        services().messenger.showStatus(tr("Exported %1.").arg(name));
        accept();
    });
}

void BookletDialog::print() {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(options().paper);
    printer->setDocName(title_->text());
    QPrintDialog dialog(printer.get(), this);
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    if (!printer->outputFileName().isEmpty()) { // QPrinter would leave half a file if it were stopped.
        writePdf(printer->outputFileName());
        return;
    }
    solveJob_ = {};
    const auto work = [make = recipe(), printer](const Control& control) {
        printer->setFullPage(true);
        const Booklet booklet = make(control.part(0, 0.5));
        booklet.print(*printer, control.part(0.5, 1));
        return booklet.pageCount();
    };
    run(tr("Printing"), work, [this](int pages) {
        services().messenger.showStatus(tr("Printed %n page(s).", nullptr, pages));
        accept();
    });
}

} // namespace pw::ui
