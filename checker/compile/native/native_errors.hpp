#pragma once

#include "os/files.hpp"

// Reads what GCC, Clang and their linkers print when they fail.
namespace stress {

// What to show of it: a sentence for a missing library, and of a long text the first cause.
// `missing_library` is a header that the source asks for, perhaps behind __has_include, and cannot have.
std::string explain_errors(std::string_view messages, const Path& source,
                           std::string_view missing_library = {});

std::size_t count_errors(std::string_view messages);

// The FILE:LINE of the user's own that the first error comes from; empty if there is none.
std::string first_error_place(std::string_view messages, const Path& source);

// The name of the header that was not found, if that is the error.
std::string_view missing_header(std::string_view messages);

bool lacks_main(std::string_view messages);
bool has_two_mains(std::string_view messages);

}  // namespace stress
