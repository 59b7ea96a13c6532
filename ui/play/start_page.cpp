#include "ui/play/start_page.h"

#include "ui/common/file_names.h"
#include "ui/common/widgets/commands.h"
#include "ui/common/widgets/icons.h"
#include "ui/common/widgets/layout.h"
#include "ui/common/widgets/style.h"
#include "ui/common/words.h"
#include "ui/play/marks.h"
#include "ui/play/pack.h"
#include "ui/play/words.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace pw::ui {
namespace {

/// A picture of a game, which opens the example that it shows.
class ExamplePicture final : public QAbstractButton {
public:
    explicit ExamplePicture(Puzzle puzzle) : scene_{std::move(puzzle)} {
        setMinimumHeight(70);
        setMaximumHeight(190);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::NoFocus);
    }

    QSize sizeHint() const override { return {160, minimumHeight()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        uiOf(scene_.puzzle.kind).paintInto(painter, rect(), scene_, themeOf(palette()), Purpose::Thumbnail);
    }

private:
    Scene scene_;
};

QString exampleFile(const QString& name) {
    return "examples/" + name + ".puzzle";
}

std::vector<Puzzle> examplePuzzles(const QString& name) {
    return read(resourceBytes(exampleFile(name)).toStdString()).puzzles;
}

} // namespace

StartPage::StartPage(const Preferences& preferences, const ProgressStore& store, Files& files, Pack& pack,
                     const Commands& commands)
    : preferences_(preferences),
      store_(store),
      files_(files),
      pack_(pack),
      recentHeading_(createLabel(TextStyle::Strong, tr("Recent files"))),
      recent_(new QGridLayout) {
    setObjectName("backdrop");
    setAttribute(Qt::WA_StyledBackground);

    auto* cards = createBox<QHBoxLayout>(nullptr, {}, std::nullopt, 14);
    for (const GameUi* game : gameUis()) {
        if (!resourceBytes(exampleFile(toQString(game->kind()))).isEmpty()) {
            cards->addWidget(createCard(*game), 1);
        }
    }
    auto* content = new QWidget;
    content->setMaximumWidth(1140);
    QLabel* title = createLabel(TextStyle::Display, tr("Puzzle Workbench"));
    QLabel* intro = createLabel(TextStyle::Muted, tr("Set up a puzzle and have it solved, or play one of ours. You can "
                                                     "also drop a file anywhere in this window."));
    createBox<QVBoxLayout>(content,
                           {Stretch{2},
                            title,
                            intro,
                            Spacing{8},
                            {cards, 100},
                            Spacing{8},
                            createJobs(commands),
                            Spacing{6},
                            recentHeading_,
                            recent_,
                            Stretch{3}},
                           QMargins(8, 0, 8, 0));
    createBox<QHBoxLayout>(this, {Stretch(), {content, 100}, Stretch()});

    recent_->setSpacing(0);
    recentHeading_->hide();
    connect(&preferences, &Preferences::changed, this, &StartPage::listRecentFiles);
    connect(&store, &ProgressStore::changed, this, &StartPage::listRecentFiles);
    listRecentFiles();
}

