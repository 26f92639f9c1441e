#pragma once

#include "search/jobs/expectations.hpp"
#include "search/result.hpp"

// Results as JUnit XML, for CI servers: a test case for each solution, and an error for anything else at
// fault.
namespace stress::junit {

std::string result(const std::string& problem, const Result& result);
std::string checks(const std::vector<Check>& checks, const Result& overall);

}  // namespace stress::junit
