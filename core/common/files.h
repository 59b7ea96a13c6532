// Reading a file within the size limit, and replacing one without ever leaving it half written.
#pragma once

#include "core/common/control.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace pw {

/// All of these throw Error with the system's reason. A stopped read returns what it has.
std::string readFile(const std::filesystem::path& path, const Control& control = {});
std::string readStandardInput();

/// The old file stays whole unless every byte reaches the disk. Keeps its permissions, and follows links.
void writeFile(const std::filesystem::path& path, std::string_view bytes);
void writeStandardOutput(std::string_view bytes);

} // namespace pw
