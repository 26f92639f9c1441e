#include "report/suite_text.hpp"

#include "report/layout.hpp"
#include "report/visible.hpp"

namespace stress::text {

std::string suite(const Suite& suite, const Style& style) {
  std::vector<Words> rows{{"test", "chosen as", "kills", "size"}};
  for (const SuiteTest& test : suite.tests) {
    rows.push_back({visible(test.input_file.string()), visible(join(test.purposes, ", ")),
                    visible(join(test.kills, ", ")), format_size(test.input.size())});
  }
  const std::string tests = format_count(suite.tests.size(), "test");
  return fitted_table(rows, style) + "\n" +
         (suite.survivors.empty()
              ? fmt::format("{}  no wrong solution survives these {}\n", style.good("PASS"), tests)
              : fmt::format("{}  none of these {} kills {}\n", style.bad("SURVIVORS"), tests,
                            visible(join(suite.survivors, ", "))));
}

}  // namespace stress::text
