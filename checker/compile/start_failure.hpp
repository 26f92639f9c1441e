#pragma once

#include "util/text.hpp"

// What a runtime prints when the machine does not let it start, whatever program it was given.
namespace stress {

inline const Words kJvmCannotStart{"Error occurred during initialization of VM",
                                   "Error: Could not create the Java Virtual Machine",
                                   "There is insufficient memory for the Java Runtime Environment",
                                   "java.lang.UnsupportedClassVersionError"};
inline const Words kNodeCannotStart{"Fatal process OOM in Failed to reserve virtual memory",
                                    "Fatal process out of memory: Failed to reserve virtual memory"};
inline const Words kGoCannotStart{"fatal error: failed to reserve page summary memory"};

// Whether a failed compiler's output says that the machine stopped it, rather than the program's text.
bool machine_stopped_tool(std::string_view output);

}  // namespace stress
