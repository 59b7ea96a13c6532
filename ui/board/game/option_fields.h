// Fields for the options that a game declares.
#pragma once

#include "core/game/options.h"

#include <QString>

#include <functional>

class QFormLayout;

namespace pw::ui {

class GameUi;

/// Adds a row for each option that serves `task`, with a mnemonic that is not among the letters in `taken`.
/// Each starts as in `start`, or else as is usual. The result reads their values for as long as the rows are there.
std::function<OptionValues()> addOptionFields(QFormLayout& form, std::string_view kind, Task task, QString taken,
                                              const OptionValues& start = {});
/// The `game` may give some of them controls of its own.
std::function<OptionValues()> addOptionFields(QFormLayout& form, const std::vector<Option>& options, QString taken,
                                              const GameUi* game = nullptr, const OptionValues& start = {});

} // namespace pw::ui
