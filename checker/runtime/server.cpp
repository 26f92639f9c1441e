#include "runtime/server.hpp"

#include "runtime/system_call.hpp"

// std::locale::classic(), if the program has libstdc++'s streams.
[[gnu::weak]] extern const void* classic_locale() asm("_ZNSt6locale7classicEv");

namespace stress::runtime {
namespace {

// What follows `prefix` in `text`, or null.
const char* after(const char* prefix, const char* text) {
  while (*prefix != '\0') {
    if (*prefix++ != *text++) return nullptr;
  }
  return text;
}

// Removes the variable as well, so that the program and its children never see it.
const char* take_engine_name(char** environment) {
  for (; *environment != nullptr; ++environment) {
    const char* value = after(protocol::kEngineVariable, *environment);
    if (value == nullptr || *value != '=') continue;
    for (; *environment != nullptr; ++environment) environment[0] = environment[1];
    return value + 1;
  }
  return "";
}

void wake(int /*argc*/, char** argv, char** environment) {
  const char* engine = take_engine_name(environment);
  if (after("fork", engine) != nullptr) serve_by_forking(argv, {});
  if (after("resume", engine) != nullptr) serve_by_resuming();
#if defined(__x86_64__)
  if (after("rewind", engine) == nullptr) return;
  if (classic_locale != nullptr)
    classic_locale();  // every run would build it alike, at the cost of a small case
  serve_by_rewinding(argv);
#endif
}

[[gnu::used, gnu::section(".preinit_array")]] void (*hook)(int, char**, char**) = wake;

}  // namespace

void receive(Request& request) {
  if (sys(SYS_read, protocol::kRequestFd, &request, sizeof request) <= 0) exit_process(0);
}

void pass_arguments(Request& request, char** argv) {
  char* word = request.arguments;
  while (*++argv != nullptr) {
    *argv = word;
    while (*word++ != '\0') {
    }
  }
}

void reply(const protocol::Reply& reply) { sys(SYS_write, protocol::kReplyFd, &reply, sizeof reply); }

std::int64_t cpu_microseconds(const rusage& usage) {
  return (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1'000'000 + usage.ru_utime.tv_usec +
         usage.ru_stime.tv_usec;
}

}  // namespace stress::runtime
