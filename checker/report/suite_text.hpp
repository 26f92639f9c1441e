#pragma once

#include "report/style.hpp"
#include "search/jobs/suite.hpp"

namespace stress::text {

std::string suite(const Suite& suite, const Style& style);

}  // namespace stress::text
