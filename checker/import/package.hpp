#pragma once

#include <map>
#include <set>

#include "compile/language.hpp"
#include "problem/expected_verdicts.hpp"

namespace stress {

// Something in a package that the imported problem lacks.
struct Omission {
  std::string what;
  std::string why;
};

// The only way into a package's folder. Names are relative to it, and none leads out of it.
class Package {
 public:
  explicit Package(const Path& folder);

  // Where a regular file really is. Notes a name that leads outside.
  std::optional<Path> locate(const Path& name);
  std::optional<std::string> text(const Path& name);
  std::string settings_text(const Path& name);  // empty if the file is missing
  std::vector<Path> entries(const Path& folder);
  bool is_folder(const Path& name);
  [[nodiscard]] bool is_link(const Path& name) const;

  // Whether this is a source file that we can build; if not, notes why.
  bool is_program(const Path& name);

  void omit(const std::string& what, const std::string& why);
  [[nodiscard]] const std::vector<Omission>& omissions() const { return omissions_; }
  [[nodiscard]] const Path& root() const { return root_; }
  [[nodiscard]] const Languages& languages() const { return languages_; }

 private:
  std::optional<Path> resolve(const Path& name);

  Path root_;
  Languages languages_;
  std::vector<Omission> omissions_;
  std::set<std::string> omitted_;
};

// What a package says, in our terms. Paths are names in the package.
struct PackageContents {
  struct Solution {
    Path source;
    std::vector<Verdict> expected;  // empty if unknown
  };
  struct Test {
    std::string name;
    Path input;
    Path answer;                                  // may be missing
    std::map<std::string, std::string> settings;  // those that may differ between tests
  };
  struct Recipe {
    Path generator;
    std::string arguments;
  };

  std::string format;
  std::string name;
  std::string title;
  std::vector<std::pair<std::string, std::string>> settings;  // by the names of their flags
  std::vector<std::pair<std::string, Path>> judges;           // checker, interactor, validator
  std::vector<Solution> solutions;                            // the first accepted one is the main one
  std::vector<Test> tests;
  std::vector<Recipe> recipes;
  std::map<Path, std::string> compiler_flags;
  Path headers;  // where an #include is looked up if it is not beside its source
};

PackageContents read_kattis(Package& package);
PackageContents read_polygon(Package& package);

// Plain comparison in its place would blame right solutions.
inline UsageError lacking_referee(std::string_view name) {
  return UsageError(
      "the package's {} is missing, or is not one source file in a supported language, so no output could be "
      "judged; put such a file in its place",
      name);
}

}  // namespace stress
