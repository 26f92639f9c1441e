#pragma once

#include "search/pool.hpp"

namespace stress {

// Says on stderr what is going on: one line redrawn on a terminal, a plain line now and then elsewhere.
class StatusLine {
 public:
  StatusLine();
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;
  ~StatusLine() { clear(); }

  void show(const std::string& text);
  void show(const Progress& progress);

  // Call before printing anything else.
  void clear();

 private:
  bool live_;
  bool drawn_ = false;
  Clock::time_point next_plain_line_;
};

}  // namespace stress
