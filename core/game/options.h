// The options that a game declares. Flags, help, dialogs, checks and warnings all derive from these.
#pragma once

#include "core/common/geometry.h"

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pw {

enum class Task : std::uint8_t { Solve, Analyze, Check, Convert, Generate, Suggest, Complete, Test };

struct Option {
    /// A size is written "13x6", and a flag that is set, "true".
    enum class Type : std::uint8_t { Flag, Number, Seed, Size, Choice, Text };

    struct Choice {
        std::string name;
        std::string title;
    };

    std::string name;  ///< As on the command line, without the dashes.
    std::string title; ///< As in a dialog.
    std::string help;
    Type type = Type::Flag;
    int lowest = 0; ///< Of a number, and of each side of a size.
    int highest = 0;
    std::vector<Choice> choices;
    /// What a dialog starts with. Without one, the dialog may leave the value to the game.
    std::string defaultValue;
    std::vector<Task> tasks;
    /// It overrides a setting of the puzzle, so every task takes it as the puzzle is read.
    bool stored = false;
    /// A new puzzle cannot be made without it.
    bool required = false;
    /// Its value at each level of a graded set that leaves it unset. Empty if it does not grow.
    std::vector<std::string> graded;

    bool serves(Task task) const;
    /// The value as this option spells it; nothing if it cannot take that value.
    std::optional<std::string> accepted(std::string_view value) const;
    /// "a number from 1 to 26"
    std::string expectation() const;
};

/// The value as the first of the options that can take it spells it. Throws Error, listing what they take, if none can.
std::string acceptedByAny(std::span<const Option> options, std::string_view value);

/// Values by the options' names, as text. One that is unset, or not of the type asked for, gives nothing.
class OptionValues {
public:
    using Map = std::map<std::string, std::string, std::less<>>;

    OptionValues() = default;
    OptionValues(std::initializer_list<Map::value_type> values) : values_(values) {}

    void set(const std::string& name, std::string value) { values_[name] = std::move(value); }
    void set(const std::string& name, Size size);
    void unset(const std::string& name) { values_.erase(name); }
    const Map& all() const { return values_; }

    bool has(std::string_view name) const { return values_.contains(name); }
    std::optional<std::string> text(std::string_view name) const;
    std::optional<int> number(std::string_view name) const;
    std::optional<Size> size(std::string_view name) const;
    /// 0 unless set.
    std::uint64_t seed() const;

private:
    Map values_;
};

} // namespace pw
