#include "core/common/files.h"

#include "core/common/detail/memory.h"
#include "core/common/reading.h"

#include <cerrno>
#include <charconv>
#include <fcntl.h>
#include <poll.h>
#include <random>
#include <sys/stat.h>
#include <system_error>
#include <unistd.h>
#include <utility>

namespace pw {
namespace {

namespace fs = std::filesystem;

constexpr const char* kNotWritten = "cannot be written";
constexpr const char* kLeftAsItWas = "cannot be written, and is left as it was";

void require(bool succeeded, const char* failure) {
    if (!succeeded) {
        const std::string reason = std::generic_category().message(errno);
        throw Error(failure + (": " + reason));
    }
}

class Descriptor {
public:
    Descriptor(const fs::path& path, int flags, mode_t mode = 0)
        : number_(::open(path.c_str(), flags | O_CLOEXEC | O_NOCTTY, mode)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(); }

    int number() const { return number_; }
    bool close() { return number_ < 0 || ::close(std::exchange(number_, -1)) == 0; }

private:
    int number_;
};

/// Waits only briefly, so that the caller can ask whether to stop. A fault counts as ready: the next call names it.
bool becomesReady(int descriptor, short event) {
    constexpr int kMilliseconds = 20;
    pollfd watched{descriptor, event, 0};
    const int ready = ::poll(&watched, 1, kMilliseconds);
    return ready > 0 || (ready < 0 && errno != EINTR);
}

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
        reserveLarge(bytes, status.st_size);
    }
    std::vector<char> buffer(std::size_t{1} << 16);
    while (!control.stopped()) {
        if (!becomesReady(descriptor, POLLIN)) {
            continue;
        }
        const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
        if (count == 0) {
            break;
        }
        require(count > 0 || errno == EINTR || errno == EAGAIN, "cannot be read");
        const auto received = static_cast<std::size_t>(std::max<ssize_t>(count, 0));
        refuseBeyondLimit(bytes.size() + received);
        bytes.append(buffer.data(), received);
    }
    return bytes;
}

bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(count);
        } else if (errno == EAGAIN) { // An inherited descriptor may be non-blocking.
            becomesReady(descriptor, POLLOUT);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool writeAt(int descriptor, std::size_t offset, std::string_view bytes) {
    return ::lseek(descriptor, static_cast<off_t>(offset), SEEK_SET) >= 0 && writeAll(descriptor, bytes);
}

/// Without links, or empty if there is no such folder.
fs::path folderOf(const fs::path& path) {
    std::error_code missing;
    return fs::canonical(path.has_parent_path() ? path.parent_path() : ".", missing);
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
    const std::string name = path.filename().native();
    int number = 0;
    const auto [end, fault] = std::from_chars(name.data(), name.data() + name.size(), number);
    const bool numbered = fault == std::errc() && end == name.data() + name.size();
    return own && numbered && namesDescriptor(path) ? std::optional(number) : std::nullopt;
}

/// Where a chain of links ends, whether or not anything is there. It ends at a descriptor, not at the file behind it.
fs::path destinationOf(fs::path path) {
    constexpr int kMostLinks = 40; // The system refuses a longer chain, and so a loop.
    for (int links = 0; links < kMostLinks && !namesDescriptor(path); ++links) {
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

/// Writes over a file's own bytes. What goes beyond the old end goes first, so a full disk shows before any is lost.
void overwrite(const fs::path& path, std::string_view bytes) {
    const bool readable = ::access(path.c_str(), R_OK) == 0;
    const Descriptor file(path, readable ? O_RDWR : O_WRONLY);
    const int number = file.number();
    struct stat status{};
    require(number >= 0 && ::fstat(number, &status) == 0, kLeftAsItWas);
    const std::size_t shared = std::min<std::size_t>(status.st_size, bytes.size());
    std::string old(shared, '\0');
    old.resize(std::max<ssize_t>(::pread(number, old.data(), shared, 0), 0));

    off_t covered = 0;
    if (writeAt(number, shared, bytes.substr(shared)) && ::fsync(number) == 0) {
        if (writeAt(number, 0, bytes.substr(0, shared)) && ::fsync(number) == 0 &&
            ::ftruncate(number, static_cast<off_t>(bytes.size())) == 0) {
            require(::fsync(number) == 0, kNotWritten);
            return;
        }
        covered = ::lseek(number, 0, SEEK_CUR);
    }
    const int cause = errno;
    const bool restored = std::cmp_less_equal(covered, old.size()) && writeAt(number, 0, old.substr(0, covered)) &&
                          ::ftruncate(number, status.st_size) == 0 && ::fsync(number) == 0;
    errno = cause;
    require(false, restored ? kLeftAsItWas : "cannot be written, and may be damaged");
}

/// A new file beside a target, removed unless it takes the target's place.
class Replacement {
public:
    Replacement(const fs::path& target, mode_t mode)
        : target_(target),
          path_(target.parent_path() / (".puzzle-" + std::to_string(std::random_device()()) + ".part")),
          file_(path_, O_WRONLY | O_CREAT | O_EXCL, mode),
          exists_(file_.number() >= 0) {}
    ~Replacement() {
        if (exists_) {
            ::unlink(path_.c_str());
        }
    }

    bool exists() const { return exists_; }

    /// False if the owner or the group cannot be kept.
    bool takeAccessFrom(const struct stat& old) const {
        struct stat fresh{};
        const bool kept =
            ::fchown(file_.number(), old.st_uid, old.st_gid) == 0 ||
            (::fstat(file_.number(), &fresh) == 0 && fresh.st_uid == old.st_uid && fresh.st_gid == old.st_gid);
        if (kept) {
            ::fchmod(file_.number(), old.st_mode & 07777); // Some file systems have no permissions to keep.
        }
        return kept;
    }

    bool write(std::string_view bytes) {
        return writeAll(file_.number(), bytes) && ::fsync(file_.number()) == 0 && file_.close();
    }

    bool moveIntoPlace() {
        if (::rename(path_.c_str(), target_.c_str()) != 0) {
            return false;
        }
        exists_ = false;
        // The new name lasts through a power cut only once its folder is synced, which not every folder allows.
        const Descriptor folder(folderOf(target_), O_RDONLY | O_DIRECTORY);
        ::fsync(folder.number());
        return true;
    }

private:
    fs::path target_;
    fs::path path_;
    Descriptor file_;
    bool exists_;
};

void replace(const fs::path& target, const struct stat& old, std::string_view bytes) {
    require(::access(target.c_str(), W_OK) == 0, kLeftAsItWas);
    Replacement replacement(target, 0600);
    if (replacement.exists()) {
        const bool standsIn = replacement.takeAccessFrom(old) && old.st_nlink == 1;
        require(replacement.write(bytes), kLeftAsItWas);
        if (standsIn && replacement.moveIntoPlace()) {
            return;
        }
    } else {
        require(errno == EACCES || errno == EPERM || errno == EROFS, kLeftAsItWas);
    }
    overwrite(target, bytes); // Meanwhile the replacement, if there is one, is a whole copy should the power fail.
}

} // namespace

std::string readFile(const fs::path& path, const Control& control) {
    // A blocking open of a FIFO would wait for a writer, and could not be stopped.
    const Descriptor file(path, O_RDONLY | O_NONBLOCK);
    require(file.number() >= 0, "cannot be opened");
    return readAll(file.number(), control);
}

std::string readStandardInput() {
    return readStandardInput(Control());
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
        require(!S_ISDIR(old.st_mode), kNotWritten);
        replace(destinationOf(path), old, bytes);
    } else {
        require(errno == ENOENT, kNotWritten);
        Replacement created(destinationOf(path), 0666);
        require(created.exists() && created.write(bytes) && created.moveIntoPlace(), kNotWritten);
    }
}

void writeStandardOutput(std::string_view bytes) {
    require(writeAll(STDOUT_FILENO, bytes), kNotWritten);
}

bool isStream(const fs::path& path) {
    std::error_code missing;
    return fs::is_other(fs::status(path, missing)) || namesDescriptor(destinationOf(path));
}

OutputStream::OutputStream(const fs::path& path) : descriptor_(openStream(path)) {
    require(descriptor_ >= 0, kNotWritten);
}

OutputStream::~OutputStream() {
    ::close(descriptor_);
}

void OutputStream::write(std::string_view bytes) const {
    require(writeAll(descriptor_, bytes), kNotWritten);
}

} // namespace pw
