#include "sandbox.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>
#include <thread>

namespace stress::test {
namespace {

namespace fs = std::filesystem;

constexpr auto kPatience = std::chrono::minutes(4);

constexpr const char* kGenerator = R"(#include <stdio.h>
#include <stdlib.h>
int main(int argc, char** argv) {
  srand(atoi(argv[1]));
  int n = 1 + rand() % 8;
  printf("%d\n", n);
  for (int i = 1; i <= n; i++) printf("%d%c", rand() % 100, i < n ? ' ' : '\n');
}
)";

Path make_unique_folder(const Path& parent) {
  fs::create_directories(parent);
  std::string name = parent / "stress-test-XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) throw std::system_error(errno, std::generic_category(), name);
  return fs::canonical(name);
}

std::string read_file(const Path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

std::vector<char*> pointers_to(const Words& words) {
  std::vector<char*> pointers;
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

testing::AssertionResult judged(bool as_expected, const Reply& reply) {
  return testing::AssertionResult(as_expected) << reply;
}

}  // namespace

nlohmann::json Reply::json() const {
  if (!nlohmann::json::accept(out)) throw std::runtime_error("no JSON: " + testing::PrintToString(*this));
  return nlohmann::json::parse(out);
}

std::string Reply::at(const std::string& pointer) const {
  const nlohmann::json document = json();
  const nlohmann::json::json_pointer place(pointer);
  if (!document.contains(place)) throw std::runtime_error("no " + pointer + " in " + out);
  const nlohmann::json& value = document.at(place);
  return value.is_string() ? value.get<std::string>() : value.dump();
}

std::ostream& operator<<(std::ostream& stream, const Reply& reply) {
  return stream << "exit status " << reply.status << "\nstdout:\n" << reply.out << "\nstderr:\n" << reply.err;
}

testing::AssertionResult passed(const Reply& reply) {
  return judged(reply.status == 0 && reply.at("/verdict") == "pass", reply);
}

testing::AssertionResult failed_with(const Reply& reply, const std::string& verdict) {
  return judged(
      reply.status == 1 && reply.at("/verdict") == verdict && reply.at("/failure/blame") == "solution",
      reply);
}

testing::AssertionResult suspected(const Reply& reply, const std::string& verdict) {
  return judged(
      reply.status == 3 && reply.at("/verdict") == "undecided" && reply.at("/failure/suspected") == verdict,
      reply);
}

testing::AssertionResult blamed(const Reply& reply, const std::string& culprit) {
  return judged(reply.status == 2 && reply.at("/verdict") == "error" && reply.at("/failure/blame") == culprit,
                reply);
}

testing::AssertionResult refused(const Reply& reply, const Words& parts) {
  const auto is_said = [&](const std::string& part) { return reply.err.find(part) != std::string::npos; };
  return judged(reply.status == 2 && std::all_of(parts.begin(), parts.end(), is_said), reply);
}

Job::Job(const Words& command, const Words& environment, const Path& folder, Path log)
    : log_(std::move(log)) {
  fs::create_directories(log_);
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_addopen(&actions, 0, "/dev/null", O_RDONLY, 0);
  ::posix_spawn_file_actions_addopen(&actions, 1, (log_ / "out").c_str(), O_WRONLY | O_CREAT, 0600);
  ::posix_spawn_file_actions_addopen(&actions, 2, (log_ / "err").c_str(), O_WRONLY | O_CREAT, 0600);
  ::posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());

  // A shell starts background commands with SIGINT ignored, and the tests may be one.
  posix_spawnattr_t attributes;
  sigset_t all_signals;
  ::sigfillset(&all_signals);
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setsigdefault(&attributes, &all_signals);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETPGROUP);

  const int error = ::posix_spawn(&pid_, command.front().c_str(), &actions, &attributes,
                                  pointers_to(command).data(), pointers_to(environment).data());
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), command.front());
}

Job::~Job() {
  if (pid_ == 0) return;
  ::kill(-pid_, SIGKILL);
  ::waitpid(pid_, nullptr, 0);
}

void Job::signal(int number) const {
  if (pid_ != 0) ::kill(pid_, number);
}

Reply Job::wait() {
  int status = 0;
  if (!eventually([&] { return ::waitpid(pid_, &status, WNOHANG) == pid_; })) {
    throw std::runtime_error("the command hangs; its stderr:\n" + read_file(log_ / "err"));
  }
  pid_ = 0;
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(log_ / "out"),
          read_file(log_ / "err")};
}

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + kPatience;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return true;
}

