#include "ui/session/session.h"

#include "core/collection/jobs.h"
#include "ui/board/game/narration.h"
#include "ui/common/words.h"

namespace pw::ui {

Session::Session(Services& services, const CurrentPuzzle& current, Player& player, Playback& playback)
    : services_(services), current_(current), player_(player), playback_(playback) {
    playback.setAnimated(services.preferences.animated());
    connect(&services.preferences, &Preferences::changed, this, [this] {
        playback_.setAnimated(services_.preferences.animated());
        rebuildScene();
    });
    connect(&current, &CurrentPuzzle::changed, this, &Session::followPuzzle);
    connect(&current, &CurrentPuzzle::analysisChanged, this, &Session::rebuildScene);
    connect(&current, &CurrentPuzzle::analysisChanged, this, &Session::showNearestMiss);
    connect(&player, &Player::timelineChanged, this, &Session::loadTimeline);
    connect(&player, &Player::changed, this, &Session::rebuildScene);
    connect(&player, &Player::beginFailed, this, &Session::edit);
    // A solve, or the setting up of a game, may be stopped before it has had a slot.
    connect(&services.runner, &JobRunner::interrupted, this,
            [this] { mode_ == Mode::Play && !player_.active() ? edit() : rebuildScene(); });
    connect(&playback, &Playback::moved, this, [this] {
        scene_.playhead = playback_.playhead();
        emit sceneMoved();
    });
}

void Session::enter(Mode next, std::optional<ShownAnswer> shown) {
    solveJob_ = {};
    change_.reset();
    mode_ = next;
    answer_ = std::move(shown);
    next == Mode::Play ? player_.begin(*current_.puzzle()) : player_.end();
    loadTimeline(0);
}

void Session::keepAnswer(AnyValue answer) {
    if (keptAnswer_ != answer) {
        keptAnswer_ = std::move(answer);
        emit keptAnswerChanged();
    }
}

void Session::solve() {
    startSolving(tr("Solving"), [guide = current_.game()->guide()](const Puzzle& puzzle, const Control& control) {
        return toShownAnswer(pw::solve(puzzle, {guide.solving}, control), guide.answerNoun);
    });
}

void Session::explain() {
    startSolving(tr("Finding the reasons"), [](const Puzzle& puzzle, const Control& control) {
        return toShownAnswer(pw::explain(puzzle, {}, control), Narration::Reasons);
    });
}

void Session::watchSearch() {
    startSolving(tr("Running the search"), [](const Puzzle& puzzle, const Control& control) {
        return toShownAnswer(traceSearch(puzzle, {}, control), Narration::Search);
    });
}

void Session::startSolving(const QString& title, std::function<ShownAnswer(const Puzzle&, const Control&)> work) {
    if (const std::optional<std::string> lack = missing(*current_.puzzle())) {
        const std::optional<NextStep> next = current_.game()->nextStep(*current_.puzzle());
        enter(Mode::Watch, ShownAnswer{.title = joinSentences({sentence(*lack), next ? next->explanation : QString()}),
                                       .tone = Tone::Caution});
        return;
    }
    edit();
    solveJob_ = services_.runner.start(
        Lane::Foreground, title,
        [puzzle = current_.solverInput(), work = std::move(work)](const Control& control) {
            return work(puzzle, control);
        },
        [this](ShownAnswer found) {
            enter(Mode::Watch, std::move(found));
            showNearestMiss();
        });
    emit sceneChanged();
}

void Session::showNearestMiss() {
    const Analysis* analysis = current_.analysing() ? nullptr : current_.analysis();
    if (answer_ && answer_->needsNearestLine && answer_->timeline.steps == 0 && analysis != nullptr &&
        !analysis->lines.empty() && analysis->lines.front().steps > 0) {
        answer_->timeline = analysis->lines.front();
        answer_->title = analysis->summary.status == Status::Unsolvable
                             ? tr("There is no solution. This line comes nearest:")
                             : tr("Nothing happens by itself. This is the best way to set it off:");
        loadTimeline(0);
    }
}

void Session::watchLine(int index) {
    ShownAnswer shown{
        .timeline = current_.analysis()->lines[index], .title = current_.game()->guide().answerNoun, .line = index};
    shown.text = current_.game()->answerText({*current_.puzzle(), shown.timeline}).toStdString();
    enter(Mode::Watch, shown);
}

void Session::play() {
    if (mode_ != Mode::Play && current_.puzzle() != nullptr) {
        enter(Mode::Play);
    }
}

void Session::showChange(const std::optional<Change>& change) {
    if (change && mode_ != Mode::Edit) {
        edit();
    }
    change_ = change ? std::make_shared<const Change>(*change) : nullptr;
    emit sceneMoved();
}

Scene Session::sceneWithPreview() const {
    Scene shown = scene_;
    shown.change = change_;
    if (change_ && change_->after != shown.puzzle.position) {
        shown.puzzle.position = change_->after;
        shown.analysis = {};
    }
    return shown;
}

void Session::setBackdrop(std::shared_ptr<const Backdrop> backdrop) {
    backdrop_ = std::move(backdrop);
    rebuildScene();
}

unsigned Session::overlays() const {
    unsigned atFirst = 0;
    for (const Overlay& overlay : current_.game()->guide().overlays) {
        atFirst |= overlay.shownAtFirst ? overlay.bit : 0;
    }
    return services_.preferences.overlays(current_.game()->kind()).value_or(atFirst);
}

void Session::followPuzzle(PuzzleChange how) {
    if (how == PuzzleChange::Another) {
        backdrop_.reset();
    }
    const bool playing = mode_ == Mode::Play && current_.puzzle() != nullptr;
    // An answer may hold its puzzle's name, but a game in play does not.
    if (how < (playing ? PuzzleChange::Position : PuzzleChange::Name)) {
        rebuildScene();
    } else if (!playing && how == PuzzleChange::Another && current_.checkResult() != nullptr) {
        check(toShownAnswer(*current_.checkResult()));
    } else {
        enter(playing ? Mode::Play : Mode::Edit);
    }
}

void Session::loadTimeline(int fromStep) {
    const bool animated = services_.preferences.animated();
    const bool playing = mode_ == Mode::Play;
    rebuildScene();
    const int length = std::max(scene_.timeline.steps, comparing() ? answer_->reference->steps : 0);
    // A player's own move shows at once when nothing is animated; an answer then waits to be stepped through.
    const Explanation* explanation = explanationIn(scene_.timeline);
    const int start = explanation != nullptr ? 1 : playing && !animated ? length : fromStep;
    const GameUi* game = current_.game();
    const double pace = game != nullptr ? game->guide().stepsPerSecond * (playing ? 1.6 : 1) : 1;
    playback_.load(length, explanation != nullptr ? stepsPerSecondOf(*explanation) : pace, start);
    emit timelineChanged();
    if (start < length && animated && !(answer_ && answer_->waitsForReader)) {
        playback_.play();
    }
}

void Session::rebuildScene() {
    scene_ = {};
    if (player_.active()) {
        scene_ = player_.scene();
    } else if (current_.puzzle() != nullptr) {
        scene_ = {*current_.puzzle(), answer_ ? answer_->timeline : Timeline()};
        scene_.hidden = mode_ == Mode::Play;
        if (mode_ != Mode::Play && !comparing()) {
            scene_.analysis = current_.analysis() != nullptr ? current_.analysis()->details : AnyValue();
            scene_.overlays = overlays();
            scene_.editing = !scene_.timeline.moves;
            scene_.backdrop = scene_.editing ? backdrop_ : nullptr;
        }
    }
    scene_.playhead = playback_.playhead();
    emit sceneChanged();
}

} // namespace pw::ui
