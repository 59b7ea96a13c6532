// Backups and partial output beside a file. They never replace an earlier one, and are no more readable than the file.
#pragma once

#include <filesystem>
#include <string_view>

namespace pw {

/// Copies a file to FILE~ or, if that is taken, to FILE.~2~ and so on. Returns the name. Both functions throw Error.
std::filesystem::path keepBackup(const std::filesystem::path& file);

/// Writes unfinished output to FILE.partial, and returns that name. An earlier one is renamed as a backup.
std::filesystem::path writePartial(const std::filesystem::path& file, std::string_view bytes);

} // namespace pw
