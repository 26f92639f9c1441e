#pragma once

#include "problem/problem.hpp"
#include "store/failure.hpp"
#include "store/pairing.hpp"
#include "util/warnings.hpp"

namespace stress {

// The cases in the problem's cases/, and those of --samples or else those that lie beside loose files. Warns
// of files that look like cases but are not used.
std::vector<StoredCase> stored_cases_of(const Problem& problem, Warnings& warnings);

// The case with this input, which may be in a bundle, as tests.zip/1.in is. Nothing if there is no such file.
std::optional<StoredCase> find_stored_case(const Path& input);

// For --input: the input, and its answer if it has one. "-" is standard input.
Case read_stored_case(const Path& input);

// Writes cases/NAME.in, and NAME.out if there is an answer. Refuses to replace a case.
Path store_case(const Problem& problem, const std::string& name, std::string_view input,
                const std::optional<std::string>& answer);

}  // namespace stress
