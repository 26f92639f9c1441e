#pragma once

#include "statement/claims/read_claims.hpp"
#include "statement/samples/completion.hpp"
#include "statement/statement.hpp"

namespace stress::statement {

// A format that accepts the samples and can be drawn from.
struct Assembly {
  format::Format format;
  std::vector<Claim> kept;  // each has one line
  std::vector<Passage>
      set_aside;  // the samples refute them, nothing satisfies them, or the notation lacks them
  layout::Supplements supplements;
  int refuted = 0;  // lines that a sample breaks
};

// Joins a layout, in the short notation, with as many of the claims as it can bear. Nothing if even the
// layout alone is no format.
std::optional<Assembly> assemble(const std::string& layout, const std::vector<Claim>& claims,
                                 const layout::Completion& completion, const Words& samples);

// Gives the statement its `like_samples`, if the samples share more than the assembly says.
void add_likeness(Statement& statement, const std::string& layout, const Assembly& assembly,
                  const layout::Completion& completion, const Words& samples);

}  // namespace stress::statement
