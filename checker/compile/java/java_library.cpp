#include "compile/java/java_library.hpp"

#include "compile/lexer.hpp"

namespace stress {
namespace {

constexpr int kDeepestPackage = 12;  // links may form a circle

Path place_of(const std::string& package, const std::string& name) {
  return Path(replace_all(package, ".", "/")) / (name + ".java");
}

// For src/a/b and the package a.b, src. A file may also lie anywhere, whatever its package.
Path root_of(const Path& folder, const std::string& package) {
  const std::string tail = "/" + replace_all(package, ".", "/");
  const std::string& whole = folder.native();
  return !package.empty() && whole.ends_with(tail) ? Path(whole.substr(0, whole.size() - tail.size() + 1))
                                                   : folder;
}

void add_words(std::set<std::string>& words, std::string_view text) {
  for (const Token& token : tokenize(text)) {
    if (token.kind == Token::Kind::word) words.emplace(token.text);
  }
}

}  // namespace

JavaLibrary::JavaLibrary(const Sources& program, Path folder) : folder_(std::move(folder)) {
  for (const auto& [file, java] : program) {
    own_files_.insert(fs::canonical(file));
    add_words(words_, java.text);
    for (const JavaType& type : java.types) taken_.insert(place_of(java.package, type.name));
  }
  for (const auto& [file, java] : program) {
    const Path home = fs::canonical(file).parent_path();
    add_folder(home, java.package);
    roots_.insert(root_of(home, java.package));
  }
  roots_.insert(fs::current_path());
  do {
    add_named_packages();
  } while (take_named_classes());
}

std::vector<Path> JavaLibrary::usual_places() const {
  std::vector<Path> places;
  for (const auto& [folder, package] : packages_) {
    for (const std::string& word : words_) {
      if (word.front() != lowercase(word.front())) places.push_back(folder / (word + ".java"));
    }
  }
  return places;
}

void JavaLibrary::add_folder(const Path& folder, const std::string& package) {
  if (!packages_.emplace(folder, package).second) return;
  for (const Path& file : os::entries_of(folder)) {
    std::error_code absent;
    if (file.extension() != ".java" || own_files_.contains(fs::canonical(file, absent))) continue;
    JavaSource java;
    try {
      java = read_java(os::read_text(file));
    } catch (const std::runtime_error&) {  // it may have nothing to do with this program
      continue;
    }
    if (java.package != package) continue;
    for (const JavaType& type : java.types) {
      // A class inside another program is that program's own, unless no other file has it.
      const Candidate found{file, type.name == file.stem() ? 0 : java.has_main ? 2 : 1, java.text_of(type)};
      const auto [known, is_new] = candidates_.emplace(place_of(package, type.name), found);
      if (!is_new && found.rank < known->second.rank) known->second = found;
    }
  }
}

// Any folder below a root may be a package, if each part of its name is a word of the program.
void JavaLibrary::add_named_packages() {
  std::vector<std::pair<Path, std::string>> pending;
  for (const Path& root : roots_) pending.emplace_back(root, "");
  while (!pending.empty()) {
    const auto [folder, prefix] = pending.back();
    pending.pop_back();
    for (const Path& entry : os::entries_of(folder)) {
      const std::string name = entry.filename();
      std::error_code absent;
      if (!words_.contains(name) || !fs::is_directory(entry, absent)) continue;
      add_folder(entry, prefix + name);
      if (std::ranges::count(prefix, '.') < kDeepestPackage) pending.emplace_back(entry, prefix + name + ".");
    }
  }
}

bool JavaLibrary::take_named_classes() {
  const std::size_t before = taken_.size();
  for (const auto& [place, candidate] : candidates_) {
    if (!words_.contains(place.stem()) || !taken_.insert(place).second) continue;
    os::make_folders((folder_ / place).parent_path());
    os::write_file(folder_ / place, candidate.text);
    origins_[folder_ / place] = os::shortest(candidate.file);
    add_words(words_, candidate.text);
  }
  return taken_.size() > before;
}

}  // namespace stress
