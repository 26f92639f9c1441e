#pragma once

#include <string>
#include <vector>

#include "shrink/model.hpp"

namespace stress::shrink::model {

struct Challenge {
  std::string name;
  Problem problem;
  std::function<bool(const Numbers&)> is_minimum;
};

// The properties of github.com/jlink/shrinking-challenge, written from their descriptions.
std::vector<Challenge> challenges();

}  // namespace stress::shrink::model