QWidget* StartPage::createCard(const GameUi& game) {
    const GameGuide guide = game.guide();
    const QString kind = toQString(game.kind());
    auto* picture = new ExamplePicture(examplePuzzles(kind).front());
    picture->setAccessibleName(tr("Picture of the game: %1").arg(guide.title));
    auto* meter = new SolvedMeter;
    meter->setObjectName(kind + "Tally");
    QPushButton* play = createPrimaryButton({});
    QPushButton* blank = createPrimaryButton(tr("Solve your own"));
    QPushButton* example = createLink(tr("See an example"));
    blank->setAccessibleName(guide.title + ": " + blank->text());
    blank->setToolTip(tr("Set up a puzzle, to solve it or to design one"));
    example->setAccessibleName(guide.title + ": " + example->text());
    example->setToolTip(tr("Open a finished puzzle, to solve or to change"));
    connect(play, &QPushButton::clicked, this,
            [this, kind, title = guide.title] { pack_.playExample(exampleFile(kind + "-graded"), title); });
    for (QAbstractButton* button : std::array<QAbstractButton*, 2>{picture, example}) {
        connect(button, &QAbstractButton::clicked, this,
                [this, kind] { files_.openExample(exampleFile(kind), tr("Example")); });
    }
    connect(blank, &QPushButton::clicked, this, [this, &game] { files_.startNew(game); });

    std::vector<PuzzleKey> keys;
    std::ranges::transform(examplePuzzles(kind + "-graded"), std::back_inserter(keys), keyOf);
    const auto showProgress = [this, meter, play, keys, title = guide.title] {
        meter->setTally(store_.progress().tally(keys));
        play->setText(store_.progress().begun(keys) ? tr("Continue") : tr("Play"));
        play->setAccessibleName(title + ": " + play->text());
    };
    connect(&store_, &ProgressStore::changed, this, showProgress);
    showProgress();

    QLabel* blurb = createLabel(TextStyle::Muted, guide.blurb);
    blurb->setAlignment(Qt::AlignTop);
    blurb->setMinimumHeight(3 * fontMetrics().lineSpacing()); // So that the cards line up.
    auto* card = new QFrame;
    card->setObjectName("card");
    QLabel* heading = createLabel(TextStyle::Heading, guide.title, false);
    createBox<QVBoxLayout>(card,
                           {{picture, 1}, Spacing{2}, heading, blurb, blank, play, meter, {example, 0, Qt::AlignLeft}},
                           QMargins(14, 12, 14, 6));
    card->ensurePolished();
    card->setMaximumHeight(card->sizeHint().height() + picture->maximumHeight() - picture->minimumHeight());
    return card;
}

QLayout* StartPage::createJobs(const Commands& commands) {
    const auto button = [&](const QString& id, const QString& text) { return createButton(commands[id], text); };
    return createBox<QHBoxLayout>(nullptr,
                                  {button("open", tr("Open a file…")), button("play-file", tr("Play a file…")),
                                   button("paste", tr("Paste text or a screenshot")), Stretch(),
                                   button("make-book", tr("Make a book")), button("test", tr("Test my program"))});
}

void StartPage::listRecentFiles() {
    constexpr int kColumns = 2;
    const std::map<QString, SolvedCount>& tallies = store_.progress().files;
    QList<std::pair<QString, QString>> entries;
    for (const QString& path : preferences_.recentFiles().mid(0, qsizetype{3} * kColumns)) {
        const auto played = tallies.find(storedName(path));
        entries.emplace_back(path, played != tallies.end() ? solvedText(played->second) : QString());
    }
    if (entries == std::exchange(listed_, entries)) {
        return;
    }
    clearLayout(*recent_);
    recentHeading_->setVisible(!entries.isEmpty());
    for (int index = 0; const auto& [path, tally] : entries) {
        auto* entry = new QWidget;
        QPushButton* link =
            createLink(fontMetrics().elidedText(shortName(path), Qt::ElideMiddle, 260).replace('&', "&&"));
        link->setToolTip(plainToolTip(readableName(path)));
        connect(link, &QPushButton::clicked, this, [this, file = path] { files_.open({file}); });
        auto* row = createBox<QHBoxLayout>(entry, {link}, kNoMargins);
        if (!tally.isEmpty()) {
            QPushButton* play = createLink(tr("Continue"));
            play->setAccessibleName(shortName(path) + ": " + play->text());
            connect(play, &QPushButton::clicked, this, [this, file = path] { pack_.playFile(file); });
            row->addWidget(createLabel(TextStyle::Muted, tally, false));
            row->addWidget(play);
        }
        recent_->addWidget(entry, index / kColumns, index % kColumns, Qt::AlignLeft);
        recent_->setColumnStretch(index++ % kColumns, 1);
    }
}

} // namespace pw::ui
