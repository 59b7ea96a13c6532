// Saving into a file's own bytes, so that a kill or a power cut at any moment leaves the old or the new contents whole.
//
// The new contents are first added to the end of the file, before a trailer that says where a whole version is. Since
// the copy is in the file itself, it is found through every hard link, and is exactly as private as the file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace pw::posix {

struct Extent {
    std::uint64_t offset = 0;
    std::uint64_t length = 0;
};

/// Throws Error.
void overwrite(const std::filesystem::path& path, std::string_view bytes);

/// Where the file's contents are, if it is in the middle of a save.
std::optional<Extent> unfinishedSaveIn(int descriptor);
/// Waits for a save that is going on, or ends one that was cut short. Does nothing to a file that we may not write.
void repair(const std::filesystem::path& path);
bool readExtent(int descriptor, Extent extent, std::string& bytes);

} // namespace pw::posix