bool is_alive(pid_t pid) {
  std::error_code gone;  // a zombie has no executable either
  return !fs::read_symlink(Path("/proc") / std::to_string(pid) / "exe", gone).empty();
}

std::string summing(const std::string& twist) {
  return R"(#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
int main(void) {
  int n = 0, sum = 0;
  if (scanf("%d", &n) != 1) return 3;
  for (int x; scanf("%d", &x) == 1;) sum += x;
)" + twist +
         R"(
  printf("%d\n", sum);
}
)";
}

// The folder lies outside the repository, which is a workspace that stress would find by walking up.
Sandbox::Sandbox()
    : root_(make_unique_folder(fs::temp_directory_path())),
      cache_(make_unique_folder(STRESS_CACHES)),
      current_(path()) {
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string variable = *entry;
    const std::size_t equals = variable.find('=');
    set_variable(variable.substr(0, equals), variable.substr(equals + 1));
  }
  set_variable("XDG_CACHE_HOME", cache_);
  set_variable("XDG_CONFIG_HOME", path("../config"));
  set_variable("STRESS_SEED", "1");
  // Each pass would cost two more builds; the tests of those remove this file. On a loaded machine, the usual
  // budget could stop shrinking short of a minimum.
  write(kQuickSettings, "no_guided = true\nno_sanitize = true\nshrink_budget = '1m'\n");
  write("sol.c", summing());
  write("brute.c", summing() + "// the reference\n");
  write("gen.c", kGenerator);
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
  fs::remove_all(cache_, ignored);
}

Path Sandbox::binary() { return STRESS_BINARY; }
Path Sandbox::repository() { return STRESS_REPOSITORY; }
Path Sandbox::lasting_cache() { return Path(STRESS_CACHES) / "lasting"; }

Path Sandbox::path(const Path& name) const { return (root_ / "work" / name).lexically_normal(); }
bool Sandbox::exists(const Path& name) const { return fs::exists(path(name)); }
std::string Sandbox::read(const Path& name) const { return read_file(path(name)); }
void Sandbox::remove(const Path& name) const { fs::remove_all(path(name)); }

void Sandbox::write(const Path& name, const std::string& text) const {
  fs::create_directories(path(name).parent_path());
  std::ofstream file(path(name), std::ios::binary);
  if (!(file << text << std::flush)) throw std::runtime_error("cannot write " + name.string());
}

void Sandbox::write_executable(const Path& name, const std::string& text) const {
  write(name, text);
  fs::permissions(path(name), fs::perms::owner_exec, fs::perm_options::add);
}

void Sandbox::program(const Path& name, const std::string& text) const {
  for (const char* extension : {".c", ".cpp", ".py", ".java"})
    remove(Path(name).replace_extension(extension));
  write(name, text);
}

void Sandbox::make_workspace(const std::string& problem) const {
  for (const auto& [file, folder] :
       {std::pair{"sol.c", "solutions"}, std::pair{"brute.c", "brute"}, std::pair{"gen.c", "generators"}}) {
    write(Path(folder) / (problem + ".c"), read(file));
    remove(file);
  }
}

void Sandbox::set_variable(const std::string& name, const std::string& value) { variables_[name] = value; }
void Sandbox::enter(const Path& folder) { current_ = path(folder); }

Job Sandbox::launch(const Words& command) {
  Words environment;
  for (const auto& [name, value] : variables_) environment.push_back(name + "=" + value);
  return {command, environment, current_, root_ / "logs" / std::to_string(++jobs_)};
}

Job Sandbox::start(const Words& arguments) {
  Words command{binary()};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return launch(command);
}

Reply Sandbox::stress(const Words& arguments) { return start(arguments).wait(); }
Reply Sandbox::shell(const std::string& command) { return launch({"/bin/sh", "-c", command}).wait(); }

Reply Sandbox::run(const Words& flags) {
  const auto is_budget = [](const std::string& flag) {
    return flag == "--iters" || flag == "--duration" || flag == "--exhaustive";
  };
  Words arguments{"run", "--json"};
  if (std::none_of(flags.begin(), flags.end(), is_budget)) arguments.push_back("--iters=200");
  arguments.insert(arguments.end(), flags.begin(), flags.end());
  return stress(arguments);
}

}  // namespace stress::test
