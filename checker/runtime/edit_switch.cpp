// Linked into a C or C++ program that edit/switch.cpp has written. Its three arguments are those of
// why/workshop.cpp: pairs of a site and its variant; microseconds; and a file for a log.
#include <fcntl.h>
#include <sys/time.h>
#include <unistd.h>

#include <csignal>

#include "runtime/system_call.hpp"

namespace {

using stress::runtime::sys;

constexpr long kStepsInMicrosecond = 100;
constexpr int kMostChoices = 64;
constexpr long kMostStatements = 1 << 17;
constexpr long kMicrosecondsBetweenSamples = 4000;

struct Choice {
  long site;
  long variant;
};

Choice choices[kMostChoices];
int choice_count = 0;
long steps_left = __LONG_MAX__;
long log_file = -1;
bool is_sampled = false;
volatile long current = -1;
bool is_logged[kMostStatements];

long take_number(const char*& text) {
  long number = 0;
  for (; *text >= '0' && *text <= '9'; ++text) number = 10 * number + (*text - '0');
  if (*text != '\0') ++text;
  return number;
}

void log_statement(long statement) {
  char line[24];
  char* start = line + sizeof line;
  *--start = '\n';
  do {
    *--start = static_cast<char>('0' + statement % 10);
  } while ((statement /= 10) > 0);
  sys(SYS_write, log_file, start, line + sizeof line - start);
}

void start_sampling() {
  struct sigaction action {};
  action.sa_handler = [](int) {
    if (current >= 0) log_statement(current);
  };
  action.sa_flags = SA_RESTART;
  sigaction(SIGPROF, &action, nullptr);
  const itimerval period{{0, kMicrosecondsBetweenSamples}, {0, kMicrosecondsBetweenSamples}};
  sys(SYS_setitimer, ITIMER_PROF, &period, nullptr);
}

[[gnu::constructor(101)]] void choose(int argc, char** argv, char** /*environment*/) {
  if (argc != 4) return;
  for (const char* text = argv[1]; *text != '\0' && choice_count < kMostChoices;)
    choices[choice_count++] = {take_number(text), take_number(text)};
  const char* limit = argv[2];
  const long microseconds = take_number(limit);
  if (microseconds > 0) steps_left = microseconds * kStepsInMicrosecond;
  if (*argv[3] != '\0') log_file = sys(SYS_openat, AT_FDCWD, argv[3], O_WRONLY | O_CREAT | O_APPEND, 0600);
  is_sampled = log_file >= 0 && microseconds == 0;
  if (is_sampled) start_sampling();
}

}  // namespace

extern "C" {

long __stress_variant = 0;

long __stress_at(long site, long statement) {
  if (--steps_left < 0) _exit(1);  // which a rewind server catches
  current = statement;
  if (log_file >= 0 && !is_sampled && statement < kMostStatements && !is_logged[statement]) {
    is_logged[statement] = true;
    log_statement(statement);
  }
  for (int i = 0; i < choice_count; ++i) {
    if (choices[i].site == site) return __stress_variant = choices[i].variant;
  }
  return 0;
}

}  // extern "C"
