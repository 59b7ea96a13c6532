#include "ui/design/details_panel.h"

#include "ui/common/widgets/style.h"
#include "ui/common/words.h"
#include "ui/document/current_puzzle.h"

#include <QVBoxLayout>

namespace pw::ui {

DetailsPanel::DetailsPanel(const CurrentPuzzle& current) : settings_(new QWidget) {
    setWindowTitle(tr("Details"));
    (new QVBoxLayout(settings_))->setContentsMargins({});
    QLabel* measures = createLabel(TextStyle::Body);
    measures->setObjectName("measures");
    measures->setAlignment(Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 8, 0, 0);
    column->addWidget(settings_);
    column->addWidget(measures, 1);
    connect(&current, &CurrentPuzzle::analysisChanged, this, [measures, &current] {
        const Analysis* analysis = current.analysis();
        measures->setText(analysis != nullptr && !analysis->measures.empty() ? toQStrings(analysis->measures).join('\n')
                                                                             : tr("There is nothing to measure yet."));
    });
}

} // namespace pw::ui
