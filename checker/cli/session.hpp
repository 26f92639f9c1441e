#pragma once

#include "cli/command.hpp"
#include "cli/reproduction.hpp"
#include "report/status_line.hpp"
#include "search/search.hpp"

namespace stress {

// A problem's programs at work for one command: builds them, and saves and shows each failure as it is found.
class Session : public Listener {
 public:
  // `flags` are those that the problem was loaded with; a failure's repro command repeats them.
  Session(const Problem& problem, Layer flags, bool json, Warnings& warnings);

  [[nodiscard]] const Cast& cast() const { return *cast_; }
  [[nodiscard]] const FailureStore& store() const { return store_; }
  [[nodiscard]] const Reproduction& reproduction() const { return reproduction_; }

  void on_progress(const Progress& progress) override;
  void on_failure(Failure& failure, Judge& judge) override;
  void on_disagreement(Failure& failure) override;

  // Shows the warnings so far once a search has run for a while: nobody should wait long to learn that it
  // proves little.
  void warn_early() { warns_early_ = true; }

  // Fills in where the failure is saved, and its repro command.
  void save(Failure& failure);

  // Prints the end of the report, and returns the exit status.
  enum class Summary { counts, none };
  int finish(Result result, Summary summary = Summary::counts);

  // Prints a paragraph for people, unless JSON is wanted.
  void show(const std::string& text);

 private:
  const Problem& problem_;
  Reproduction reproduction_;
  bool json_;
  Warnings& warnings_;
  FailureStore store_;
  StatusLine status_;
  std::optional<Cast> cast_;
  bool has_shown_ = false;
  bool warns_early_ = false;
  bool kept_disagreement_ = false;
};

}  // namespace stress
