#include "core/common/posix/overwrite.h"

#include "core/common/posix/descriptor.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <endian.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace pw::posix {
namespace {

/// No text has a zero byte.
constexpr std::array<char, 16> kTrailerMark{"\0puzzle-save-1\0"};

/// It stands at a multiple of its size, so it lies in one sector and is written whole or not at all.
struct Trailer {
    std::array<char, 16> mark = kTrailerMark;
    std::uint64_t offset = 0; ///< Little-endian, as is the length.
    std::uint64_t length = 0;
};

bool writeAt(int descriptor, std::uint64_t offset, std::string_view bytes) {
    return ::lseek(descriptor, static_cast<off_t>(offset), SEEK_SET) >= 0 && writeAll(descriptor, bytes);
}

bool writeTrailer(int descriptor, std::uint64_t offset, Extent contents) {
    const Trailer trailer{.offset = htole64(contents.offset), .length = htole64(contents.length)};
    return writeAt(descriptor, offset, {reinterpret_cast<const char*>(&trailer), sizeof trailer}) &&
           ::fsync(descriptor) == 0;
}

bool cutTo(int descriptor, std::uint64_t length) {
    return ::ftruncate(descriptor, static_cast<off_t>(length)) == 0 && ::fsync(descriptor) == 0;
}

bool moveToStart(int descriptor, std::string_view bytes) {
    return writeAt(descriptor, 0, bytes) && ::fsync(descriptor) == 0 && cutTo(descriptor, bytes.size());
}

/// Takes the lock that keeps two saves apart, until the file is closed, and ends a save that was cut short.
bool lockAndRepair(int descriptor) {
    const struct flock whole{.l_type = F_WRLCK, .l_whence = SEEK_SET};
    ::fcntl(descriptor, F_OFD_SETLKW, &whole); // Some file systems have no locks.
    const std::optional<Extent> contents = unfinishedSaveIn(descriptor);
    if (!contents || contents->offset == 0) {
        return !contents || cutTo(descriptor, contents->length);
    }
    std::string bytes;
    return readExtent(descriptor, *contents, bytes) && moveToStart(descriptor, bytes);
}

} // namespace

void overwrite(const std::filesystem::path& path, std::string_view bytes) {
    const Descriptor file(path, ::access(path.c_str(), R_OK) == 0 ? O_RDWR : O_WRONLY);
    const int number = file.number();
    struct stat status{};
    require(number >= 0 && lockAndRepair(number) && ::fstat(number, &status) == 0, Failure::LeftAsItWas);

    const Extent old{0, static_cast<std::uint64_t>(status.st_size)};
    const Extent copy{std::max<std::uint64_t>(old.length, bytes.size()), bytes.size()};
    const std::uint64_t end = ((copy.offset + copy.length) / sizeof(Trailer) + 1) * sizeof(Trailer);
    // The room between the old end and the copy is filled too, so a full disk shows before any old byte is lost.
    const std::string_view growth = bytes.substr(std::min<std::uint64_t>(old.length, bytes.size()));
    if (!writeTrailer(number, end, old) || !writeAt(number, old.length, growth) ||
        !writeAt(number, copy.offset, bytes) || ::fsync(number) != 0 || !writeTrailer(number, end, copy)) {
        const int cause = errno;
        cutTo(number, old.length);
        errno = cause;
        require(false, Failure::LeftAsItWas);
    }
    require(moveToStart(number, bytes), Failure::HalfWritten);
}

std::optional<Extent> unfinishedSaveIn(int descriptor) {
    struct stat status{};
    Trailer trailer;
    constexpr auto kSize = static_cast<off_t>(sizeof trailer);
    if (::fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size < kSize ||
        ::pread(descriptor, &trailer, kSize, status.st_size - kSize) != kSize || trailer.mark != kTrailerMark) {
        return std::nullopt;
    }
    const Extent contents{le64toh(trailer.offset), le64toh(trailer.length)};
    const auto room = static_cast<std::uint64_t>(status.st_size - kSize);
    const bool fits = contents.length <= room && contents.offset <= room - contents.length;
    return fits ? std::optional(contents) : std::nullopt;
}

void repair(const std::filesystem::path& path) {
    if (const Descriptor file(path, O_RDWR); file.number() >= 0) {
        lockAndRepair(file.number());
    }
}

bool readExtent(int descriptor, Extent extent, std::string& bytes) {
    bytes.resize(extent.length);
    for (std::size_t done = 0; done < bytes.size();) {
        errno = ENODATA; // For a file that ends early.
        const ssize_t count =
            ::pread(descriptor, &bytes[done], bytes.size() - done, static_cast<off_t>(extent.offset + done));
        if (count <= 0) {
            return false;
        }
        done += count;
    }
    return true;
}

} // namespace pw::posix
