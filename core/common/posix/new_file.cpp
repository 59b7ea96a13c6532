#include "core/common/posix/new_file.h"

#include <algorithm>
#include <cerrno>
#include <fcntl.h>
#include <linux/limits.h>
#include <map>
#include <optional>
#include <random>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace pw::posix {
namespace {

namespace fs = std::filesystem;

/// Extended attributes by name. An ACL is one of them.
using Attributes = std::map<std::string, std::string>;

/// Nothing if some cannot be read.
std::optional<Attributes> attributesOf(const fs::path& path) {
    std::string names(XATTR_LIST_MAX, '\0');
    const ssize_t length = ::listxattr(path.c_str(), names.data(), names.size());
    if (length < 0) {
        return errno == ENOTSUP ? std::optional(Attributes()) : std::nullopt;
    }
    Attributes attributes;
    std::string value(XATTR_SIZE_MAX, '\0');
    for (std::size_t at = 0; at < static_cast<std::size_t>(length); at = names.find('\0', at) + 1) {
        const ssize_t size = ::getxattr(path.c_str(), &names[at], value.data(), value.size());
        if (size < 0) {
            return std::nullopt;
        }
        attributes.emplace(&names[at], value.substr(0, size));
    }
    return attributes;
}

bool replaceAttributes(int descriptor, const Attributes& present, const Attributes& wanted) {
    const auto removeIfUnwanted = [&](const Attributes::value_type& attribute) {
        return wanted.contains(attribute.first) || ::fremovexattr(descriptor, attribute.first.c_str()) == 0;
    };
    // A security label that is right already may be one that we have no right to set.
    const auto setIfDifferent = [&](const Attributes::value_type& attribute) {
        const auto& [name, value] = attribute;
        return (present.contains(name) && present.at(name) == value) ||
               ::fsetxattr(descriptor, name.c_str(), value.data(), value.size(), 0) == 0;
    };
    return std::ranges::all_of(present, removeIfUnwanted) && std::ranges::all_of(wanted, setIfDifferent);
}

} // namespace

fs::path temporaryNameBeside(const fs::path& target) {
    return target.parent_path() / (".puzzle-" + std::to_string(std::random_device()()) + ".part");
}

NewFile::NewFile(fs::path path, mode_t mode)
    : path_(std::move(path)), file_(path_, O_WRONLY | O_CREAT | O_EXCL, mode), exists_(file_.number() >= 0) {}

NewFile::~NewFile() {
    if (exists_) {
        ::unlink(path_.c_str());
    }
}

bool NewFile::takeAccessFrom(const fs::path& model) const {
    struct stat old{};
    struct stat fresh{};
    if (::stat(model.c_str(), &old) != 0 || ::fstat(file_.number(), &fresh) != 0) {
        return false;
    }
    const bool sameOwners = fresh.st_uid == old.st_uid && fresh.st_gid == old.st_gid;
    if (!sameOwners && ::fchown(file_.number(), old.st_uid, old.st_gid) != 0) {
        return false;
    }
    const std::optional<Attributes> present = attributesOf(path_);
    const std::optional<Attributes> wanted = attributesOf(model);
    if (!present || !wanted || !replaceAttributes(file_.number(), *present, *wanted)) {
        return false;
    }
    // Last, because the group's bits would unmask an inherited ACL. Some file systems have no permissions to keep.
    ::fchmod(file_.number(), old.st_mode & 07777);
    return true;
}

bool NewFile::write(std::string_view bytes) {
    return writeAll(file_.number(), bytes) && ::fsync(file_.number()) == 0 && file_.close();
}

bool NewFile::moveTo(const fs::path& target) {
    if (::rename(path_.c_str(), target.c_str()) != 0) {
        return false;
    }
    exists_ = false;
    // The new name lasts through a power cut only once its folder is synced, which not every folder allows.
    const Descriptor folder(folderOf(target), O_RDONLY | O_DIRECTORY);
    ::fsync(folder.number());
    return true;
}

} // namespace pw::posix
