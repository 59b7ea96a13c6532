#include "ui/design/details_panel.h"

#include "ui/common/widgets/layout.h"
#include "ui/common/widgets/style.h"
#include "ui/common/words.h"
#include "ui/document/current_puzzle.h"

namespace pw::ui {

DetailsPanel::DetailsPanel(const CurrentPuzzle& current) : settings_(new QWidget) {
    setWindowTitle(tr("Details"));
    createBox<QVBoxLayout>(settings_, {}, kNoMargins);
    QLabel* measures = createLabel(TextStyle::Body);
    measures->setObjectName("measures");
    measures->setAlignment(Qt::AlignTop);
    createBox<QVBoxLayout>(this, {settings_, {measures, 1}}, QMargins(0, 8, 0, 0));
    connect(&current, &CurrentPuzzle::analysisChanged, this, [measures, &current] {
        const Analysis* analysis = current.analysis();
        measures->setText(analysis != nullptr && !analysis->measures.empty() ? toQStrings(analysis->measures).join('\n')
                                                                             : tr("There is nothing to measure yet."));
    });
}

} // namespace pw::ui
