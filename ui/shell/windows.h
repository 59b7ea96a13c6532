// The program's open windows. They all have one language, and a change of it replaces each with a new one.
#pragma once

#include "ui/shell/main_window.h"

namespace pw::ui {

class Windows : public QObject {
    Q_OBJECT

public:
    /// Without a language, it takes the one that was last chosen in a window, or else the locale's.
    explicit Windows(std::optional<Language> language = {});

    MainWindow& open() { return add(std::make_shared<Document>()); }
    MainWindow& first() { return *windows_.front(); }

private:
    MainWindow& add(std::shared_ptr<Document> document);
    void start(Language language);
    /// Waits until no window is writing a file or showing a dialog.
    void changeLanguage(Language language);

    std::vector<std::unique_ptr<MainWindow>> windows_;
    bool fontMissing_ = false;
};

} // namespace pw::ui
