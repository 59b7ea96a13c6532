#include "ui/shell/session.h"

#include "core/common/error.h"
#include "ui/game/words.h"

namespace pw::ui {

Session::Session() {
    playback.setAnimated(preferences.animated());
    connect(&preferences, &Preferences::changed, this, [this] {
        playback.setAnimated(preferences.animated());
        rebuildScene();
    });
    connect(&desk, &Desk::puzzleChanged, this, &Session::followPuzzle);
    connect(&desk, &Desk::analysisChanged, this, &Session::rebuildScene);
    connect(&desk, &Desk::showingChanged, this, [this] {
        if (!player.wanted()) {
            loadTimeline(0);
        }
    });
    connect(&player, &Player::timelineChanged, this, &Session::loadTimeline);
    connect(&player, &Player::changed, this, &Session::rebuildScene);
    connect(&player, &Player::refused, this, &Session::said);
    connect(&player, &Player::cannotBegin, this, [this](const QString& reason) {
        emit noticed({.tone = Tone::Caution, .message = reason, .passing = true});
    });
    connect(&playback, &Playback::moved, this, &Session::moveScene);
    connect(&runner, &JobRunner::interrupted, this,
            [this](const QString& title) { emit said(tr("%1 was stopped.").arg(title)); });
    connect(&runner, &JobRunner::failed, this, [this](const QString& title, const QString& reason) {
        emit noticed({Tone::Bad, tr("%1 failed: %2.").arg(title, reason)});
    });
}

const GameUi* Session::game() const {
    return desk.puzzle() != nullptr ? &uiOf(desk.puzzle()->kind) : nullptr;
}

void Session::setPlaying(bool playing) {
    if (playing == player.wanted() || desk.puzzle() == nullptr) {
        return;
    }
    desk.dismiss();
    playing ? player.begin(*desk.puzzle()) : player.end();
}

void Session::addPuzzles(std::vector<Puzzle> puzzles, const QString& undoText) {
    try {
        document.insert(desk.row() + 1, std::move(puzzles), undoText);
    } catch (const Error& error) {
        emit noticed({Tone::Bad, sentence(error.what())});
    }
}

void Session::followPuzzle() {
    if (player.wanted() && desk.puzzle() == nullptr) {
        player.end();
    } else if (player.wanted() && !player.isPlaying(*desk.puzzle())) {
        player.begin(*desk.puzzle());
    } else {
        rebuildScene();
    }
}

void Session::loadTimeline(int fromStep) {
    const Showing* showing = player.wanted() ? nullptr : desk.showing();
    rebuildScene();
    const int length =
        std::max(scene_.timeline.steps, showing != nullptr && showing->rival ? showing->rival->steps : 0);
    // A player's own move shows at once when nothing is animated; an answer then waits to be stepped through.
    const int start = player.wanted() && !preferences.animated() ? length : fromStep;
    playback.load(length, game() != nullptr ? game()->guide().stepsPerSecond * (player.wanted() ? 1.6 : 1) : 1, start);
    emit timelineChanged();
    if (start < length && preferences.animated()) {
        playback.play();
    }
}

void Session::rebuildScene() {
    scene_ = {};
    if (player.active()) {
        scene_ = player.scene();
    } else if (desk.puzzle() != nullptr) {
        const Showing* showing = player.wanted() ? nullptr : desk.showing();
        scene_ = {.puzzle = *desk.puzzle(), .timeline = showing != nullptr ? showing->timeline : Timeline()};
        if (!player.wanted() && (showing == nullptr || !showing->rival)) {
            scene_.analysis = desk.analysis() != nullptr ? desk.analysis()->details : Opaque();
            scene_.overlays = preferences.overlays(*game());
            scene_.editing = !scene_.timeline.moves;
        }
    }
    guide_ = scene_.guide;
    scene_.position = playback.position();
    scene_.guide = scene_.position >= scene_.timeline.steps ? guide_ : Guide();
    emit sceneChanged();
}

void Session::moveScene() {
    scene_.position = playback.position();
    scene_.guide = scene_.position >= scene_.timeline.steps ? guide_ : Guide();
    emit sceneMoved();
}

} // namespace pw::ui
