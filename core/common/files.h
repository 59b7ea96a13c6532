// Reading a file within the size limit, replacing one without leaving it half written, and writing to streams.
#pragma once

#include "core/common/control.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace pw {

/// All of these throw Error with the system's reason. A read can be stopped, even from a silent pipe.
std::string readFile(const std::filesystem::path& path, const Control& control = {});
std::string readStandardInput(const Control& control = {});

/// The old file stays whole unless every byte reaches the disk. Keeps its permissions, owner, group, ACL and extended
/// attributes, and follows links, dangling ones too. A file that a new one cannot stand in for (it has hard links, or
/// its owner or folder forbids it) is overwritten; if that is cut short, `readFile` repairs it. A stream is added to.
void writeFile(const std::filesystem::path& path, std::string_view bytes);
void writeStandardOutput(std::string_view bytes);

/// Whether `path` is written as the bytes come, and never replaced: a pipe, a device, or the name of an open
/// descriptor, such as /dev/stdout, whatever that leads to.
bool isStream(const std::filesystem::path& path);

/// Holds a stream open, so that its reader sees no end between two writes.
class OutputStream {
public:
    explicit OutputStream(const std::filesystem::path& path);
    OutputStream(const OutputStream&) = delete;
    OutputStream& operator=(const OutputStream&) = delete;
    ~OutputStream();

    void write(std::string_view bytes) const;

private:
    int descriptor_;
};

} // namespace pw
