// The options of puzzle-workbench. Those that read a value throw Error for a bad one.
#pragma once

#include "core/collection/collection.h"
#include "core/common/language.h"

#include <QCommandLineParser>
#include <QPageSize>

namespace pw::ui {

QList<QCommandLineOption> programOptions();
std::string programHelp();

std::optional<Language> languageOption(const QCommandLineParser& parser);
std::optional<int> numberOption(const QCommandLineParser& parser, const QString& name);
std::optional<QPageSize> paperOption(const QCommandLineParser& parser);
std::optional<Control::Seconds> timeLimitOption(const QCommandLineParser& parser);
ReadOptions readOptions(const QCommandLineParser& parser);
/// The numbers in an option's value, which must match `pattern`. Empty if the option is not set.
std::vector<int> numbersOption(const QCommandLineParser& parser, const QString& name, const QString& pattern,
                               const QString& example);
/// Throws Error if one of the options is set without the one that it belongs to.
void requireWith(const QCommandLineParser& parser, const QString& owner, const QStringList& names);

} // namespace pw::ui
