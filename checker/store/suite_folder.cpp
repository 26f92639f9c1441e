#include "store/suite_folder.hpp"

#include "util/error.hpp"

namespace stress {

SuiteFolder::SuiteFolder(Path path, SuiteLayout layout, bool may_replace)
    : path_(std::move(path)), layout_(layout), may_replace_(may_replace) {
  if (fs::exists(path_) && !fs::is_directory(path_))
    throw UsageError("{} is a file; name a folder", path_.string());
  std::ignore = replaceable_tests();  // to refuse before a long search
}

std::vector<Path> SuiteFolder::replaceable_tests() const {
  std::vector<Path> tests = os::entries_of(path_);
  std::erase_if(tests, [](const Path& file) {
    return !std::ranges::all_of(file.stem().native(), is_digit) ||
           !has(Words{"", ".a", ".in", ".ans", ".out"}, file.extension().native());
  });
  if (!tests.empty() && !may_replace_) {
    throw UsageError("{} exists; choose another folder, or pass --force to replace the numbered tests there",
                     tests.front().string());
  }
  return tests;
}

void SuiteFolder::begin(std::size_t count) {
  for (const Path& test : replaceable_tests()) fs::remove(test);
  os::make_folders(path_);
  digits_ = std::max<std::size_t>(std::to_string(count).size(), 2);
}

std::pair<Path, Path> SuiteFolder::write(std::string_view input, std::string_view answer) {
  const std::string name = fmt::format("{:0{}}", ++written_, digits_);
  const bool is_kattis = layout_ == SuiteLayout::kattis;
  std::pair files{path_ / (name + (is_kattis ? ".in" : "")), path_ / (name + (is_kattis ? ".ans" : ".a"))};
  os::replace_file(files.first, input);
  os::replace_file(files.second, answer);
  return files;
}

}  // namespace stress
