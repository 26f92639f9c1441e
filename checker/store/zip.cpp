#include <minizip/unzip.h>

#include <memory>

#include "store/sample_files.hpp"
#include "util/error.hpp"

namespace stress {
namespace {

constexpr Bytes kLargestZipped = 256 * kMegabyte;
constexpr std::size_t kMostZipped = 100'000;

using Zip = std::unique_ptr<void, int (*)(unzFile)>;

Zip open_zip(const Path& path) {
  Zip zip(unzOpen64(path.c_str()), unzClose);
  if (!zip) throw UsageError("{} cannot be read as a zip; it may be damaged", path.string());
  return zip;
}

std::string unzip_entry(const Path& path, const Path& name, ZPOS64_T offset, const unz_file_info64& facts) {
  const std::string file = (path / name).string();
  if (facts.uncompressed_size > kLargestZipped)
    throw UsageError("{} is over {}; unpack the zip, and pass the folder", file, format_size(kLargestZipped));
  if ((facts.flag & 1) != 0) throw UsageError("{} has a password; unpack the zip, and pass the folder", file);
  const Zip zip = open_zip(path);
  std::string bytes(facts.uncompressed_size, '\0');
  const auto size = static_cast<unsigned>(bytes.size());
  // Closing checks the CRC.
  if (unzSetOffset64(zip.get(), offset) != UNZ_OK || unzOpenCurrentFile(zip.get()) != UNZ_OK ||
      unzReadCurrentFile(zip.get(), bytes.data(), size) != static_cast<int>(size) ||
      unzCloseCurrentFile(zip.get()) != UNZ_OK)
    throw UsageError("{} is damaged or not packed by deflate; unpack the zip, and pass the folder", file);
  return bytes;
}

}  // namespace

std::vector<SampleFile> files_in_zip(const Path& zip) {
  const Zip opened = open_zip(zip);
  std::vector<SampleFile> files;
  std::string spelled(UINT16_MAX, '\0');
  for (int status = unzGoToFirstFile(opened.get()); status != UNZ_END_OF_LIST_OF_FILE;
       status = unzGoToNextFile(opened.get())) {
    unz_file_info64 facts{};
    if (status != UNZ_OK || unzGetCurrentFileInfo64(opened.get(), &facts, spelled.data(), spelled.size(),
                                                    nullptr, 0, nullptr, 0) != UNZ_OK)
      throw UsageError("{} cannot be read as a zip; it may be damaged", zip.string());
    if (files.size() == kMostZipped)
      throw UsageError("{} has more than {} files; pass fewer", zip.string(), format_count(kMostZipped));
    const Path name = Path(replace_all(spelled.substr(0, facts.size_filename), "\\", "/"))
                          .lexically_normal()
                          .relative_path();
    // macOS adds a hidden twin of every file.
    const auto is_hidden = [](const Path& part) { return part.native().starts_with('.'); };
    if (!name.has_filename() || std::any_of(name.begin(), name.end(), is_hidden)) continue;
    files.push_back({zip / name, name, facts.uncompressed_size, [=, offset = unzGetOffset64(opened.get())] {
                       return unzip_entry(zip, name, offset, facts);
                     }});
  }
  return files;
}

}  // namespace stress
