#pragma once

#include <set>

#include "os/files.hpp"

namespace stress {

// The NAME of a line #include "NAME" or #include <NAME>; otherwise nothing.
std::string_view included_by(std::string_view line);

// The headers that a source names in quotes, and those that they name, as paths from each includer. Unlike a
// compiler's list it is there when the build fails, and has the headers that do not exist yet.
std::set<Path> quoted_headers(const Path& source);

// Every NAME that a source includes, itself or through the headers beside it and in `folders`.
std::set<std::string> included_names(const Path& source, const std::vector<Path>& folders);

// Where the headers that `files` name could appear, beside them or in `folders`, and change a build. With
// them come the files that __has_include finds, which a compiler does not list.
std::vector<Path> places_of_headers(const std::vector<Path>& files, const std::vector<Path>& folders);

// A library that people keep somewhere near their programs.
struct Library {
  std::string_view start;  // of the names that it is included by
  std::string_view title;
  std::string_view repository;  // on GitHub
};

const Library* library_of(std::string_view name);

// The nearest folders, from the source's upwards, in which those of `names` that are a library's are found.
std::set<Path> library_folders(const Path& source, const std::set<std::string>& names);

}  // namespace stress
