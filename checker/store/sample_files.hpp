#pragma once

#include <functional>

#include "os/files.hpp"
#include "util/units.hpp"

// The files that may be inputs or answers, wherever they are kept.
namespace stress {

struct SampleFile {
  Path path;  // in a bundle, the bundle's path and then `name`
  Path name;  // within the folder or the bundle
  Bytes size = 0;
  std::function<std::string()> read;

  static SampleFile on_disk(const Path& path, const Path& name);
};

// A bundle is one file that holds several samples: a zip, or CPH's or CompetiTest's.
bool is_bundle(const Path& file);

// Each throws a UsageError if the file is damaged.
std::vector<SampleFile> files_in_bundle(const Path& bundle);
std::vector<SampleFile> files_in_zip(const Path& zip);

// The folder's own files, and those of the subfolders that `enters` allows, down to a few levels. Throws a
// UsageError if there are more than `most`.
std::vector<SampleFile> files_in_folder(const Path& folder, const std::function<bool(const Path&)>& enters,
                                        std::size_t most = SIZE_MAX);

}  // namespace stress
