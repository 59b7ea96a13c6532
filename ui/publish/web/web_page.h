// Puzzles as one HTML file that plays them. The player is in web/. Any thread may use this.
#pragma once

#include "core/common/control.h"
#include "core/game/reading.h"

#include <QJsonObject>
#include <QStringList>

#include <span>

namespace pw::ui {

inline constexpr std::size_t kMaxWebPuzzles = 1000;

enum class WebNotes : std::uint8_t { LessonsOnly, All };

class WebPage {
public:
    /// Works out the hints, and leaves out what cannot be played. Throws Interrupted when stopped, and Error for too
    /// many puzzles.
    WebPage(std::span<const Puzzle> puzzles, const Control& control, std::optional<Control::Seconds> limitForEach = {});

    int puzzleCount() const { return static_cast<int>(entries_.size()); }
    /// A sentence for each reason that a puzzle is left out, with the puzzles' numbers.
    const QStringList& faults() const { return faults_; }
    /// Whether the time limit left one out.
    bool stopped() const { return stopped_; }
    /// Throws Error if no puzzle is left.
    QByteArray html(const Credits& credits, WebNotes notes) const;

private:
    struct Entry {
        Puzzle puzzle;
        QJsonObject json; ///< All but the author's words.
    };

    std::vector<Entry> entries_;
    QJsonObject artwork_;
    QStringList faults_;
    bool stopped_ = false;
};

} // namespace pw::ui
