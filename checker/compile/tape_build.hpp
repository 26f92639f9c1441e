#pragma once

#include "compile/native_compiler.hpp"

namespace stress {

// Puts <stress/gen.hpp> within reach.
Words generator_include_flags();

// Compiles a C or C++ generator with its draws hooked. Returns the files that were read.
std::vector<Path> compile_with_tape(const NativeCompiler& compiler, const Language& language,
                                    const Path& source, const Path& object);

// These must come before a warm server's, so that the tape is mapped before the server takes over.
Words tape_link_flags();

// For a testlib validator that is to run backwards, with runtime/backwards/ in place of testlib.
Words backwards_compile_flags();
Words backwards_link_flags();

}  // namespace stress
