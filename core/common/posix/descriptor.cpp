#include "core/common/posix/descriptor.h"

#include "core/common/error.h"
#include "core/common/messages.h"

#include <array>
#include <cerrno>
#include <fcntl.h>
#include <poll.h>
#include <system_error>
#include <unistd.h>
#include <utility>

namespace pw::posix {

namespace fs = std::filesystem;

void require(bool succeeded, Failure failure) {
    if (!succeeded) {
        const std::string reason = describeErrno(errno);
        throw Error(std::array{
            msg("it cannot be opened: {}", reason),
            msg("it cannot be read: {}", reason),
            msg("it cannot be written: {}", reason),
            msg("it cannot be written, and is left as it was: {}", reason),
            msg("it is not fully written, and will be repaired when it is next opened: {}", reason),
            msg("no backup of it can be written: {}", reason),
        }[static_cast<std::size_t>(failure)]);
    }
}

Descriptor::Descriptor(const fs::path& path, int flags, mode_t mode)
    : number_(::open(path.c_str(), flags | O_CLOEXEC | O_NOCTTY, mode)) {}

bool Descriptor::close() {
    return number_ < 0 || ::close(std::exchange(number_, -1)) == 0;
}

bool becomesReady(int descriptor, short event) {
    constexpr int kMilliseconds = 20;
    pollfd watched{descriptor, event, 0};
    const int ready = ::poll(&watched, 1, kMilliseconds);
    return ready > 0 || (ready < 0 && errno != EINTR);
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

fs::path folderOf(const fs::path& path) {
    std::error_code missing;
    return fs::canonical(path.has_parent_path() ? path.parent_path() : ".", missing);
}

} // namespace pw::posix
