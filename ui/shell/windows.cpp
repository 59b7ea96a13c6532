#include "ui/shell/windows.h"

#include "ui/common/language.h"

#include <QApplication>

#include <map>

namespace pw::ui {
namespace {

/// What a window hands to the one that replaces it. The document takes its undo steps along.
struct Work {
    explicit Work(Parts& parts)
        : document(parts.sharedDocument),
          row(parts.current.row()),
          playing(parts.session.mode() == Mode::Play),
          backdrop(parts.session.backdrop()),
          geometry(parts.window.saveGeometry()) {
        for (int index = 0; index < document->rowCount(); ++index) {
            if (const CheckResult* result = parts.results.checkResult(index)) {
                checkResults.emplace(index, *result);
            }
        }
    }

    std::shared_ptr<Document> document;
    int row;
    bool playing;
    std::shared_ptr<const Backdrop> backdrop;
    QByteArray geometry;
    std::map<int, CheckResult> checkResults; ///< By row. The output that was checked may be nowhere else.
};

} // namespace

Windows::Windows(std::optional<Language> language) {
    start(language.value_or(Preferences::storedLanguage().value_or(languageOfLocale())));
}

void Windows::start(Language language) {
    fontMissing_ = !hasFontFor(language);
    useLanguage(fontMissing_ ? Language::English : language);
}

MainWindow& Windows::add(std::shared_ptr<Document> document) {
    MainWindow& window = *windows_.emplace_back(std::make_unique<MainWindow>(std::move(document)));
    Services& services = window.parts().services;
    // Queued, since the menu that is being used will be deleted.
    connect(&services.preferences, &Preferences::languageChosen, this, &Windows::changeLanguage, Qt::QueuedConnection);
    if (fontMissing_) {
        services.messenger.showNotice({Tone::Caution, missingFontNotice()});
    }
    window.show();
    return window;
}

void Windows::changeLanguage(Language language) {
    const auto isWriting = [](const std::unique_ptr<MainWindow>& window) {
        return window->parts().files.writing() || window->parts().exports.writing();
    };
    if (std::ranges::any_of(windows_, isWriting) || QApplication::activeModalWidget() != nullptr ||
        QApplication::activePopupWidget() != nullptr) {
        QTimer::singleShot(100, this, [this, language] { changeLanguage(language); });
        return;
    }
    if (language == currentLanguage()) {
        return;
    }
    std::vector<Work> works;
    for (const std::unique_ptr<MainWindow>& window : windows_) {
        if (window->isVisible()) {
            commitPendingEdits(*window);
            works.emplace_back(window->parts());
            window->saveLayout();
            window->parts().session.edit(); // Ends a game, which saves its moves.
            window->parts().recovery.discard();
        }
    }
    QApplication::setQuitOnLastWindowClosed(false);
    windows_.clear();
    start(language);
    for (const Work& work : works) {
        Parts& parts = add(work.document).parts();
        parts.window.restoreGeometry(work.geometry);
        parts.document.announce(work.row);
        for (const auto& [row, result] : work.checkResults) {
            parts.results.record(parts.document.idAt(row), parts.document.at(row).position, result);
        }
        parts.session.setBackdrop(work.backdrop);
        if (work.playing) {
            parts.session.play();
        } else if (work.checkResults.contains(work.row)) {
            parts.session.check(toShownAnswer(work.checkResults.at(work.row)));
        }
        parts.commands["focus-board"]->trigger();
    }
    QApplication::setQuitOnLastWindowClosed(true);
}

} // namespace pw::ui
