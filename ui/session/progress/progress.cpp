#include "ui/session/progress/progress.h"

#include "core/collection/play_state.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace pw::ui {
namespace {

constexpr const char* kFormat = "puzzle-workbench-progress";
constexpr int kVersion = 2;
constexpr int kKeyDigits = 16;

/// Reads on past a value of the wrong type, and remembers that there was one.
class Parser {
public:
    ParsedProgress parse(const QJsonObject& root) {
        Progress progress;
        const QJsonObject puzzles = object(root["puzzles"]);
        for (auto entry = puzzles.begin(); entry != puzzles.end(); ++entry) {
            bool isKey = false;
            progress.puzzles[PuzzleKey{entry.key().toULongLong(&isKey, 16)}] = record(object(entry.value()));
            expect(isKey);
        }
        const QJsonObject files = object(root["files"]);
        for (auto entry = files.begin(); entry != files.end(); ++entry) {
            const QJsonObject tally = object(entry.value());
            progress.files[entry.key()] = {count(tally["solved"]), count(tally["total"])};
        }
        return ok_ ? ParsedProgress{ParseStatus::Ok, std::move(progress)} : ParsedProgress{ParseStatus::Damaged};
    }

private:
    void expect(bool holds) { ok_ = ok_ && holds; }

    QJsonObject object(const QJsonValue& value) {
        expect(value.isObject());
        return value.toObject();
    }

    qint64 number(const QJsonValue& value, qint64 most = kMaxCount) {
        const qint64 found = value.toInteger(-1);
        expect(found >= 0 && found <= most);
        return found;
    }

    int count(const QJsonValue& value) { return static_cast<int>(number(value, 1'000'000'000)); }

    Effort effort(const QJsonValue& value) {
        const QJsonObject fields = object(value);
        return {count(fields["hints"]), std::chrono::milliseconds(number(fields["milliseconds"]))};
    }

    PlayRecord record(const QJsonObject& fields) {
        PlayRecord found{.spent = effort(fields["spent"]), .played = number(fields["played"])};
        if (fields.contains("best")) {
            found.best = effort(fields["best"]);
        }
        expect(fields["moves"].isArray() != fields["turns"].isArray());
        for (const QJsonArray moves = fields["moves"].toArray(); const QJsonValue move : moves) {
            expect(move.isString());
            found.moves << move.toString();
        }
        for (const QJsonArray turns = fields["turns"].toArray(); const QJsonValue turn : turns) {
            found.indexedMoves.push_back({count(turn[0]), {count(turn[1]), count(turn[2])}});
        }
        return found;
    }

    bool ok_ = true;
};

QJsonObject objectOf(const Effort& effort) {
    return {{"hints", effort.hints}, {"milliseconds", static_cast<qint64>(effort.time.count())}};
}

QJsonObject objectOf(const PlayRecord& record) {
    QJsonArray turns;
    for (const IndexedMove& move : record.indexedMoves) {
        turns.append(QJsonArray{move.index, move.place.row, move.place.column});
    }
    QJsonObject fields{{"spent", objectOf(record.spent)}, {"played", record.played}};
    fields[turns.isEmpty() ? "moves" : "turns"] = turns.isEmpty() ? QJsonArray::fromStringList(record.moves) : turns;
    if (record.best) {
        fields["best"] = objectOf(*record.best);
    }
    return fields;
}

} // namespace

PuzzleKey keyOf(const Puzzle& puzzle) {
    const QByteArray content = QByteArray::fromStdString(identityOf(puzzle));
    return PuzzleKey{
        qFromBigEndian<quint64>(QCryptographicHash::hash(content, QCryptographicHash::Sha256).constData())};
}

const PlayRecord& Progress::of(PuzzleKey key) const {
    static const PlayRecord kUnplayed;
    const auto found = puzzles.find(key);
    return found != puzzles.end() ? found->second : kUnplayed;
}

SolvedCount Progress::tally(const std::vector<PuzzleKey>& pack) const {
    const auto solved = std::ranges::count_if(pack, [this](PuzzleKey key) { return of(key).best.has_value(); });
    return {static_cast<int>(solved), static_cast<int>(pack.size())};
}

bool Progress::begun(const std::vector<PuzzleKey>& pack) const {
    return std::ranges::any_of(pack, [this](PuzzleKey key) { return of(key).best || of(key).hasMoves(); });
}

std::optional<int> Progress::firstUnsolved(const std::vector<PuzzleKey>& pack, int row) const {
    const auto size = static_cast<int>(pack.size());
    for (int offset = 0; offset < size; ++offset) {
        if (const int candidate = (row + offset) % size; !of(pack[candidate]).best) {
            return candidate;
        }
    }
    return std::nullopt;
}

int Progress::rowToContinue(const std::vector<PuzzleKey>& pack) const {
    const auto latest = std::ranges::max_element(pack, {}, [this](PuzzleKey key) { return of(key).played; });
    const auto row = static_cast<int>(latest - pack.begin());
    return firstUnsolved(pack, row).value_or(row);
}

ParsedProgress parseProgress(const QByteArray& json) {
    const QJsonObject root = QJsonDocument::fromJson(json).object();
    const double version = root["format"].toString() == kFormat ? root["version"].toDouble() : 0;
    if (version != kVersion && version != 1) {
        return {version > kVersion ? ParseStatus::Newer : ParseStatus::Damaged};
    }
    return Parser().parse(root);
}

QByteArray toJson(const Progress& progress) {
    QJsonObject puzzles;
    for (const auto& [key, record] : progress.puzzles) {
        puzzles[QString::number(static_cast<quint64>(key), 16).rightJustified(kKeyDigits, '0')] = objectOf(record);
    }
    QJsonObject files;
    for (const auto& [name, tally] : progress.files) {
        files[name] = QJsonObject{{"solved", tally.solved}, {"total", tally.total}};
    }
    const QJsonObject root{{"format", kFormat}, {"version", kVersion}, {"puzzles", puzzles}, {"files", files}};
    return QJsonDocument(root).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace pw::ui
