// Files that are kept beside another. None takes the place of an earlier one, or is more readable than that file.
#pragma once

#include <filesystem>
#include <string_view>

namespace pw {

/// Copies a file to FILE~ or, if that is taken, to FILE.~2~ and so on. Returns the name. Throws Error, as does the
/// next.
std::filesystem::path keepBackup(const std::filesystem::path& file);

/// Writes unfinished output to FILE.partial, and returns that name. An earlier one is renamed as a backup.
std::filesystem::path writePartial(const std::filesystem::path& file, std::string_view bytes);

} // namespace pw
