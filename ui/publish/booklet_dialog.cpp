#include "ui/publish/booklet_dialog.h"

#include "core/common/files.h"
#include "ui/board/game/controls.h"
#include "ui/common/file_names.h"
#include "ui/common/widgets/layout.h"
#include "ui/common/widgets/questions.h"
#include "ui/common/widgets/style.h"
#include "ui/common/words.h"
#include "ui/document/document.h"
#include "ui/document/rating.h"
#include "ui/publish/credits_fields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>
#include <QTimer>

namespace pw::ui {
namespace {

constexpr std::array kPerPage{1, 2, 4, 6, 9};
constexpr QSize kLargestPreview(450, 570);
/// The dialog's buttons, its progress bar, its margins and its frame.
constexpr int kRoomAroundPreview = 170;

} // namespace

BookletDialog::BookletDialog(Services& services, Document& document, int shown, QWidget* parent)
    : JobDialog(services, tr("Booklet"), parent),
      shown_(shown),
      puzzles_(std::make_shared<std::vector<Puzzle>>(document.puzzles())),
      cover_(new QCheckBox(tr("A c&over and contents"))),
      rules_(new QCheckBox(tr("The &rules, with examples"))),
      answers_(new QCheckBox(tr("&Answers, at the back"))),
      keyIdeas_(new QCheckBox(tr("The &key idea of each answer"))),
      answersAlone_(new QCheckBox(tr("Answers a&lone"))),
      bound_(new QCheckBox(tr("&Bound"))),
      greyscale_(new QCheckBox(tr("&Greyscale"))),
      faults_(createLabel(TextStyle::Body)),
      preview_(new QLabel) {
    auto* form = new QFormLayout;
    form->setVerticalSpacing(6);
    credits_ = new CreditsFields(*form, document);
    connect(credits_, &CreditsFields::changed, this, &BookletDialog::refreshPreview);
    addFields(*form);
    faults_->setObjectName("faults");
    faults_->setAlignment(Qt::AlignTop);
    preview_->setObjectName("backdrop");
    preview_->setAccessibleName(tr("Preview"));
    preview_->setAlignment(Qt::AlignCenter);
    const int room = parent->screen()->availableSize().height() - kRoomAroundPreview;
    preview_->setFixedSize(kLargestPreview.scaled(kLargestPreview.boundedTo({room, room}), Qt::KeepAspectRatio));
    QWidget* faultsArea = createScrollArea(faults_);
    faultsArea->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    body().addLayout(createBox<QHBoxLayout>(
        nullptr, {createBox<QVBoxLayout>(nullptr, {form, {faultsArea, 1}}), preview_}, std::nullopt, 18));

    addButton(tr("&Save PDF…"), [this] { whenReady([this] { savePdf(); }); });
    addButton(tr("&Print…"), [this] { whenReady([this] { print(); }); });
    for (const QCheckBox* box : {answers_, keyIdeas_, answersAlone_}) {
        connect(box, &QCheckBox::toggled, this, [this] {
            if (!manuscript_ || manuscript_->stopped() || (options().keyIdeas && !manuscript_->hasKeyIdeas)) {
                manuscript_.reset();
                solveJob_ = {};
                solvePuzzles();
            }
        });
    }
    credits_->focusTitle();
    refreshPreview();
    solvePuzzles();
}

void BookletDialog::addFields(QFormLayout& form) {
    // A sheet of one puzzle and a book are different jobs, with their own choices.
    const QVariantMap last = services().preferences.choices(puzzles_->size() == 1 ? "sheet" : "booklet");
    paper_ = addChoiceField(form, tr("Pap&er"), {});
    for (const QPageSize& paper : papers()) {
        paper_->addItem(nameOf(paper));
    }
    paper_->setCurrentText(QLocale().territory() == QLocale::UnitedStates ? "Letter" : "A4");
    paper_->setCurrentText(last.value("paper").toString());
    perPage_ = addChoiceField(form, tr("P&uzzles a page"), {tr("to suit the boards")});
    for (const int count : kPerPage) {
        perPage_->addItem(QString::number(count), count);
    }
    perPage_->setCurrentIndex(std::max(0, perPage_->findData(last.value("perPage", 0).toInt())));
    cover_->setChecked(last.value("cover", puzzles_->size() > 1).toBool());
    rules_->setChecked(last.value("rules", true).toBool());
    answers_->setChecked(last.value("answers", true).toBool());
    keyIdeas_->setChecked(last.value("keyIdeas", false).toBool());
    bound_->setChecked(last.value("bound", false).toBool());
    bound_->setToolTip(tr("For a print shop: a wider inner margin, and pages in fours"));
    greyscale_->setChecked(last.value("greyscale", false).toBool());
    greyscale_->setToolTip(tr("For a print shop: black ink alone"));
    form.addRow(QString(),
                createBox<QHBoxLayout>(
                    nullptr, {createBox<QVBoxLayout>(nullptr, {cover_, rules_, answers_, keyIdeas_}, std::nullopt, 4),
                              createBox<QVBoxLayout>(nullptr, {bound_, greyscale_, answersAlone_, Stretch{1}},
                                                     std::nullopt, 4)}));
    for (const QCheckBox* box : {cover_, rules_, answers_, keyIdeas_, answersAlone_, bound_, greyscale_}) {
        connect(box, &QCheckBox::toggled, this, &BookletDialog::refreshPreview);
    }
    page_ = addNumberField(form, tr("Pre&view page"), 1, 1, 1);
    connect(paper_, &QComboBox::currentIndexChanged, this, &BookletDialog::refreshPreview);
    connect(perPage_, &QComboBox::currentIndexChanged, this, &BookletDialog::refreshPreview);
    connect(page_, &QSpinBox::valueChanged, this, &BookletDialog::refreshPreview);
}

BookletOptions BookletDialog::options() const {
    const bool answers = answers_->isChecked() || answersAlone_->isChecked();
    return {.credits = credits_->credits(),
            .paper = papers()[paper_->currentIndex()],
            .perPage = perPage_->currentData().toInt(),
            .cover = cover_->isChecked(),
            .rules = rules_->isChecked(),
            .answers = answers,
            .keyIdeas = answers && keyIdeas_->isChecked(),
            .answersAlone = answersAlone_->isChecked(),
            .bound = bound_->isChecked(),
            .greyscale = greyscale_->isChecked()};
}

void BookletDialog::done(int result) {
    const BookletOptions chosen = options();
    services().preferences.setChoices(puzzles_->size() == 1 ? "sheet" : "booklet",
                                      {{"paper", paper_->currentText()},
                                       {"perPage", chosen.perPage},
                                       {"cover", chosen.cover},
                                       {"rules", chosen.rules},
                                       {"answers", answers_->isChecked()},
                                       {"keyIdeas", keyIdeas_->isChecked()},
                                       {"bound", chosen.bound},
                                       {"greyscale", chosen.greyscale}});
    credits_->store(shown_);
    JobDialog::done(result);
}

void BookletDialog::solvePuzzles() {
    if (solveJob_.running()) {
        return;
    }
    // With no answers to print, one hard puzzle must not hold up the book.
    const auto limit = options().answers ? std::nullopt : std::optional(kRatingLimit);
    solveJob_ = services().runner.start(
        Lane::Foreground, tr("Checking the puzzles"),
        [puzzles = puzzles_, limit, keyIdeas = options().keyIdeas](const Control& control) {
            Manuscript book = manuscriptOf(*puzzles, control.part(0, keyIdeas ? 0.6 : 1), limit);
            if (keyIdeas) {
                addKeyIdeas(book, control.part(0.6, 1));
            }
            return std::make_shared<const Manuscript>(std::move(book));
        },
        [this](std::shared_ptr<const Manuscript> manuscript) {
            manuscript_ = std::move(manuscript);
            refreshPreview();
        },
        [this](const QString& reason) { showError(tr("Checking the puzzles failed: %1.").arg(reason)); });
}

QStringList BookletDialog::faults() const {
    return layoutFaults_ + faultsOf(*manuscript_);
}

void BookletDialog::showFaults() {
    const QStringList all = faults();
    faults_->setText(all.isEmpty() ? tr("Every puzzle is ready to print.") : all.join("\n\n"));
    setTone(*faults_, all.isEmpty() ? Tone::Good : Tone::Caution);
    if (waiting_) {
        QTimer::singleShot(0, this, [this, handler = std::exchange(waiting_, {})] { whenReady(handler); });
    }
}

void BookletDialog::whenReady(const std::function<void()>& handler) {
    if (!manuscript_ || previewJob_.running()) { // Laying the pages out finds faults too.
        waiting_ = handler;
        if (!manuscript_) {
            solvePuzzles();
        }
        return;
    }
    if (faults().isEmpty() || ask(*this, tr("Not everything is ready to print."), joinSentences(faults()),
                                  {tr("&Go On Anyway")}, DefaultAnswer::Cancel) == 0) {
        handler();
    }
}

void BookletDialog::refreshPreview() {
    for (QWidget* field : std::initializer_list<QWidget*>{cover_, rules_, answers_, perPage_}) {
        field->setEnabled(!answersAlone_->isChecked());
    }
    keyIdeas_->setEnabled(options().answers);
    const double ratio = devicePixelRatioF();
    previewJob_ = services().runner.start(
        Lane::Live, {},
        [puzzles = puzzles_, manuscript = manuscript_, chosen = options(), page = page_->value(), ratio,
         height = preview_->height() - 24](const Control& control) {
            const Booklet booklet =
                manuscript ? Booklet(*manuscript, chosen, control) : Booklet(outlineOf(*puzzles), chosen, control);
            QImage image = booklet.preview(std::min(page, booklet.pageCount()) - 1, qRound(height * ratio));
            image.setDevicePixelRatio(ratio);
            return std::tuple(image, booklet.pageCount(), booklet.faults());
        },
        [this](const std::tuple<QImage, int, QStringList>& result) {
            const auto& [image, pages, layoutFaults] = result;
            preview_->setPixmap(QPixmap::fromImage(image));
            setQuietly(*page_, std::min(page_->value(), pages), pages);
            page_->setSuffix(tr(" of %1").arg(numberText(pages)));
            layoutFaults_ = layoutFaults;
            if (manuscript_) {
                showFaults();
            }
        });
}

void BookletDialog::savePdf() {
    const BookletOptions chosen = options();
    const QString title = toQString(chosen.credits.title);
    const auto file =
        askFileToSave(*this, services().preferences, tr("Save Booklet"),
                      chosen.answersAlone ? tr("%1, answers").arg(title) : title, {{tr("PDF document"), "pdf"}});
    if (file) {
        writePdf(file->path, chosen);
    }
}

void BookletDialog::writePdf(const QString& path, const BookletOptions& chosen) {
    const auto work = [manuscript = manuscript_, chosen, path](const Control& control) {
        const QByteArray pdf = Booklet(*manuscript, chosen, control).pdf(control);
        throwIfStopped(control);
        writeFile(pathOf(path), pdf.toStdString());
        return shortName(path);
    };
    run(tr("Saving the booklet"), work, [this](const QString& name) {
        accept();
        services().messenger.showStatus(tr("Exported %1.").arg(name));
    });
}

void BookletDialog::print() {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    BookletOptions chosen = options();
    printer->setPageSize(chosen.paper);
    printer->setDocName(toQString(chosen.credits.title));
    if (chosen.greyscale) {
        printer->setColorMode(QPrinter::GrayScale);
    }
    QPrintDialog dialog(printer.get(), this);
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    chosen.paper = printer->pageLayout().pageSize();
    chosen.reversed = printer->pageOrder() == QPrinter::LastPageFirst;
    chosen.greyscale = printer->colorMode() == QPrinter::GrayScale;
    if (!printer->outputFileName().isEmpty()) { // QPrinter would leave half a file if it were stopped.
        writePdf(printer->outputFileName(), chosen);
        return;
    }
    const auto work = [manuscript = manuscript_, chosen, printer](const Control& control) {
        printer->setFullPage(true);
        const Booklet booklet(*manuscript, chosen, control);
        booklet.print(*printer, control);
        return booklet.pageCount();
    };
    run(tr("Printing"), work, [this](int pages) {
        services().messenger.showStatus(tr("Printed %n page(s).", nullptr, pages));
        accept();
    });
}

} // namespace pw::ui
