#pragma once

namespace stress::os {

// From now on SIGINT, SIGTERM and SIGHUP only set a flag, and a failed write is an error, not a signal.
void catch_interrupts();

bool interrupted();

}  // namespace stress::os
