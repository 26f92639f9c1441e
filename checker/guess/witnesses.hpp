#pragma once

#include <optional>
#include <string>

namespace stress::guess {

// The programs that know what an input looks like.
class Witnesses {
 public:
  virtual ~Witnesses() = default;

  // What the reference prints, if it ends cleanly.
  virtual std::optional<std::string> answer(const std::string& input) = 0;

  // False if there is no validator.
  virtual bool accepts(const std::string& input) = 0;
};

}  // namespace stress::guess
