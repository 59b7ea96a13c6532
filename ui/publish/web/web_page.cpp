#include "ui/publish/web/web_page.h"

#include "core/collection/jobs.h"
#include "core/common/language.h"
#include "core/common/messages.h"
#include "core/common/parallel.h"
#include "ui/board/game/game_ui.h"
#include "ui/board/game/web_board.h"
#include "ui/common/widgets/icons.h"
#include "ui/common/words.h"
#include "ui/document/numbering.h"
#include "ui/document/rating.h"
#include "ui/publish/web/hint_table.h"
#include "ui/publish/web/page_words.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QJsonDocument>
#include <QRegularExpression>

namespace pw::ui {
namespace {

enum class Omission : std::uint8_t { Draft, TooLarge, Unplayable, Unsolvable, Stopped };

constexpr std::array kOmissionTexts{
    QT_TR_N_NOOP("Puzzle(s) %1 (is a draft|are drafts), and (is|are) left out."),
    QT_TR_N_NOOP("Puzzle(s) %1 (is|are) too large to play in a page, and (is|are) left out."),
    QT_TR_N_NOOP("Puzzle(s) %1 (has|have) nothing to play for, and (is|are) left out."),
    QT_TR_N_NOOP("Puzzle(s) %1 (has|have) no solution, and (is|are) left out."),
    QT_TR_N_NOOP("The search was stopped in puzzle(s) %1, which (is|are) left out."),
};

struct Playable {
    Scene start;
    QJsonObject hints;
    int shortest = 0;
    std::optional<Difficulty> level;
};

std::variant<Playable, Omission> prepareToPlay(const Puzzle& puzzle, const Control& control) {
    if (missing(puzzle)) {
        return Omission::Draft;
    }
    const std::optional<int> positions = uiOf(puzzle.kind).hintedPositions(puzzle);
    if (!positions) {
        return Omission::TooLarge;
    }
    PlayState start;
    try {
        start = PlayState::begin(puzzle, control);
    } catch (const Error&) {
        return control.stopped() ? Omission::Stopped : Omission::Unplayable;
    }
    const AdviceOf<AnyMove> advice = start.advice(control);
    if (advice.status != Status::Solved) {
        return advice.status == Status::Stopped ? Omission::Stopped : Omission::Unsolvable;
    }
    return Playable{{puzzle, start.status().timeline},
                    hintTableOf(start, advice, *positions, control),
                    static_cast<int>(advice.moves.size()),
                    analyze(puzzle, {}, control.quiet().within(kRatingLimit)).summary.level};
}

QByteArray compactJson(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QJsonObject entryOf(const Playable& playable, Artwork& artwork) {
    const Puzzle& puzzle = playable.start.puzzle;
    const GameUi& game = uiOf(puzzle.kind);
    const WebBoard board = game.webBoard(playable.start, artwork);
    const QRectF extent = board.shape.extent();
    const QByteArray identity =
        QCryptographicHash::hash(QByteArray::fromStdString(identityOf(puzzle)), QCryptographicHash::Sha256);
    return {{"id", QString(identity.toHex().left(16))},
            {"kind", toQString(puzzle.kind)},
            {"level", playable.level ? levelName(*playable.level) : QString()},
            {"rule", game.rule(puzzle)},
            {"rows", board.shape.size.rows},
            {"columns", board.shape.size.columns},
            {"rowOneAtBottom", board.shape.rowOneAtBottom},
            {"extent", QJsonArray{extent.x(), extent.y(), extent.width(), extent.height()}},
            {"below", board.below},
            {"above", board.above},
            {"data", board.data},
            {"hints", playable.hints},
            {"shortest", playable.shortest}};
}

/// The page's scripts by name, without their documentation.
QMap<QString, QString> modules() {
    const QString folder = ":/web/";
    QMap<QString, QString> sources;
    for (QDirIterator files(folder, {"*.js"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString name = files.next().mid(folder.size());
        sources[name] =
            QString::fromUtf8(resourceBytes("web/" + name)).remove(QRegularExpression(R"((?s)/\*\*.*?\*/\s*)"));
    }
    return sources;
}

/// Each module is a data address, so that one file holds them all with no bundler.
QByteArray importMap(const QMap<QString, QString>& sources) {
    QJsonObject imports;
    for (const auto& [name, source] : sources.asKeyValueRange()) {
        imports["player/" + name] = "data:text/javascript;charset=utf-8;base64," + QString(source.toUtf8().toBase64());
    }
    return compactJson({{"imports", imports}});
}

QString colorVariablesOf(const Theme& theme) {
    return QString(":root { --backdrop: %1; --surface: %2; --ink: %3; --muted: %4; --rule: %5; --accent: %6; --good: "
                   "%7; --bad: %8; }")
        .arg(theme.backdrop.name(), theme.surface.name(), theme.ink.name(), theme.mutedInk.name(), theme.rule.name(),
             theme.accent.name(), theme.good.name(), theme.bad.name());
}

} // namespace

WebPage::WebPage(std::span<const Puzzle> puzzles, const Control& control,
                 std::optional<Control::Seconds> limitForEach) {
    if (puzzles.size() > kMaxWebPuzzles) {
        throw Error(msg("a page holds at most 1,000 puzzles, and there are {}", grouped(std::ssize(puzzles))));
    }
    Artwork artwork;
    std::map<Omission, std::vector<int>> omitted;
    forEachInOrder(
        puzzles.size(), control,
        [&](std::size_t index, const Control& part) {
            return prepareToPlay(puzzles[index], part.quiet().within(limitForEach));
        },
        [&](std::size_t index, const std::variant<Playable, Omission>& prepared) {
            throwIfStopped(control);
            if (const auto* playable = std::get_if<Playable>(&prepared)) {
                entries_.push_back({puzzles[index], entryOf(*playable, artwork)});
            } else {
                omitted[std::get<Omission>(prepared)].push_back(static_cast<int>(index) + 1);
            }
        });
    throwIfStopped(control);
    for (const auto& [omission, numbers] : omitted) {
        faults_ << QObject::tr(kOmissionTexts[static_cast<std::size_t>(omission)], nullptr,
                               static_cast<int>(numbers.size()))
                       .arg(numbersText(numbers));
    }
    stopped_ = omitted.contains(Omission::Stopped);
    artwork_ = artwork.json();
    for (const QString name : {"back", "check", "down", "forward", "hint", "home", "restart", "undo", "up"}) {
        artwork_["icon-" + name] = QJsonArray{QString(resourceBytes("icons/" + name + ".svg"))};
    }
}

QByteArray WebPage::html(const Credits& credits, WebNotes notes) const {
    if (entries_.empty()) {
        throw Error(msg("no puzzle can be played in a page. {}", joinSentences(faults_).chopped(1).toStdString()));
    }
    std::vector<Puzzle> puzzles;
    std::ranges::transform(entries_, std::back_inserter(puzzles), &Entry::puzzle);
    const QStringList names = namesWithoutNumbers(puzzles);
    QJsonArray list;
    for (int index = 0; index < puzzleCount(); ++index) {
        const Puzzle& puzzle = puzzles[index];
        const PlayersNotes own = notesOf(puzzle);
        const bool opensChapter = index == 0 || puzzle.chapter != puzzles[index - 1].chapter;
        QJsonObject object = entries_[index].json;
        object["title"] =
            names[index].isEmpty() ? titleOf({}, index) : QString::number(index + 1) + ". " + names[index];
        object["chapter"] = toQString(puzzle.chapter).simplified();
        object["chapterText"] = opensChapter ? toQString(credits.textOf(puzzle.chapter)) : QString();
        object["lesson"] = own.lesson;
        object["notes"] = notes == WebNotes::All ? own.rest : QString();
        list.append(object);
    }
    const QString title = toQString(credits.title).simplified();
    const QByteArray pack = compactJson({{"title", title},
                                         {"author", toQString(credits.author).simplified()},
                                         {"introduction", toQString(credits.introduction)},
                                         {"art", artwork_},
                                         {"puzzles", list}});
    constexpr int kLengthPrefix = 4; // Qt's own, before the zlib stream.
    const QString style = colorVariablesOf(lightTheme()) + "\n@media (prefers-color-scheme: dark) { " +
                          colorVariablesOf(darkTheme()) + " }\n" + resourceBytes("web/style.css");
    const QMap<QString, QString> sources = modules();
    const QString words = compactJson(translationsFor(sources.values().join('\n'))).replace('<', "\\u003c");
    const QString unsupported = QObject::tr("To play, open this file in a web browser from 2023 or later, with "
                                            "JavaScript on. A preview in a message cannot run it.");
    return QString::fromUtf8(resourceBytes("web/index.html"))
        .arg(title.toHtmlEscaped(), QString(resourceBytes("desktop/puzzle-workbench.svg").toBase64()), style,
             QString(importMap(sources)), QString(qCompress(pack, 9).mid(kLengthPrefix).toBase64()), words,
             unsupported.toHtmlEscaped(), toQString(codeOf(currentLanguage())))
        .toUtf8();
}

} // namespace pw::ui
