#include "store/sample_files.hpp"

#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "problem/cph_file.hpp"
#include "util/error.hpp"

namespace stress {
namespace {

constexpr int kDeepestSamples = 3;

// An editor's tests by their numbers: the texts under "input" and "output".
using EditorTests = std::map<std::uint64_t, std::map<std::string, std::string>>;

EditorTests read_cph_tests(const Path& file) {
  EditorTests tests;
  for (const auto& [input, output] : read_cph_file(file).tests)
    tests.emplace(tests.size() + 1, EditorTests::mapped_type{{"input", input}, {"output", output}});
  return tests;
}

// CompetiTest writes a Lua table as MessagePack: a map from numbers to tests, or an array if those start at
// 1. The library takes only strings for keys, so it is given the table's members one by one.
class CompetiTestReader final : public nlohmann::json::json_sax_t {
 public:
  EditorTests read(const std::string& bytes) {
    const bool has_long_header = bytes.starts_with('\xdc') || bytes.starts_with('\xde');
    std::istringstream members(bytes);
    members.ignore(has_long_header ? 3 : 1);
    while (members.peek() != EOF) {
      if (!nlohmann::json::sax_parse(members, static_cast<json_sax*>(this),
                                     nlohmann::json::input_format_t::msgpack, false))
        throw UsageError("it is no table of tests");
    }
    return std::move(tests_);
  }

 private:
  bool number_unsigned(std::uint64_t number) override {
    number_ = number;
    return !in_test_;
  }
  bool start_object(std::size_t /*size*/) override { return !std::exchange(in_test_, true); }
  bool end_object() override {
    ++number_;
    return std::exchange(in_test_, false);
  }
  bool key(std::string& text) override {
    key_ = text;
    return true;
  }
  bool string(std::string& text) override {
    tests_[number_][key_] = text;
    return in_test_;
  }
  bool binary(binary_t& bytes) override {
    std::string text(bytes.begin(), bytes.end());
    return string(text);
  }
  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return false; }
  bool number_integer(std::int64_t /*number*/) override { return false; }
  bool number_float(double /*number*/, const std::string& /*text*/) override { return false; }
  bool start_array(std::size_t /*size*/) override { return false; }
  bool end_array() override { return false; }
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    return false;
  }

  EditorTests tests_;
  std::uint64_t number_ = 1;
  std::string key_;
  bool in_test_ = false;
};

// Both editors keep a test that is still blank, and a blank output stands for an unknown one.
std::vector<SampleFile> files_of_tests(EditorTests tests, const Path& bundle) {
  std::vector<SampleFile> files;
  for (auto& [number, test] : tests) {
    for (const auto& [key, extension] : {std::pair{"input", "in"}, {"output", "out"}}) {
      const std::string& text = test[key];
      if (trim(text).empty()) break;
      const Path name = fmt::format("{}.{}", number, extension);
      files.push_back({bundle / name, name, text.size(), [text] { return text; }});
    }
  }
  return files;
}

}  // namespace

SampleFile SampleFile::on_disk(const Path& path, const Path& name) {
  std::error_code unknown;
  const Bytes size = fs::file_size(path, unknown);
  return {path, name, unknown ? 0 : size, [path] { return os::read_file(path); }};
}

bool is_bundle(const Path& file) {
  std::error_code ignored;
  return has(Words{".zip", ".prob", ".testcases"}, lowercase(file.extension().string())) &&
         fs::is_regular_file(file, ignored);
}

std::vector<SampleFile> files_in_bundle(const Path& bundle) {
  const std::string extension = lowercase(bundle.extension().string());
  if (extension == ".zip") return files_in_zip(bundle);
  if (extension == ".prob") return files_of_tests(read_cph_tests(bundle), bundle);
  const std::string bytes = os::read_file(bundle);
  try {
    return files_of_tests(CompetiTestReader().read(bytes), bundle);
  } catch (const std::exception& error) {
    throw UsageError("{} is not as CompetiTest writes it: {}", bundle.string(), error.what());
  }
}

std::vector<SampleFile> files_in_folder(const Path& folder, const std::function<bool(const Path&)>& enters,
                                        std::size_t most) {
  std::vector<SampleFile> files;
  std::error_code ignored;
  const auto options =
      fs::directory_options::follow_directory_symlink | fs::directory_options::skip_permission_denied;
  for (fs::recursive_directory_iterator entry(folder, options, ignored), end; entry != end;
       entry.increment(ignored)) {
    const Path name = entry->path().lexically_relative(folder);
    if (files.size() > most) throw UsageError("it has more than {} files", format_count(most));
    const bool is_hidden = name.filename().native().starts_with('.');
    if (!entry->is_directory(ignored)) {
      if (!is_hidden) files.push_back(SampleFile::on_disk(folder == "." ? name : entry->path(), name));
    } else if (is_hidden || entry.depth() == kDeepestSamples || !enters(name)) {
      entry.disable_recursion_pending();
    }
  }
  return files;
}

}  // namespace stress
