#include "core/common/files.h"

#include "core/common/error.h"
#include "core/common/memory.h"
#include "core/common/messages.h"
#include "core/common/posix/new_file.h"
#include "core/common/posix/overwrite.h"

#include <cerrno>
#include <charconv>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <system_error>
#include <unistd.h>

namespace pw {
namespace {

namespace fs = std::filesystem;
using namespace posix;

std::string readAll(int descriptor, const Control& control) {
    const auto refuseBeyondLimit = [](std::size_t size) {
        if (size > kMaxFileBytes) {
            throw Error(msg("a file may be at most 256 MiB"));
        }
    };
    if (const std::optional<Extent> whole = unfinishedSaveIn(descriptor)) {
        refuseBeyondLimit(whole->length);
        std::string bytes;
        require(readExtent(descriptor, *whole, bytes), Failure::NotRead);
        return bytes;
    }
    std::string bytes;
    struct stat status{};
    if (::fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
        refuseBeyondLimit(status.st_size);
        reserveLarge(bytes, status.st_size);
    }
    std::vector<char> buffer(std::size_t{1} << 16);
    for (;;) {
        throwIfStopped(control);
        if (!becomesReady(descriptor, POLLIN)) {
            continue;
        }
        const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
        if (count == 0) {
            break;
        }
        require(count > 0 || errno == EINTR || errno == EAGAIN, Failure::NotRead);
        const auto received = static_cast<std::size_t>(std::max<ssize_t>(count, 0));
        refuseBeyondLimit(bytes.size() + received);
        bytes.append(buffer.data(), received);
    }
    return bytes;
}

/// Whether `path` is an entry in some process's list of open descriptors.
bool namesDescriptor(const fs::path& path) {
    const fs::path folder = folderOf(path);
    return folder == "/dev/fd" || (folder.filename() == "fd" && folder.native().starts_with("/proc/"));
}

std::optional<int> ownDescriptor(const fs::path& path) {
    std::error_code missing;
    const std::string self = (fs::canonical("/proc/self", missing) / "").native();
    const fs::path folder = folderOf(path);
    const bool own = folder == "/dev/fd" || (!missing && folder.native().starts_with(self));
    return own && namesDescriptor(path) ? parseDecimal<int>(path.filename().native()) : std::nullopt;
}

/// Where a chain of links ends, whether or not anything is there. It ends at a descriptor, not at the file behind it.
fs::path destinationOf(fs::path path) {
    constexpr int kMaxLinks = 40; // The system refuses a longer chain, and so a loop.
    for (int links = 0; links < kMaxLinks && !namesDescriptor(path); ++links) {
        std::error_code noLink;
        const fs::path next = fs::read_symlink(path, noLink);
        if (noLink) {
            break;
        }
        path = folderOf(path) / next;
    }
    return path;
}

int openStream(const fs::path& path) {
    // Opening our own descriptor anew would give a second position in its file, and one write would cover another.
    const std::optional<int> own = ownDescriptor(destinationOf(path));
    return own ? ::fcntl(*own, F_DUPFD_CLOEXEC, 0) : ::open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC | O_NOCTTY);
}

void replace(const fs::path& target, const struct stat& old, std::string_view bytes) {
    require(::access(target.c_str(), W_OK) == 0, Failure::LeftAsItWas);
    if (old.st_nlink == 1) {
        NewFile replacement(temporaryNameBeside(target), kOwnerOnly);
        require(replacement.exists() || errno == EACCES || errno == EPERM || errno == EROFS, Failure::LeftAsItWas);
        if (replacement.exists() && replacement.takeAccessFrom(target)) {
            require(replacement.write(bytes), Failure::LeftAsItWas);
            if (replacement.moveTo(target)) {
                return;
            }
        }
    }
    overwrite(target, bytes);
}

} // namespace

std::string readFile(const fs::path& path, const Control& control) {
    // A blocking open of a FIFO would wait for a writer, and could not be stopped.
    const Descriptor file(path, O_RDONLY | O_NONBLOCK);
    require(file.number() >= 0, Failure::NotOpened);
    if (unfinishedSaveIn(file.number())) {
        repair(path);
    }
    return readAll(file.number(), control);
}

std::string readStandardInput(const Control& control) {
    return readAll(STDIN_FILENO, control);
}

void writeFile(const fs::path& path, std::string_view bytes) {
    struct stat old{};
    if (isStream(path)) {
        OutputStream(path).write(bytes);
    } else if (::stat(path.c_str(), &old) == 0) {
        errno = EISDIR;
        require(!S_ISDIR(old.st_mode), Failure::NotWritten);
        replace(destinationOf(path), old, bytes);
    } else {
        require(errno == ENOENT, Failure::NotWritten);
        const fs::path target = destinationOf(path);
        NewFile created(temporaryNameBeside(target), 0666);
        require(created.exists() && created.write(bytes) && created.moveTo(target), Failure::NotWritten);
    }
}

void writeStandardOutput(std::string_view bytes) {
    require(writeAll(STDOUT_FILENO, bytes), Failure::NotWritten);
}

bool isStream(const fs::path& path) {
    std::error_code missing;
    return fs::is_other(fs::status(path, missing)) || namesDescriptor(destinationOf(path));
}

OutputStream::OutputStream(const fs::path& path) : descriptor_(openStream(path)) {
    require(descriptor_ >= 0, Failure::NotWritten);
}

OutputStream::~OutputStream() {
    ::close(descriptor_);
}

void OutputStream::write(std::string_view bytes) const {
    require(writeAll(descriptor_, bytes), Failure::NotWritten);
}

} // namespace pw
