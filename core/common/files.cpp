#include "core/common/files.h"

#include "core/common/reading.h"

#include <cerrno>
#include <fcntl.h>
#include <random>
#include <sys/stat.h>
#include <system_error>
#include <unistd.h>
#include <utility>

namespace pw {
namespace {

void require(bool succeeded, const std::string& failure) {
    if (!succeeded) {
        throw Error(failure + ": " + std::generic_category().message(errno));
    }
}

class Descriptor {
public:
    Descriptor(const std::filesystem::path& path, int flags) : number_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(); }

    int number() const { return number_; }
    bool close() { return number_ < 0 || ::close(std::exchange(number_, -1)) == 0; }

private:
    int number_;
};

std::string readAll(int descriptor, const Control& control) {
    const auto refuseBeyondLimit = [](std::size_t size) {
        if (size > kMaxFileBytes) {
            throw Error("a file may be at most 256 MiB");
        }
    };
    std::string bytes;
    struct stat status{};
    if (::fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
        refuseBeyondLimit(status.st_size);
        bytes.reserve(status.st_size);
    }
    std::vector<char> buffer(std::size_t{1} << 16);
    while (!control.stopped()) {
        const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
        if (count == 0) {
            break;
        }
        require(count > 0 || errno == EINTR, "cannot be read");
        const auto received = static_cast<std::size_t>(std::max<ssize_t>(count, 0));
        refuseBeyondLimit(bytes.size() + received);
        bytes.append(buffer.data(), received);
    }
    return bytes;
}

bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(std::max<ssize_t>(count, 0));
    }
    return true;
}

} // namespace

std::string readFile(const std::filesystem::path& path, const Control& control) {
    const Descriptor file(path, O_RDONLY);
    require(file.number() >= 0, "cannot be opened");
    return readAll(file.number(), control);
}

std::string readStandardInput() {
    return readAll(STDIN_FILENO, {});
}

void writeFile(const std::filesystem::path& path, std::string_view bytes) {
    struct stat old{};
    const bool exists = ::stat(path.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) { // A pipe or a device cannot be replaced.
        const Descriptor device(path, O_WRONLY);
        require(device.number() >= 0 && writeAll(device.number(), bytes), "cannot be written");
        return;
    }
    const std::string failure = exists ? "cannot be written, and is left as it was" : "cannot be written";
    require(!exists || ::access(path.c_str(), W_OK) == 0, failure);

    std::error_code unresolved;
    const std::filesystem::path resolved = std::filesystem::canonical(path, unresolved);
    const std::filesystem::path& target = unresolved ? path : resolved;
    const auto draft = target.parent_path() / (".puzzle-" + std::to_string(std::random_device()()) + ".part");
    Descriptor file(draft, O_WRONLY | O_CREAT | O_EXCL);
    require(file.number() >= 0, failure);
    if (exists) {
        ::fchmod(file.number(), old.st_mode & 07777); // Some file systems have no permissions to keep.
    }
    const bool replaced = writeAll(file.number(), bytes) && ::fsync(file.number()) == 0 && file.close() &&
                          ::rename(draft.c_str(), target.c_str()) == 0;
    if (!replaced) {
        const int cause = errno;
        ::unlink(draft.c_str());
        errno = cause;
    }
    require(replaced, failure);
}

void writeStandardOutput(std::string_view bytes) {
    require(writeAll(STDOUT_FILENO, bytes), "cannot be written");
}

} // namespace pw
