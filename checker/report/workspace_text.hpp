#pragma once

#include "import/plan.hpp"
#include "report/style.hpp"
#include "store/summary.hpp"

namespace stress::text {

// What the commands that judge nothing tell people.
std::string problems(const std::vector<ProblemSummary>& problems, const Style& style);
std::string imported(const ImportPlan& plan, const Style& style);
std::string created(const std::string& problem, const Words& files);
std::string written(const Path& file, const std::string& next_step);
std::string freed(Bytes size);
std::string removed(std::size_t failures);

}  // namespace stress::text
