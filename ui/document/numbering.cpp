#include "ui/document/numbering.h"

#include <QByteArray>

#include <unordered_map>
#include <unordered_set>

namespace pw::ui {
namespace {

constexpr const char* kDigits = "0123456789";

/// All but the digits that it ends in.
std::string_view stemOf(std::string_view name) {
    return name.substr(0, name.find_last_not_of(kDigits) + 1);
}

bool isAutomatic(std::string_view stem, std::string_view kind) {
    const std::string letters = QByteArrayView(stem).toByteArray().toLower().replace(" ", "").toStdString();
    std::string_view rest = letters;
    for (const std::string_view level : kDifficultyNames) {
        rest.remove_prefix(rest.starts_with(level) ? level.size() : 0);
    }
    return rest.empty() || rest == kind || rest == "puzzle" || rest == "#" || rest == "no.";
}

} // namespace

std::vector<std::optional<SerialName>> serialNamesOf(std::span<const Puzzle> puzzles) {
    struct Series {
        int count = 0;
        bool repeats = false;
    };
    std::unordered_map<std::string_view, Series> series;
    std::unordered_set<std::string_view> names;
    for (const Puzzle& puzzle : puzzles) {
        Series& own = series[stemOf(puzzle.name)];
        ++own.count;
        own.repeats |= !names.insert(puzzle.name).second;
    }
    std::vector<std::optional<SerialName>> serials(puzzles.size());
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        const std::string& name = puzzles[index].name;
        const std::string stem(stemOf(name));
        const std::size_t opening = name.find_first_not_of(kDigits);
        if (opening > 0 && opening != std::string::npos && name.compare(opening, 2, ". ") == 0) {
            serials[index] = {"", name.substr(opening), name.substr(opening + 2)};
        } else if (stem != name && isAutomatic(stem, puzzles[index].kind)) {
            serials[index] = {stem, "", ""};
        } else if (stem != name && series[stem].count >= 3 && !series[stem].repeats) {
            serials[index] = {stem, "", stem.substr(0, stem.find_last_not_of(" #-") + 1)};
        }
    }
    return serials;
}

QStringList namesWithoutNumbers(std::span<const Puzzle> puzzles) {
    QStringList names;
    for (const std::optional<SerialName>& serial : serialNamesOf(puzzles)) {
        names << QString::fromStdString(serial ? serial->own : puzzles[names.size()].name).simplified();
    }
    return names;
}

} // namespace pw::ui
