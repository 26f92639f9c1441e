#include "compile/native/testlib_text.hpp"

#include <utility>

#include "util/text.hpp"

namespace stress {
namespace {

// A line such as: # 12 "a.h" 2
struct LineMarker {
  std::string_view place;  // up to its flags
  bool enters;
  bool returns;

  static std::optional<LineMarker> of(std::string_view line) {
    if (line.size() < 3 || !line.starts_with("# ") || !is_digit(line[2])) return std::nullopt;
    const std::size_t flags = line.rfind('"') + 1;
    return LineMarker{line.substr(0, flags), line.substr(flags).starts_with(" 1"),
                      line.substr(flags).starts_with(" 2")};
  }

  [[nodiscard]] bool is_in_testlib() const {
    return place.ends_with("/testlib.h\"") || place.ends_with("\"testlib.h\"");
  }
};

// What testlib does at every exit, though in vain unless the program has asked for it. It is a quarter of a
// generator's code.
void drop_idle_exit_work(TestlibText& cut) {
  if (!contains(cut.rest, "_scorer") && !contains(cut.rest, "registerScorer"))
    cut.head = replace_all(cut.head, "if (testlibMode == _scorer)", "if (false)");
  if (contains(cut.rest, "validator") || contains(cut.rest, "registerValidation")) return;
  for (const std::string log : {"TestOverviewLog", "TestMarkup", "TestCase"})
    cut.head = replace_all(cut.head, "validator.write" + log + "();", ";");
}

}  // namespace

std::optional<TestlibText> cut_after_testlib(std::string_view preprocessed, TestlibForm form) {
  TestlibText cut{.head = "# 1 \"testlib.h\" 3\n"};  // as a system header, which most of it was
  std::string own_lines;                             // testlib's, since it last included something
  int depth = 0;
  int testlib_depth = 0;
  for (const std::string_view line : lines_of(preprocessed)) {
    const bool is_in_testlib = testlib_depth != 0 && depth == testlib_depth;
    if (const auto marker = LineMarker::of(line)) {
      if (marker->enters || marker->returns) cut.head += in_form(std::exchange(own_lines, ""), form);
      if (marker->returns && is_in_testlib) {
        const auto end = static_cast<std::size_t>(line.data() - preprocessed.data()) + line.size();
        cut.rest.append(marker->place).append(preprocessed.substr(end));
        drop_idle_exit_work(cut);
        return cut;
      }
      depth += marker->enters ? 1 : marker->returns ? -1 : 0;
      if (marker->enters && testlib_depth == 0 && marker->is_in_testlib()) testlib_depth = depth;
    } else if (!trim(line).empty()) {
      (is_in_testlib ? own_lines : cut.head).append(line).push_back('\n');
      cut.head_has_own_code = cut.head_has_own_code || depth == 0;
    }
  }
  return std::nullopt;
}

}  // namespace stress
