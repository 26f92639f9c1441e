#pragma once

#include <nlohmann/json_fwd.hpp>

#include "search/failure/listener.hpp"
#include "search/result.hpp"

namespace stress {

// Prints what it hears on stdout, as one JSON object a line. docs/events.md is the contract.
class EventStream final : public Listener {
 public:
  // Each event is preceded by the warnings that are new.
  explicit EventStream(const Warnings& warnings) : warnings_(warnings) {}

  void on_files(const Problem& problem) override;
  void on_statement(const ProblemStatement& statement) override;
  void on_building(const Words& files) override;
  void on_phase(const std::string& text) override;
  void on_progress(const Progress& progress) override;
  void on_shrinking(const ShrinkProgress& progress) override;
  void on_failure(const Failure& failure) override;
  void on_result(const Result& result);

 private:
  void print(std::string_view event, const nlohmann::ordered_json& fields);

  const Warnings& warnings_;
  std::size_t warnings_told_ = 0;
  Clock::time_point next_progress_;
  Clock::time_point next_shrinking_;
};

}  // namespace stress
