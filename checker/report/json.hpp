#pragma once

#include "import/plan.hpp"
#include "search/jobs/expectations.hpp"
#include "search/jobs/matrix.hpp"
#include "search/jobs/suite.hpp"
#include "search/result.hpp"
#include "store/summary.hpp"

// Results as JSON, each one object and a line break. docs/json.md is the contract.
namespace stress::json {

std::string result(const Result& result);
std::string failure(const Failure& failure);
std::string checks(const std::vector<Check>& checks, const std::optional<std::vector<Matrix>>& matrices,
                   const Result& overall, Verdict verdict);
std::string suite(const Suite& suite, const Words& warnings);
std::string generated(Seed seed, std::string_view input, const Words& warnings);
std::string described(const ProblemStatement& statement, const Words& warnings);
std::string problems(const std::vector<ProblemSummary>& problems, const Words& warnings);
std::string imported(const ImportPlan& plan, const Path& workspace);
std::string created(const std::string& problem, const Words& files);
std::string cleaned(Bytes freed, std::size_t failures_removed, const Words& warnings);

}  // namespace stress::json
