#pragma once

#include "report/style.hpp"
#include "search/jobs/expectations.hpp"
#include "search/jobs/matrix.hpp"

// The tables of `stress test`, within the terminal's width.
namespace stress::text {

std::string why_skipped(const Check& check);
std::string checks(const std::vector<Check>& checks, const Style& style);
std::string matrix(const Matrix& matrix, const Style& style);

}  // namespace stress::text
