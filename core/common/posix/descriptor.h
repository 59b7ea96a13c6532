// The system calls that reading and saving files share.
#pragma once

#include <filesystem>
#include <string_view>
#include <sys/types.h>

namespace pw::posix {

enum class Failure : std::uint8_t { NotOpened, NotRead, NotWritten, LeftAsItWas, HalfWritten, NoBackup };

/// Throws Error, with the reason that errno gives.
void require(bool succeeded, Failure failure);

class Descriptor {
public:
    Descriptor(const std::filesystem::path& path, int flags, mode_t mode = 0);
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(); }

    /// Negative if the file could not be opened.
    int number() const { return number_; }
    bool close();

private:
    int number_;
};

/// Waits only briefly, so that the caller can ask whether to stop. A fault counts as ready: the next call names it.
bool becomesReady(int descriptor, short event);
bool writeAll(int descriptor, std::string_view bytes);
/// Without links, or empty if there is no such folder.
std::filesystem::path folderOf(const std::filesystem::path& path);

} // namespace pw::posix
