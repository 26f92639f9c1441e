#pragma once

#include "judge/inputs/generator.hpp"

namespace stress {

// Whether this validator is written with testlib, and so may be run backwards.
bool may_run_backwards(const Path& validator, const Languages& languages);

// A generator made of the validator; `program` is its build with BuildRequest::backwards. `samples` are valid
// inputs, perhaps none. Throws a UsageError that says why it cannot be run backwards.
std::unique_ptr<Generator> backwards_generator(ProgramInRole& program, const Programs& programs,
                                               const std::vector<std::string>& samples);

// The variables of such a build in one input. Empty if it rejects the input.
std::vector<std::pair<format::Dimension, format::Extent>> measure_forwards(ProgramInRole& program,
                                                                           Runners& runners,
                                                                           std::string_view input);

}  // namespace stress
