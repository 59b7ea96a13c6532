// Gathers what the forms read, and enforces the limits on a whole file.
#pragma once

#include "core/common/control.h"
#include "core/game/options.h"
#include "core/game/reading.h"
#include "core/text/lines.h"

#include <functional>

namespace pw {

/// Ends a reading as a whole, where an Error only loses one puzzle.
class Refusal : public Error {
public:
    using Error::Error;
};

/// What only the list of all games can tell.
struct Registry {
    std::function<long long(const Puzzle&)> cellsIn;
    /// Whether a line is a puzzle, or a row of one, in some form.
    std::function<bool(const TextLine&)> isPuzzle;
};

class Collector {
public:
    Collector(Reading& reading, const OptionValues& options, const Control& control, Registry registry = {})
        : reading_(reading), options_(options), control_(control), registry_(std::move(registry)) {}

    const OptionValues& options() const { return options_; }
    void add(Puzzle puzzle, Place place);
    /// With `kinds`, the problem is that the text could be any of them.
    void reject(const Error& error, std::vector<std::string> kinds = {});
    void warn(std::string message, Place place, std::vector<std::string> kinds = {});
    /// Something that is in the text, but in no puzzle.
    void noteLostOnSave(std::string_view what);
    void noteForm(std::string_view name);
    /// The name that a title line gives. Throws Error for a line that would hide a puzzle.
    std::string titleFrom(const TextLine& line);
    /// Reports progress and obeys Stop; cheap enough to call for every line.
    void poll(double share);

    /// Calls `readOne` until the lines run out. After an Error, goes on at the next line where `startsPuzzle` holds.
    void readEach(Lines lines, const std::function<void(Lines&)>& readOne,
                  const std::function<bool(const Lines&)>& startsPuzzle);

private:
    void makeRoom(Place place) const;

    Reading& reading_;
    const OptionValues& options_;
    const Control& control_;
    Registry registry_;
    long long cells_ = 0;
    bool mixed_ = false;
    unsigned polls_ = 0;
};

} // namespace pw
