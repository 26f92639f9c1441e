#pragma once

#include "compile/language.hpp"

// How each row of the language table turns a source file into a program.
namespace stress {

Program build_native(const Language& language, const BuildRequest& request);
Program build_python(const Language& language, const BuildRequest& request);
Program build_java(const Language& language, const BuildRequest& request);

}  // namespace stress
