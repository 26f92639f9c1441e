#pragma once

#include "util/text.hpp"

namespace stress {

// Puts <stress/gen.hpp> within reach.
Words generator_include_flags();

// A C or C++ generator is preprocessed, given its hooks (tape_rewrite.hpp), and then compiled.
Words tape_preprocess_flags();
Words tape_compile_flags();

// These must come before a warm server's, so that the tape is mapped before the server takes over.
Words tape_link_flags();

// For a testlib validator that is to run backwards, with runtime/backwards/ in place of testlib.
Words backwards_compile_flags();
Words backwards_link_flags();

}  // namespace stress
