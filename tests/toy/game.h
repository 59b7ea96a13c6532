// A game that exists only to show that the seams fit one more: take a heap down to nothing, a few counters at a time.
#pragma once

#include "core/game/game_of.h"

#include <nlohmann/json.hpp>

namespace pw::toy {

struct Heap {
    int counters = 5;
    int reach = 2; ///< The most that one move takes.

    bool operator==(const Heap&) const = default;
};

struct Take {
    int counters = 0;

    bool operator==(const Take&) const = default;
};

inline std::string toText(Take take) {
    return std::to_string(take.counters);
}

using Takes = std::vector<Take>;

class ToyGame final : public GameOf<Heap, Takes, Takes, Take> {
public:
    std::string_view kind() const override { return "toy"; }
    std::string title() const override { return "heaps"; }
    std::span<const Format> formats() const override { return {}; }
    std::vector<Option> options() const override {
        return {{.name = "reach",
                 .title = "Reach",
                 .help = "The most that one move takes",
                 .type = Option::Type::Number,
                 .lowest = 1,
                 .highest = 9,
                 .defaultValue = "2",
                 .stored = true}};
    }

private:
    static Timeline timelineOf(const Takes& takes) { return {static_cast<int>(takes.size()), AnyValue::of(takes)}; }
    static Heap after(Heap heap, const Takes& takes) {
        std::ranges::for_each(takes, [&](Take take) { heap.counters -= take.counters; });
        return heap;
    }
    static Takes quickest(Heap heap) {
        Takes takes;
        for (; heap.counters > 0; heap.counters -= takes.back().counters) {
            takes.push_back({std::min(heap.counters, heap.reach)});
        }
        return takes;
    }

    void configure(Heap& heap, const OptionValues& options) const override {
        heap.reach = options.number("reach").value_or(heap.reach);
    }
    Heap loadPosition(Record& record) const override {
        return {record.number("counters", 1, 99).value_or(1), record.number("reach", 1, 9).value_or(2)};
    }
    void store(const Heap& heap, Json& object) const override {
        object.update({{"counters", heap.counters}, {"reach", heap.reach}});
    }
    void addAnswerFields(const Answer& answer, Json& object) const override { object["takes"] = answer.timeline.steps; }
    void addAnalysisFields(const Summary& /*summary*/, const Takes& takes, Json& object) const override {
        object["takes"] = takes.size();
    }

    Answer solve(const Heap& heap, const Request& /*request*/, const Control& /*control*/) const override {
        return {Status::Solved, timelineOf(quickest(heap)), std::to_string(quickest(heap).size()) + '\n'};
    }
    Analysis analyze(const Heap& heap, const Request& /*request*/, const Control& /*control*/) const override {
        const Timeline line = timelineOf(quickest(heap));
        Analysis analysis{{Status::Solved, line.steps, 1}, line.moves, {line}};
        wordSolutions(analysis, "its size");
        return analysis;
    }
    CheckedAnswer check(const Heap& /*heap*/, const Answer& ours, AnswerSheet& sheet,
                        const Control& /*control*/) const override {
        const bool right = parseNumber(sheet.lines.take().text) == ours.timeline.steps;
        return {{right ? Grade::Accepted : Grade::Wrong, "counted"}, ours.text};
    }
    std::vector<Heap> generatePositions(const Request& request, const Control& /*control*/) const override {
        std::vector<Heap> heaps(request.count);
        for (int counters = 3; Heap & heap : heaps) {
            configure(heap = {counters++}, request.options);
        }
        return heaps;
    }

    PlayStatusOf<Take> playStatus(const Played& played) const override {
        const Heap left = after(played.position, played.moves);
        PlayStatusOf<Take> status{timelineOf(played.moves), {}, left.counters == 0};
        for (int counters = 1; counters <= std::min(left.counters, left.reach); ++counters) {
            status.legal.push_back({counters});
        }
        return status;
    }
    AdviceOf<Take> advise(const Played& played, const Control& /*control*/) const override {
        return {Status::Solved, quickest(after(played.position, played.moves))};
    }
};

} // namespace pw::toy
