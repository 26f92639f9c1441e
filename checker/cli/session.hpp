#pragma once

#include "cli/command.hpp"
#include "report/event_stream.hpp"
#include "report/status_line.hpp"
#include "search/search.hpp"

namespace stress {

// Wires a problem's programs, a search and the terminal together for one command.
class Session final : private Listener {
 public:
  struct Options {
    Needs needs;
    Handling handling;
    // Shows the warnings so far once a search has run for a while: nobody should wait long to learn that it
    // proves little.
    bool warns_early = false;
    std::function<bool(const Failure&)> shows;  // all, if it is empty
    bool events = false;
    bool offers_why = false;    // after a counterexample
    std::function<void()> vet;  // may refuse the problem, once its files are told and before any is built
  };

  // `flags` are those that the problem was loaded with.
  Session(const Problem& problem, const Layer& flags, bool json, Warnings& warnings, const Options& options);

  [[nodiscard]] const Programs& programs() const { return programs_; }
  [[nodiscard]] const FailureStore& store() const { return handler_.store(); }
  [[nodiscard]] const Reproduction& reproduction() const { return handler_.reproduction(); }
  Search& search() { return search_; }
  Listener& listener();  // the terminal, or the events

  // Prints the end of the report, and returns the exit status.
  enum class Summary { counts, none };
  int finish(Result result, Summary summary = Summary::counts);

  // Prints a paragraph for people, unless JSON is wanted.
  void show(const std::string& text);

 private:
  const Problem& announced(const Problem& problem);

  void on_files(const Problem& /*problem*/) override { status_.show("building"); }
  void on_building(const Words& files) override { status_.show("building " + join(files, ", ")); }
  void on_phase(const std::string& text) override { status_.show(text); }
  void on_progress(const Progress& progress) override;
  void on_shrinking(const ShrinkProgress& progress) override;
  void on_failure(const Failure& failure) override;
  void on_diagnosis(const std::string& diagnosis) override;

  const Problem& problem_;
  bool json_;
  Inputs inputs_;
  Options options_;
  Warnings& warnings_;
  StatusLine status_;
  EventStream events_{warnings_};
  Programs programs_;
  FailureHandler handler_;
  Search search_;
  bool has_shown_ = false;
  bool has_finished_ = false;  // a search that goes on after that has no end to count toward
  bool is_hushed_ = false;     // about the latest failure
};

}  // namespace stress
