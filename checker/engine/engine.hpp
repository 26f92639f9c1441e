#pragma once

#include <functional>
#include <string>
#include <vector>

#include "compile/program.hpp"
#include "os/memory_file.hpp"
#include "os/process.hpp"
#include "runtime/tape.hpp"
#include "runtime/trace.hpp"

namespace stress {

struct Limits {
  Duration time{};  // CPU time
  Bytes memory = 0;
  Bytes stack = 0;
  Bytes output = 0;
};

enum class Ending {
  exited,
  signalled,
  out_of_time,
  idle,  // asleep or blocked for too long
  out_of_memory,
  too_much_output,
  unsupported,  // by the warm engine; nothing is known about the program
};

struct Run {
  Ending ending = Ending::exited;
  int code = 0;  // the exit code or the signal
  os::Usage usage;
  std::string errors;        // stderr, abridged; warm engines drop it unless asked
  bool fresh = false;        // an ordinary process, started for this run alone
  bool lost_thread = false;  // one died of an exception, which leaves the exit code at 0
  os::Usage skipped;         // the part of `usage` that came before the first read, if the run resumed there

  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && code == 0; }
};

// What a program is connected to, for all of its runs.
struct Wiring {
  os::MemoryFile* input = nullptr;
  os::MemoryFile* output = nullptr;
  Path folder;
  std::function<bool()> cancelled;   // asked during long runs; on true the run throws Cancelled
  std::function<void()> before_run;  // a case may be run more than once, and each run must start alike
  int tape = -1;
  Words reads;                          // files, relative to the working folder, that also hold the input
  Words writes;                         // likewise; the first that the program fills holds the output
  std::vector<os::MemoryFile*> shown;   // it is given their paths to read; what it does to them is undone
  bool keeps_errors = false;            // even on a warm engine, as its stderr is part of its verdict
  const std::uint64_t* turn = nullptr;  // numbers the case in hand, ascending, if runs may be queued
  Tape* draws = nullptr;                // a generator's, which a queued run takes along
  Trace* trace = nullptr;  // a traced build's, which a resumed run must find as it was at the first read
};

// Where the program runs: deep enough inside the wiring's folder that `reads` and `writes` stay inside too.
Path working_folder(const Wiring& wiring);

// Runs a program on the wiring's input, leaving what it printed in the wiring's output.
class Engine {
 public:
  virtual ~Engine() = default;
  virtual Run run(const Words& arguments, const Limits& limits) = 0;

  // Says that the run that the wiring is ready for will be asked for later, in the same turn. An engine may
  // then make all such runs at once, and says whether it did; only its speed shows.
  virtual void enqueue(const Words& /*arguments*/, const Limits& /*limits*/) {}
  virtual bool run_queued() { return false; }

  // Whether it is sure of that, for its last run.
  [[nodiscard]] virtual bool has_left_no_file() const { return false; }
};

// What every engine does before and after a run. `length` is that of what went to stdout.
void prepare_run(const Wiring& wiring);
void collect_output(const Wiring& wiring, std::size_t length);

// The command for one of a program's command lines, with a small fixed environment and, so far, no descriptor
// but the tape's.
os::Command make_command(const Program& program, const Words& line, const Words& arguments,
                         const Limits& limits, const Wiring& wiring);

}  // namespace stress
