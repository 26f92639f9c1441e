#pragma once

#include "judge/judgement.hpp"
#include "report/style.hpp"
#include "search/jobs/expectations.hpp"
#include "search/result.hpp"

// Results as text for people. Nothing that a program printed passes through unescaped.
namespace stress::text {

std::string spoken(Verdict verdict);  // "wrong answer"

// With the question, if it is undecided.
std::string verdict_line(const Failure& failure, const Style& style);

std::string failure(const Failure& failure, const Comparison& rules, const Style& style);

std::string diagnosis(std::string_view diagnosis, const Style& style);

// The closing lines of a search: counts, engines and, with several solutions, each one's verdict.
std::string summary(const Result& result, const Style& style);

std::string known_cases_passed(std::size_t stored, std::size_t replayed);

// A case that passed, for `repro`.
std::string passed_case(const Judgement& judgement, const Style& style);

std::string warnings(const Words& warnings, const Style& style);

}  // namespace stress::text
