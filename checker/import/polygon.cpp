#include <map>
#include <pugixml.hpp>

#include "import/package.hpp"

namespace stress {
namespace {

using enum Verdict;
using Node = pugi::xml_node;

const std::map<std::string, std::vector<Verdict>> kTags{
    {"main", {pass}},
    {"accepted", {pass}},
    {"wrong-answer", {wrong_answer}},
    {"presentation-error", {wrong_answer}},
    {"time-limit-exceeded", {time_limit}},
    {"time-limit-exceeded-or-accepted", {time_limit, pass}},
    {"time-limit-exceeded-or-memory-limit-exceeded", {time_limit, memory_limit}},
    {"memory-limit-exceeded", {memory_limit}},
    {"rejected", kAnyFailure}};

std::string attribute(Node node, const char* name) { return node.attribute(name).value(); }
std::string content(Node node, const char* child) { return std::string(trim(node.child_value(child))); }
Path path_of(Node program) { return replace_all(attribute(program.child("source"), "path"), "\\", "/"); }

// Fills in a pattern such as tests/%02d, which is no more to be trusted with printf than any other input.
Path numbered(const std::string& pattern, std::size_t number) {
  const std::size_t begin = pattern.find('%');
  const std::size_t end = pattern.find('d', begin);
  if (end == std::string::npos) return {};
  const int width = to_number<std::uint8_t>(pattern.substr(begin + 1, end - begin - 1)).value_or(1);
  return fmt::format("{}{:0{}}{}", pattern.substr(0, begin), number, width, pattern.substr(end + 1));
}

// The standard in a source's type, such as cpp.g++17, cpp.gcc13-64-winlibs-g++20 or cpp.ms2017.
std::optional<std::string> standard_flag(std::string_view type) {
  if (!type.starts_with("cpp.")) return std::nullopt;
  if (type.starts_with("cpp.ms2017")) return "-std=gnu++17";
  if (contains(type, "++23")) return "-std=gnu++2b";  // Clang before 17 knows it by no other name
  for (const std::string year : {"11", "14", "17", "20"}) {
    if (contains(type, "++" + year)) return "-std=gnu++" + year;
  }
  return std::nullopt;
}

class PolygonReader {
 public:
  PolygonReader(Package& package, Node problem) : package_(package), problem_(problem) {}

  PackageContents read() {
    contents_.format = "polygon";
    contents_.name = attribute(problem_, "short-name");
    contents_.headers = "files";
    const Node names = problem_.child("names");
    const Node english = names.find_child_by_attribute("name", "language", "english");
    contents_.title = attribute(english.empty() ? names.child("name") : english, "value");
    read_judging(problem_.child("judging"));
    const Node assets = problem_.child("assets");
    read_judge("checker", assets.child("checker"));
    read_judge("interactor", assets.child("interactor"));
    read_judge("validator", assets.child("validator"));
    for (const Node validator : assets.child("validators").children("validator"))
      read_judge("validator", validator);
    for (const Node solution : assets.child("solutions").children("solution")) read_solution(solution);
    for (const Node program : executables()) {
      if (!has(used_, path_of(program))) package_.omit(path_of(program), "no usable test command runs it");
    }
    return contents_;
  }

 private:
  [[nodiscard]] pugi::xml_object_range<pugi::xml_named_node_iterator> executables() const {
    return problem_.child("files").child("executables").children("executable");
  }

  bool is_usable(Node program) {
    used_.push_back(path_of(program));
    const std::string type = attribute(program.child("source"), "type");
    if (const auto flag = standard_flag(type)) contents_.compiler_flags[path_of(program)] = *flag;
    if (type != "python.2" && type != "python.pypy2") return package_.is_program(path_of(program));
    package_.omit(path_of(program), "it is Python 2");
    return false;
  }

