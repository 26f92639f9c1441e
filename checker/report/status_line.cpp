#include "report/status_line.hpp"

#include <cmath>

#include "os/terminal.hpp"
#include "report/visible.hpp"

namespace stress {
namespace {

constexpr auto kPlainLineInterval = std::chrono::seconds(5);
constexpr const char* kEraseLine = "\r\x1b[K";

}  // namespace

StatusLine::StatusLine()
    : live_(os::is_terminal(os::kStderr)), next_plain_line_(Clock::now() + kPlainLineInterval) {}

void StatusLine::show(const std::string& text) {
  if (live_) {
    // A line that wraps cannot be redrawn.
    os::print(os::kStderr, kEraseLine + visible(text).substr(0, os::terminal_width(os::kStderr) - 1));
    drawn_ = true;
  } else if (Clock::now() >= next_plain_line_) {
    os::print(os::kStderr, visible(text) + "\n");
    next_plain_line_ = Clock::now() + kPlainLineInterval;
  }
}

void StatusLine::show(const Progress& progress) {
  const auto& [cases, elapsed, budget] = progress;
  if (!live_ && elapsed < std::chrono::seconds(1)) return;  // a step that has just begun is not worth a line
  const double rate = static_cast<double>(cases) / seconds(elapsed);
  const bool has_end = budget.cases.has_value();
  std::string text =
      has_end ? fmt::format("{} of {}", format_count(cases), format_count(*budget.cases, budget.noun))
              : format_count(cases, budget.noun);
  text += fmt::format(", {} a second",
                      rate < 10 ? fmt::format("{:.1f}", rate) : format_count(std::llround(rate)));
  double left = budget.time ? seconds(*budget.time - elapsed) : INFINITY;
  if (has_end && cases > 0)
    left = std::min(left, static_cast<double>(*budget.cases - std::min(cases, *budget.cases)) / rate);
  if (left < 1e9)
    text +=
        fmt::format(", {} left", format_duration(std::chrono::seconds(std::llround(std::max(left, 1.0)))));
  show(text);
}

void StatusLine::clear() {
  next_plain_line_ = Clock::now() + kPlainLineInterval;
  if (std::exchange(drawn_, false)) os::print(os::kStderr, kEraseLine);
}

}  // namespace stress
