#include "scaffold/new_problem.hpp"

#include "os/interrupt.hpp"
#include "problem/workspace.hpp"

namespace stress {
namespace {

// Removes what was made, unless it is kept.
class Creations {
 public:
  Creations() = default;
  Creations(const Creations&) = delete;
  Creations& operator=(const Creations&) = delete;
  ~Creations() {
    std::error_code ignored;
    for (; !made_.empty(); made_.pop_back()) fs::remove(made_.back(), ignored);
  }

  // Whether the folder is new.
  bool folder(const Path& path) {
    if (fs::is_directory(path)) return false;
    folder(path.parent_path());
    if (!fs::create_directory(path)) return false;
    made_.push_back(path);
    return true;
  }

  void file(const Path& path, std::string_view bytes) {
    if (os::interrupted()) throw Cancelled();
    folder(path.parent_path());
    made_.push_back(path);
    os::write_file(path, bytes);
  }

  void keep() { made_.clear(); }

 private:
  std::vector<Path> made_;
};

UsageError in_the_way(const Path& path) {
  return UsageError("{} exists already; choose another name (for an import, with --name)",
                    os::shortest(path).string());
}

}  // namespace

Path root_for_new_problem() { return Workspace::find().value_or(Workspace(fs::current_path())).root(); }

std::optional<Path> file_in_the_way(const std::string& name, const Path& workspace) {
  for (const char* folder : {"problems", "solutions", "brute", "generators"}) {
    for (const Path& entry : os::entries_of(workspace / folder)) {
      if ((entry.filename().string() + ".").starts_with(name + ".")) return entry;
    }
  }
  return std::nullopt;
}

void create_problem(const NewProblem& problem, const Path& workspace) {
  if (const auto file = file_in_the_way(problem.name, workspace)) throw in_the_way(*file);
  Creations made;
  const Path home = workspace / "problems" / problem.name;
  if (!made.folder(home)) throw in_the_way(home);  // another command was quicker
  made.folder(workspace / "solutions");
  for (const auto& [file, text] : problem.texts) made.file(workspace / file, text);
  for (const auto& [file, source] : problem.copies) made.file(workspace / file, os::read_file(source));
  made.keep();
}

}  // namespace stress
