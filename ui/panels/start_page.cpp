#include "ui/panels/start_page.h"

#include "ui/canvas/icons.h"
#include "ui/document/file_names.h"
#include "ui/files/files.h"
#include "ui/game/words.h"
#include "ui/widgets/commands.h"
#include "ui/widgets/style.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace pw::ui {
namespace {

/// A picture of an example that opens it.
class ExamplePicture final : public QAbstractButton {
public:
    explicit ExamplePicture(Puzzle puzzle) : scene_{std::move(puzzle)} {
        setMinimumHeight(100);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::NoFocus);
    }

    QSize sizeHint() const override { return {200, 210}; }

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

QPushButton* createLink(const QString& text) {
    auto* link = new QPushButton(text);
    link->setProperty("link", true);
    link->setCursor(Qt::PointingHandCursor);
    return link;
}

} // namespace

StartPage::StartPage(const Preferences& preferences, Files& files, const Commands& commands)
    : preferences_(preferences),
      files_(files),
      recentHeading_(createLabel(TextStyle::Strong, tr("Recent files"))),
      recent_(new QGridLayout) {
    setObjectName("backdrop");
    setAttribute(Qt::WA_StyledBackground);

    auto* cards = new QHBoxLayout;
    cards->setSpacing(18);
    for (const GameUi* game : gameUis()) {
        if (!resourceBytes(exampleFile(toQString(game->kind()))).isEmpty()) {
            cards->addWidget(createCard(*game), 1);
        }
    }
    auto* own = new QHBoxLayout;
    own->addWidget(createButton(commands["open"], tr("Open a file…")));
    own->addWidget(createButton(commands["paste"], tr("Paste puzzle text")));
    own->addSpacing(6);
    own->addWidget(createLabel(TextStyle::Muted, tr("or drop a file anywhere in this window"), false), 1);

    auto* content = new QWidget;
    content->setMaximumWidth(980);
    auto* column = new QVBoxLayout(content);
    column->addStretch(2);
    column->addWidget(createLabel(TextStyle::Display, tr("Puzzle Workbench")));
    column->addWidget(createLabel(TextStyle::Muted, tr("Solve a puzzle that has you stuck, design one with a single "
                                                       "solution, or find out why an answer is wrong.")));
    column->addSpacing(14);
    column->addLayout(cards);
    column->addSpacing(14);
    column->addLayout(own);
    column->addSpacing(8);
    column->addWidget(recentHeading_);
    column->addLayout(recent_);
    column->addStretch(3);
    auto* centred = new QHBoxLayout(this);
    centred->addStretch();
    centred->addWidget(content, 100);
    centred->addStretch();

    recent_->setSpacing(0);
    recentHeading_->hide();
    connect(&preferences, &Preferences::changed, this, &StartPage::listRecentFiles);
    listRecentFiles();
}

QWidget* StartPage::createCard(const GameUi& game) {
    const GameGuide guide = game.guide();
    const QString kind = toQString(game.kind());
    auto* picture = new ExamplePicture(read(resourceBytes(exampleFile(kind)).toStdString()).puzzles.front());
    picture->setAccessibleName(tr("Picture of the example: %1").arg(guide.title));
    QPushButton* example = createPrimaryButton(tr("Open the example"));
    QPushButton* graded = createLink(tr("20 puzzles, easy to hard"));
    QPushButton* blank = createLink(tr("New"));
    for (QPushButton* button : {example, graded, blank}) {
        button->setAccessibleName(guide.title + ": " + button->text());
    }
    for (QAbstractButton* button : std::array<QAbstractButton*, 2>{picture, example}) {
        connect(button, &QAbstractButton::clicked, this,
                [this, kind] { files_.openExample(exampleFile(kind), tr("Example")); });
    }
    connect(graded, &QPushButton::clicked, this, [this, kind, title = guide.title] {
        files_.openExample(exampleFile(kind + "-graded"), tr("%1, graded").arg(title));
    });
    connect(blank, &QPushButton::clicked, this, [this, &game] { files_.startNew(game); });

    auto* links = new QHBoxLayout;
    links->addWidget(graded);
    links->addStretch();
    links->addWidget(blank);
    auto* card = new QFrame;
    card->setObjectName("card");
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(18, 18, 18, 12);
    column->setSpacing(8);
    column->addWidget(picture, 1);
    column->addWidget(createLabel(TextStyle::Heading, guide.title));
    column->addWidget(createLabel(TextStyle::Muted, guide.blurb));
    column->addWidget(example);
    column->addLayout(links);
    return card;
}

void StartPage::listRecentFiles() {
    constexpr int kColumns = 3;
    const QStringList paths = preferences_.recentFiles().mid(0, qsizetype{2} * kColumns);
    if (paths == std::exchange(listed_, paths)) {
        return;
    }
    clearLayout(*recent_);
    recentHeading_->setVisible(!paths.isEmpty());
    for (int index = 0; const QString& path : paths) {
        QPushButton* link =
            createLink(fontMetrics().elidedText(shortName(path), Qt::ElideMiddle, 240).replace('&', "&&"));
        link->setToolTip(plainToolTip(readableName(path)));
        connect(link, &QPushButton::clicked, this, [this, path] { files_.open({path}); });
        recent_->addWidget(link, index / kColumns, index % kColumns, Qt::AlignLeft);
        ++index;
    }
    for (int index = 0; index < kColumns; ++index) {
        recent_->setColumnStretch(index, 1);
    }
}

} // namespace pw::ui