  void read_judging(Node judging) {
    if (judging.attribute("run-count").as_int() > 1)
      throw UsageError("this is a multi-pass problem, which stress cannot judge");
    for (const auto& [setting, key] : {std::pair{"reads", "input-file"}, {"writes", "output-file"}}) {
      const std::string file = attribute(judging, key);
      if (!has(Words{"", "stdin", "stdout"}, file)) contents_.settings.emplace_back(setting, file);
    }
    Node main = judging.find_child_by_attribute("testset", "name", "tests");
    if (main.empty()) main = judging.child("testset");
    if (const std::string time = content(main, "time-limit"); !time.empty())
      contents_.settings.emplace_back("time-limit", time + "ms");
    if (const std::string memory = content(main, "memory-limit"); !memory.empty()) {
      const auto bytes = to_number<Bytes>(memory);
      if (!bytes) throw UsageError("problem.xml: the memory limit '{}' is not a number of bytes", memory);
      contents_.settings.emplace_back("memory-limit", *bytes % kMegabyte == 0
                                                          ? fmt::format("{}M", *bytes / kMegabyte)
                                                          : fmt::format("{}K", *bytes / 1024));
    }
    for (const Node testset : judging.children("testset")) read_tests(testset);
  }

  void read_tests(Node testset) {
    const std::string name = attribute(testset, "name");
    std::size_t number = 0;
    std::size_t absent = 0;
    for (const Node test : testset.child("tests").children("test")) {
      const Path input = numbered(content(testset, "input-path-pattern"), ++number);
      const std::string command = attribute(test, "cmd");
      if (!command.empty()) read_command(command, !test.attribute("from-file").empty());
      if (!command.empty() && !package_.locate(input)) {
        ++absent;
        continue;
      }
      const std::string group = test.attribute("sample").as_bool() ? "sample" : name;
      contents_.tests.push_back({fmt::format("{}-{:02}", group, number), input,
                                 numbered(content(testset, "answer-path-pattern"), number)});
    }
    if (absent > 0)
      package_.omit(fmt::format("{} generated of '{}'", absent, name),
                    "only a full package holds their files");
  }

  void read_command(const std::string& command, bool writes_files) {
    if (writes_files) return package_.omit(command, "it writes several tests to files");
    std::string_view rest = command;
    const Path name = take_token(rest);
    for (const Node program : executables()) {
      const Path source = path_of(program);
      if (source.stem() != name && source.filename() != name) continue;
      Words arguments;
      while (!trim(rest).empty()) arguments.emplace_back(take_token(rest));
      const PackageContents::Recipe recipe{source, shell_join(arguments)};
      const auto same = [&](const auto& other) {
        return other.generator == source && other.arguments == recipe.arguments;
      };
      if (is_usable(program) && std::none_of(contents_.recipes.begin(), contents_.recipes.end(), same))
        contents_.recipes.push_back(recipe);
      return;
    }
    package_.omit(name, "the package has no such generator");
  }

  void read_judge(const std::string& role, Node program) {
    if (program.empty()) return;
    if (!is_usable(program)) {
      if (role != "validator") throw lacking_referee(role);
      return;
    }
    if (!contents_.judges.empty() && contents_.judges.back().first == role)
      return package_.omit(path_of(program), "only one is used: " + contents_.judges.back().second.string());
    contents_.judges.emplace_back(role, path_of(program));
  }

  void read_solution(Node solution) {
    const std::string tag = attribute(solution, "tag");
    if (tag == "do-not-run" || tag == "failed")
      return package_.omit(path_of(solution), "it is tagged " + tag);
    if (!is_usable(solution)) return;
    auto& solutions = contents_.solutions;
    solutions.insert(tag == "main" ? solutions.begin() : solutions.end(),
                     {path_of(solution), kTags.contains(tag) ? kTags.at(tag) : std::vector<Verdict>()});
  }

  Package& package_;
  Node problem_;
  PackageContents contents_;
  std::vector<Path> used_;
};

}  // namespace

PackageContents read_polygon(Package& package) {
  const std::string shown = os::shortest(package.root() / "problem.xml");
  const std::string text = package.settings_text("problem.xml");
  pugi::xml_document document;
  if (const auto parsed = document.load_buffer(text.data(), text.size()); !parsed) {
    const auto before = std::string_view(text).substr(0, static_cast<std::size_t>(parsed.offset));
    throw UsageError("{}:{}: this is not valid XML: {}", shown,
                     std::count(before.begin(), before.end(), '\n') + 1, parsed.description());
  }
  if (document.child("problem").empty())
    throw UsageError("{} has no <problem> element, so it is not from Polygon", shown);
  return PolygonReader(package, document.child("problem")).read();
}

}  // namespace stress
