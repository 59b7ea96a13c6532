// A file that is being written, and that is removed unless it is finished.
#pragma once

#include "core/common/posix/descriptor.h"

namespace pw::posix {

/// The mode to start with when `takeAccessFrom` follows. It also masks an ACL that the folder hands down.
inline constexpr mode_t kOwnerOnly = 0600;

std::filesystem::path temporaryNameBeside(const std::filesystem::path& target);

/// A member that returns false leaves the reason in errno.
class NewFile {
public:
    /// Never opens a file or link that is there already.
    NewFile(std::filesystem::path path, mode_t mode);
    ~NewFile();

    bool exists() const { return exists_; }
    /// Takes the owner, group, permissions, ACL and extended attributes of `model`. If it cannot take them all, it is
    /// still open to nobody whom `model` keeps out.
    bool takeAccessFrom(const std::filesystem::path& model) const;
    /// Syncs and closes the file.
    bool write(std::string_view bytes);
    /// Keeps the file, under a name that may be its own.
    bool moveTo(const std::filesystem::path& target);

private:
    std::filesystem::path path_;
    Descriptor file_;
    bool exists_;
};

} // namespace pw::posix
