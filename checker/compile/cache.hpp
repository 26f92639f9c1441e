#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "os/files.hpp"
#include "util/hash.hpp"
#include "util/units.hpp"

// The build cache. An entry is a folder that appears whole or not at all, so runs can share it freely.
// One that a process has found or made stays until that process ends.
namespace stress::cache {

struct Entry {
  Path folder;
  std::vector<Path> inputs;  // the files that it was made from
};

// Fills a folder and returns the files that it read.
using Recipe = std::function<std::vector<Path>(const Path& folder)>;

Path root();  // $XDG_CACHE_HOME/stress
Path scratch_root();

// The entry for `key`, if the files that it was made from are unchanged.
std::optional<Entry> find(const Digest& key);
// Makes it if it is missing. Of two threads that want it, one waits for the other.
Entry obtain(const Digest& key, const Recipe& recipe);
// The same for a later run, so it leaves the work to any thread that is at it.
void prepare(const Digest& key, const Recipe& recipe);

// A text that costs a process to work out.
std::string remember(const Digest& key, const std::function<std::string()>& work_out);

// The folder with the embedded runtime files. Its name changes with their content.
Path runtime_folder();

// Removes every entry that is not in use, and returns the space freed.
Bytes clear();

}  // namespace stress::cache
