// The flags and operands of a command, as plain data.
#pragma once

#include "core/game/options.h"

#include <functional>

namespace pw::cli {

struct Flag {
    enum class Arity : std::uint8_t { Switch, One, Required, Many };

    std::string name; ///< "--count" or "-o,--output"; without a dash, an operand.
    std::string placeholder;
    std::string help;
    /// Called for each value. Throws Error for a bad one.
    std::function<void(const std::string&)> take;
    Arity arity = Arity::One;

    bool isOperand() const { return !name.starts_with('-'); }
};

using Flags = std::vector<Flag>;

Flag switchFlag(std::string name, std::string help, bool& target);
Flag textFlag(std::string name, std::string placeholder, std::string help, std::string& target);
Flag numberFlag(std::string name, std::string help, int lowest, int highest, int& target);
Flag choiceFlag(std::string name, const std::string& help, const std::vector<std::string>& choices,
                std::string& target);
Flag seedFlag(std::uint64_t& target);
/// --to, which takes the name of any game's form.
Flag formatFlag(std::string& target);
Flag filesOperand(std::vector<std::string>& target);
Flag required(Flag flag);

/// A flag for each option that some game declares for the task. It takes any value that one of those games does.
Flags declaredFlags(Task task, OptionValues& target);

} // namespace pw::cli
