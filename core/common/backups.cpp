#include "core/common/backups.h"

#include "core/common/files.h"
#include "core/common/posix/new_file.h"

#include <cerrno>
#include <cstdio>

namespace pw {
namespace {

namespace fs = std::filesystem;
using namespace posix;

/// Makes a file under the first free backup name of `file`, has `fill` write it, and returns the name.
fs::path createBackupOf(const fs::path& file, const std::function<bool(NewFile&, const fs::path&)>& fill) {
    for (int number = 1;; ++number) {
        fs::path name = file.native() + (number == 1 ? "~" : ".~" + std::to_string(number) + '~');
        NewFile backup(name, kOwnerOnly);
        if (backup.exists() || errno != EEXIST) {
            require(backup.exists() && fill(backup, name) && backup.moveTo(name), Failure::NoBackup);
            return name;
        }
    }
}

} // namespace

fs::path keepBackup(const fs::path& file) {
    const std::string bytes = readFile(file);
    return createBackupOf(file, [&](NewFile& backup, const fs::path& /*name*/) {
        backup.takeAccessFrom(file);
        return backup.write(bytes);
    });
}

fs::path writePartial(const fs::path& file, std::string_view bytes) {
    fs::path name = file.native() + ".partial";
    std::error_code absent;
    const bool hasModel = fs::exists(file, absent);
    NewFile partial(temporaryNameBeside(name), hasModel ? kOwnerOnly : 0666);
    require(partial.exists(), Failure::NotWritten);
    if (hasModel) {
        partial.takeAccessFrom(file);
    }
    require(partial.write(bytes), Failure::NotWritten);
    if (fs::exists(fs::symlink_status(name, absent))) {
        createBackupOf(name, [&](NewFile& /*placeholder*/, const fs::path& backupName) {
            return std::rename(name.c_str(), backupName.c_str()) == 0;
        });
    }
    require(partial.moveTo(name), Failure::NotWritten);
    return name;
}

} // namespace pw
