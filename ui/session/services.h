// What any part of a window may use, whatever its job.
#pragma once

#include "ui/document/job_runner.h"
#include "ui/session/messenger.h"
#include "ui/session/preferences.h"

namespace pw::ui {

struct Services {
    JobRunner runner;
    Preferences preferences{runner};
    Messenger messenger;
};

} // namespace pw::ui
