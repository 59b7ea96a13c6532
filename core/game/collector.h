// Gathers what the forms read, and enforces the limits on a whole file.
#pragma once

#include "core/common/control.h"
#include "core/game/options.h"
#include "core/game/reading.h"
#include "core/text/narrow_text.h"

namespace pw {

/// Ends a reading as a whole, where an Error only loses one puzzle.
class FatalReadError : public Error {
public:
    using Error::Error;
};

/// Throws Refusal past the limits of one file.
void checkFileLimits(std::size_t puzzles, long long cells, Place place = {});

class Collector {
public:
    using CellCounter = long long (*)(const Puzzle&);

    Collector(const OptionValues& options, const Control& control, CellCounter cellCount,
              const NarrowText* text = nullptr)
        : options_(options), control_(control), cellCount_(cellCount), text_(text) {}

    const OptionValues& options() const { return options_; }
    Reading& reading() { return reading_; }
    /// A part of the text with the full-width letters that it was typed in, for a name or a note.
    std::string asTyped(std::string_view part) const {
        return std::string(text_ != nullptr ? text_->asTyped(part) : part);
    }

    void add(Puzzle puzzle, Place place);
    /// With `kinds`, the problem is that the text could be any of them.
    void reject(const Error& error, std::vector<std::string> kinds = {});
    void warn(std::string message, Place place);
    /// Something that is in the text, but in no puzzle.
    void noteLostOnSave(std::string_view what);
    /// Empty for a form that cannot be written.
    void noteFormat(std::string_view name);
    /// Reports progress and obeys Stop; cheap enough to call for every line.
    void poll(double share);

private:
    Reading reading_;
    const OptionValues& options_;
    const Control& control_;
    CellCounter cellCount_;
    const NarrowText* text_;
    long long cells_ = 0;
    bool formatKnown_ = false;
    unsigned polls_ = 0;
};

} // namespace pw
