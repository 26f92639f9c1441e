#pragma once

#include "problem/problem.hpp"
#include "store/failure.hpp"
#include "util/warnings.hpp"

namespace stress {

// The input files of the problem's cases/ and of --samples. Warns of files that look like cases but are not
// used.
std::vector<Path> stored_case_files(const Problem& problem, Warnings& warnings);

// The input, and the answer beside it (NAME.out or NAME.ans) if there is one. "-" is standard input.
Case read_stored_case(const Path& input);

// Writes cases/NAME.in, and NAME.out if there is an answer. Refuses to replace a case.
Path store_case(const Problem& problem, const std::string& name, std::string_view input,
                const std::optional<std::string>& answer);

}  // namespace stress
