#include "ui/play/pack.h"

#include "ui/common/file_names.h"
#include "ui/common/own_folders.h"
#include "ui/play/more.h"

namespace pw::ui {

Pack::Pack(Services& services, const Document& document, CurrentPuzzle& current, Session& session, Player& player,
           ProgressStore& store, Files& files)
    : services_(services),
      document_(document),
      current_(current),
      session_(session),
      player_(player),
      store_(store),
      files_(files) {
    connect(&session, &Session::sceneChanged, this, [this] {
        if (session_.mode() != Mode::Play) {
            moreJob_ = {};
        } else if (requestedRevision_ != document_.revision()) {
            findKeys();
        }
    });
    connect(&current, &CurrentPuzzle::changed, this, [this] { moreJob_ = {}; });
    connect(&services.runner, &JobRunner::interrupted, this, &Pack::changed);
    connect(&store, &ProgressStore::changed, this, [this] {
        if (player_.outcomeShown()) {
            emit changed();
        }
    });
    connect(&player, &Player::lastMoveShown, this, &Pack::changed);
    connect(&player, &Player::changed, this, [this] {
        if (store_.progress().begun(keys())) {
            saveSolvedCount();
        }
    });
    connect(&store, &ProgressStore::errorOccurred, this,
            [this](const QString& message) { services_.messenger.showNotice({Tone::Caution, message}); });
}

const std::vector<PuzzleKey>& Pack::keys() const {
    static const std::vector<PuzzleKey> kUnknown;
    return keysRevision_ == document_.revision() ? keys_ : kUnknown;
}

const PlayRecord* Pack::recordAt(int row) const {
    return row >= 0 && row < std::ssize(keys()) ? &store_.progress().of(keys_[row]) : nullptr;
}

int Pack::rowBeside(int direction) const {
    for (int row = current_.row() + direction; row >= 0 && row < std::ssize(keys()); row += direction) {
        if (!filter_ || filter_(row)) {
            return row;
        }
    }
    return current_.row();
}

std::optional<int> Pack::nextRow() const {
    const auto count = static_cast<int>(keys().size());
    for (int offset = 1; offset < count && filter_; ++offset) {
        if (const int row = (current_.row() + offset) % count; !recordAt(row)->best && filter_(row)) {
            return row;
        }
    }
    const std::optional<int> row = store_.progress().firstUnsolved(keys(), current_.row() + 1);
    return row != current_.row() ? row : std::nullopt;
}

void Pack::playExample(const QString& resource, const QString& title) {
    files_.openExample(resource, title, [this] { startPlaying(); });
}

void Pack::playFile(const QString& path) {
    files_.open({path}, {}, [this] { startPlaying(); });
}

void Pack::startPlaying() {
    session_.play();
    findKeys(true);
}

void Pack::findKeys(bool continuing) {
    requestedRevision_ = document_.revision();
    keysJob_ = services_.runner.start(
        Lane::Live, {},
        [puzzles = document_.puzzles(), file = store_.file()](const Control& control) {
            std::vector<PuzzleKey> found;
            found.reserve(puzzles.size());
            for (const Puzzle& puzzle : puzzles) {
                throwIfStopped(control);
                found.push_back(keyOf(puzzle));
            }
            return std::pair(found, file->read().rowToContinue(found));
        },
        [this, continuing](std::pair<std::vector<PuzzleKey>, int> found) {
            keys_ = std::move(found.first);
            keysRevision_ = requestedRevision_;
            // Unless the player has already chosen another puzzle.
            if (continuing && !keys().empty() && session_.mode() == Mode::Play && current_.row() == 0) {
                current_.select(found.second);
            }
            if (continuing || store_.progress().begun(keys())) {
                saveSolvedCount();
            }
            emit changed();
        });
}

void Pack::saveSolvedCount() {
    const Progress& progress = store_.progress();
    if (document_.origin().source.isEmpty() || document_.modified() || keys().empty()) {
        return;
    }
    const QString name = storedName(document_.origin().source);
    if (const auto noted = progress.files.find(name); noted == progress.files.end() || noted->second != tally()) {
        store_.alter([name, now = tally()](Progress& stored) { stored.files[name] = now; });
    }
}

void Pack::advance() {
    const std::optional<int> row = nextRow();
    row ? current_.select(*row) : playMore();
}

void Pack::playMore() {
    moreJob_ = services_.runner.start(
        Lane::Foreground, tr("Making more puzzles"),
        [model = *current_.puzzle(), folder = dataFolder() + "/packs"](const Control& control) {
            return makePackLike(model, folder, control);
        },
        [this](const QString& path) {
            playFile(path);
            emit changed();
        },
        [this](const QString& reason) {
            services_.messenger.showNotice({.tone = Tone::Caution,
                                            .message = tr("No more puzzles like this could be made: %1.").arg(reason),
                                            .transient = true});
            emit changed();
        });
    emit changed();
}

void Pack::resetProgress(Extent extent) {
    player_.end(); // First, or its clock would leave a new record.
    store_.alter([extent, pack = keys(), name = storedName(document_.origin().source)](Progress& stored) {
        if (extent == Extent::Everything) {
            stored = {};
        }
        for (const PuzzleKey key : pack) {
            stored.puzzles.erase(key);
        }
        stored.files.erase(name);
    });
    if (session_.mode() == Mode::Play) {
        current_.row() == 0 ? player_.begin(*current_.puzzle()) : current_.select(0);
    }
}

} // namespace pw::ui
