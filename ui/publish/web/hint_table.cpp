#include "ui/publish/web/hint_table.h"

#include "ui/board/game/game_ui.h"
#include "ui/common/words.h"

#include <QJsonArray>

#include <deque>

namespace pw::ui {
namespace {

QJsonObject reasonJson(const Reason& reason) {
    constexpr std::size_t kMostCells = 100; // More would swell the page, and no sentence relies on them.
    QJsonArray cells;
    for (const Cell cell : reason.marks.cells.size() <= kMostCells ? reason.marks.cells : std::vector<Cell>()) {
        cells.append(QJsonArray{cell.row, cell.column});
    }
    return {{"text", toQString(reason.text)}, {"cells", cells}};
}

class HintTable {
public:
    explicit HintTable(const Control& control) : control_(control) {}

    /// Adds each position on the way to the win, until it meets one that is known.
    void addLine(PlayState state, AdviceOf<AnyMove> advice) {
        for (std::optional<QString> key; (key = newKeyOf(state));) {
            HintOf<AnyMove> hint = state.hint(advice, control_);
            QJsonObject entry;
            for (const auto& [name, reason] : {std::pair("where", &hint.where), {"why", &hint.why}}) {
                if (*reason) {
                    entry[name] = reasonJson(**reason);
                }
            }
            advice = std::move(hint.advice);
            if (advice.moves.empty()) {
                table_[*key] = entry;
                return;
            }
            entry["move"] = toQString(advice.moves.front().text());
            table_[*key] = entry;
            winning_.push_back(state);
            state.moves.push_back(advice.moves.front());
            advice.moves.erase(advice.moves.begin());
        }
    }

    /// Tries every move from each winning position, the earliest first.
    void addNeighbours(int count) {
        const qsizetype limit = table_.size() + count;
        for (; !winning_.empty(); winning_.pop_front()) {
            for (const AnyMove& move : winning_.front().status().legal) {
                if (table_.size() >= limit || control_.stopped()) {
                    return;
                }
                PlayState next = winning_.front();
                next.moves.push_back(move);
                if (auto advice = newKeyOf(next) ? next.advice(control_) : AdviceOf<AnyMove>();
                    advice.status != Status::Stopped) {
                    addLine(std::move(next), std::move(advice));
                }
            }
        }
    }

    const QJsonObject& json() const { return table_; }

private:
    /// Nothing for a position that is won, or is in the table.
    std::optional<QString> newKeyOf(const PlayState& state) const {
        const PlayStatusOf<AnyMove> status = state.status();
        const QString key =
            uiOf(state.puzzle.kind).webKey({state.puzzle, status.timeline, static_cast<double>(status.timeline.steps)});
        return status.won || table_.contains(key) ? std::nullopt : std::optional(key);
    }

    const Control& control_;
    QJsonObject table_;
    std::deque<PlayState> winning_;
};

} // namespace

QJsonObject hintTableOf(const PlayState& start, const AdviceOf<AnyMove>& advice, int morePositions,
                        const Control& control) {
    HintTable table(control);
    table.addLine(start, advice);
    table.addNeighbours(morePositions);
    return table.json();
}

} // namespace pw::ui
