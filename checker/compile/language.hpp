#pragma once

#include <optional>
#include <vector>

#include "compile/program.hpp"

namespace stress {

struct Language;

struct BuildRequest {
  Path source;
  bool tape = false;          // a generator: its random draws and its clocks should go through the tape
  bool count_blocks = false;  // C and C++ only; see runtime/trace.hpp
  bool trace = false;         // C, C++ and Python; likewise
  bool sanitize = false;      // check for undefined behaviour at run time, where the language can
  bool backwards = false;     // C++ only: a testlib validator that is to draw what it reads
  Words flags = {};           // for this one source, after the language's
  Path grader = {};           // the main program, which calls the source's functions; empty if there is none
  std::vector<Path> graded = {};  // all the solutions and the reference; a grader may name any of them
  std::vector<Path> include_folders = {};  // the user's libraries
  bool draft = false;                      // a helper: a slower program will do, if it is built sooner
  bool switches = false;  // it holds many edits, which its arguments choose (edit/switch.hpp)
  bool debug = false;     // for a debugger: unoptimized, with symbols and without a server
};

// One row of the language table. Configuration can change a row's fields.
struct Language {
  std::string name;
  Words extensions;
  Program (*build)(const Language&, const BuildRequest&) = nullptr;
  std::string compiler;
  std::string interpreter;
  Words flags;    // the user's, after our own
  Words compile;  // a command template; empty if the source needs neither a build nor a check
  Program run;    // what every program built from templates is like; its command is a template too
  // For a compiler that writes no makefile rule: the other files that it is about to read.
  std::vector<Path> (*imported_files)(const Language&, const BuildRequest&) = nullptr;
  std::optional<Duration> time_limit;
  std::optional<Bytes> memory_limit;
};

class Languages {
 public:
  Languages();

  // Throws a UsageError for an unknown name.
  Language& named(std::string_view name);
  // Gives these extensions to the language, which is added if it is new, and takes them from any other.
  void claim(const std::string& name, const Words& extensions);
  [[nodiscard]] const Language* of(const Path& source) const;
  std::vector<Language>& rows() { return rows_; }

  // Compiles a source file, or finds it in the cache. Any other executable file is run as it is.
  [[nodiscard]] Program build(const BuildRequest& request) const;

 private:
  std::vector<Language> rows_;
};

}  // namespace stress
