#pragma once

#include "compile/language.hpp"

// How each row of the language table turns a source file into a program.
namespace stress {

Program build_native(const Language& language, const BuildRequest& request);
Program build_python(const Language& language, const BuildRequest& request);
Program build_java(const Language& users, const BuildRequest& request);
Program build_kotlin(const Language& language, const BuildRequest& request);
Program build_rust(const Language& language, const BuildRequest& request);
Program build_go(const Language& language, const BuildRequest& request);
Program build_javascript(const Language& language, const BuildRequest& request);
Program build_csharp(const Language& language, const BuildRequest& request);
Program build_ruby(const Language& language, const BuildRequest& request);
Program build_python_with_grader(const Language& language, const BuildRequest& request);
Program build_from_templates(const Language& language, const BuildRequest& request);

// The files of the packages that a Go program imports, outside the standard library.
std::vector<Path> go_imported_files(const Language& language, const BuildRequest& request);

// Throws a UsageError that says what the language's templates lack.
void check_templates(const Language& language);

// A program that the launcher `java` runs, with its heap and stack at the limits.
Program jvm_program(const Path& java, const Words& arguments);

}  // namespace stress
