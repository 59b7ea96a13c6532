#include "ui/play/pack_filter.h"

#include "ui/common/words.h"
#include "ui/play/pack.h"

#include <QMenu>
#include <QRegularExpression>

namespace pw::ui {

PackFilter::PackFilter(CurrentPuzzle& current, Pack& pack, QObject* parent)
    : QSortFilterProxyModel(parent), current_(current), pack_(pack) {
    setDynamicSortFilter(false);
    pack.setFilter([this](int row) { return matches(row); });
}

bool PackFilter::matches(int row) const {
    const PlayRecord* record = pack_.recordAt(row);
    if (solved_ && *solved_ != (record != nullptr && record->best)) {
        return false;
    }
    const Puzzle& puzzle = current_.document().at(row);
    const QStringList own = traits_.empty() ? QStringList() : uiOf(puzzle.kind).traits(puzzle);
    return std::ranges::all_of(traits_, [&](const auto& trait) { return own.value(trait.first) == trait.second; });
}

bool PackFilter::filterAcceptsRow(int row, const QModelIndex& /*parent*/) const {
    return row == current_.row() || matches(row);
}

QString PackFilter::summary() const {
    QStringList words;
    if (solved_) {
        words << (*solved_ ? tr("Solved") : tr("Unsolved"));
    }
    for (const auto& [place, trait] : traits_) {
        words << trait;
    }
    return joinWithCommas(words);
}

void PackFilter::reset() {
    if (!summary().isEmpty()) {
        solved_.reset();
        traits_.clear();
        invalidate();
        emit changed();
    }
}

/// It goes to the first puzzle that matches, if the current one does not.
void PackFilter::apply() {
    for (int row = 0; row < current_.document().rowCount() && !matches(current_.row()); ++row) {
        if (matches(row)) {
            current_.select(row);
        }
    }
    invalidate();
    emit changed();
}

void PackFilter::fillMenu(QMenu& menu) {
    menu.clear();
    const auto add = [&](const QString& text, bool chosen, const std::function<void(bool)>& choose) {
        QAction* action = menu.addAction(text, this, [this, choose, chosen] {
            choose(!chosen);
            apply();
        });
        action->setCheckable(true);
        action->setChecked(chosen);
    };
    menu.addAction(tr("Show All"), this, &PackFilter::reset)->setEnabled(!summary().isEmpty());
    menu.addSeparator();
    for (const bool solved : {false, true}) {
        add(solved ? tr("Solved") : tr("Unsolved"), solved_ == solved,
            [this, solved](bool on) { solved_ = on ? std::optional(solved) : std::nullopt; });
    }
    std::map<qsizetype, QSet<QString>> known;
    for (const Puzzle& puzzle : current_.document().puzzles()) {
        for (qsizetype place = 0; const QString& trait : uiOf(puzzle.kind).traits(puzzle)) {
            known[place++] << trait;
        }
    }
    for (const auto& [key, values] : known) {
        QStringList traits = values.values();
        std::ranges::sort(traits, {}, [number = QRegularExpression("\\d+")](const QString& trait) {
            return std::pair(number.match(trait).captured().toInt(), trait);
        });
        menu.addSeparator();
        for (const QString& trait : traits) {
            add(trait, traits_.contains(key) && traits_.at(key) == trait, [this, place = key, trait](bool on) {
                traits_.erase(place);
                if (on) {
                    traits_[place] = trait;
                }
            });
        }
    }
}

} // namespace pw::ui
