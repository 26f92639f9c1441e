#pragma once

#include <map>
#include <set>

#include "compile/java/java_source.hpp"
#include "os/files.hpp"

namespace stress {

// The classes in other files that a Java program may need: those beside it, and those in the folders of
// packages. Each is written to a file of its own name, so javac reads only those that it does need.
class JavaLibrary {
 public:
  using Sources = std::vector<std::pair<Path, JavaSource>>;

  // Writes the classes into `folder`, which is then a source path.
  JavaLibrary(const Sources& program, Path folder);

  // From each file that was written to the user's file that it came from.
  [[nodiscard]] const std::map<Path, Path>& origins() const { return origins_; }

  // The files, existing or not, in which javac itself would look for the program's classes.
  [[nodiscard]] std::vector<Path> usual_places() const;

 private:
  struct Candidate {
    Path file;
    int rank;  // of two classes with one name, the lower is taken
    std::string text;
  };

  void add_folder(const Path& folder, const std::string& package);
  bool take_named_classes();
  void add_named_packages();

  Path folder_;
  std::set<Path> roots_;
  std::set<Path> own_files_;
  std::set<std::string> words_;
  std::set<std::pair<Path, std::string>> packages_;  // the folders that were read
  std::map<Path, Candidate> candidates_;             // by place on the source path
  std::set<Path> taken_;                             // likewise
  std::map<Path, Path> origins_;
};

}  // namespace stress
