#pragma once

#include "search/failure/minimize.hpp"
#include "search/pool.hpp"

namespace stress {

// What a command tells as it goes: a person on the terminal, or a program through --events.
class Listener {
 public:
  virtual ~Listener() = default;
  virtual void on_files(const Problem& /*problem*/) {}
  virtual void on_statement(const ProblemStatement& /*statement*/) {}  // or the guess
  virtual void on_building(const Words& /*files*/) {}                  // those that are not yet built
  virtual void on_phase(const std::string& /*text*/) {}                // any other step that takes a while
  virtual void on_progress(const Progress& /*progress*/) {}
  virtual void on_shrinking(const ShrinkProgress& /*progress*/) {}
  virtual void on_failure(const Failure& /*failure*/) {}  // shrunk and saved
  virtual void on_diagnosis(const std::string& /*diagnosis*/) {}
};

}  // namespace stress
