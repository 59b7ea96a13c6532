// Names what a playable page would leave out, and then saves it.
#pragma once

#include "ui/common/widgets/job_dialog.h"
#include "ui/publish/web/web_page.h"

class QCheckBox;

namespace pw::ui {

class CreditsFields;
class Document;

class WebDialog : public JobDialog {
    Q_OBJECT

public:
    /// `shown` is the current puzzle's row, and the page has only that puzzle if `alone`.
    WebDialog(Services& services, Document& document, int shown, bool alone, QWidget* parent);

    /// However it closes, the title, the author and the texts go into the document.
    void done(int result) override;

private:
    /// It may be stopped, and started again by the button.
    void prepare();
    void save();

    int shown_;
    std::shared_ptr<const std::vector<Puzzle>> puzzles_;
    std::shared_ptr<const WebPage> page_; ///< Null until the hints are worked out.
    CreditsFields* credits_ = nullptr;
    QCheckBox* notes_;
    QLabel* faults_;
};

} // namespace pw::ui
