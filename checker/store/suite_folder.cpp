#include "store/suite_folder.hpp"

#include "os/temp_folder.hpp"
#include "util/error.hpp"

namespace stress {
namespace {

// Makes every move, each from its first path to its second, or else none.
void move_all(const std::vector<std::pair<Path, Path>>& moves) {
  for (std::size_t done = 0; done < moves.size(); ++done) {
    std::error_code error;
    fs::rename(moves[done].first, moves[done].second, error);
    if (!error) continue;
    const std::string what = fmt::format("cannot replace {}", moves[done].second.filename().string());
    while (done-- > 0) fs::rename(moves[done].second, moves[done].first);
    throw std::system_error(error, what + ", so the tests are as they were");
  }
}

}  // namespace

SuiteFolder::SuiteFolder(Path path, SuiteLayout layout, bool may_replace)
    : path_(std::move(path)), layout_(layout), may_replace_(may_replace) {
  if (fs::exists(path_) && !fs::is_directory(path_))
    throw UsageError("{} is a file; name a folder", path_.string());
  std::ignore = replaceable_tests();  // to refuse before a long search
}

bool SuiteFolder::has_test(const Path& file) const {
  std::error_code missing;
  return std::ranges::all_of(file.stem().native(), is_digit) &&
         has(Words{"", ".a", ".in", ".ans", ".out"}, file.extension().native()) &&
         fs::equivalent(fs::absolute(file).parent_path(), path_, missing) &&
         !fs::is_directory(fs::symlink_status(file));
}

std::vector<Path> SuiteFolder::replaceable_tests() const {
  std::vector<Path> tests = os::entries_of(path_);
  std::erase_if(tests, [&](const Path& file) { return !has_test(file); });
  if (!tests.empty() && !may_replace_) {
    throw UsageError("{} exists; choose another folder, or pass --force to replace the numbered tests there",
                     tests.front().string());
  }
  return tests;
}

std::vector<SuiteFolder::Files> SuiteFolder::write(const std::vector<Texts>& tests) const {
  const os::TempFolder drafts(path_);
  const Path old = drafts.path() / "old";
  os::make_folders(old);
  std::vector<std::pair<Path, Path>> moves;
  for (const Path& test : replaceable_tests()) moves.emplace_back(test, old / test.filename());

  const std::size_t digits = std::max<std::size_t>(std::to_string(tests.size()).size(), 2);
  const bool is_kattis = layout_ == SuiteLayout::kattis;
  std::vector<Files> files;
  const auto draft = [&](std::string_view extension, std::string_view text) {
    const std::string name = fmt::format("{:0{}}{}", files.size() + 1, digits, extension);
    os::write_file(drafts.path() / name, text);
    return moves.emplace_back(drafts.path() / name, path_ / name).second;
  };
  for (const auto& [input, answer] : tests)
    files.push_back({draft(is_kattis ? ".in" : "", input), draft(is_kattis ? ".ans" : ".a", answer)});
  move_all(moves);
  return files;
}

}  // namespace stress
