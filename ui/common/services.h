// What any part of a window may use, whatever its job.
#pragma once

#include "ui/common/job_runner.h"
#include "ui/common/messenger.h"
#include "ui/common/preferences.h"

namespace pw::ui {

struct Services {
    JobRunner runner;
    Preferences preferences{runner};
    Messenger messenger;
};

} // namespace pw::ui
