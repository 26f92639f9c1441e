#include "compile/languages/cargo.hpp"

#include <mutex>
#include <nlohmann/json.hpp>
#include <set>

#include "compile/native/native_compiler.hpp"
#include "compile/tool.hpp"
#include "os/environment.hpp"
#include "os/folder_lock.hpp"

namespace stress {
namespace {

using CargoJson = nlohmann::ordered_json;

// Cargo writes JSON on stdout, an object a line, and text for people on stderr.
struct CargoOutput {
  bool succeeded;
  std::vector<CargoJson> objects = {};
  std::string messages = {};
};

// Cargo looks for its configuration from the folder in which it starts.
CargoOutput run_cargo(const Path& manifest, const Words& command) {
  const os::Captured result = try_tool(in_folder(manifest.parent_path(), command));
  CargoOutput output{result.succeeded};
  for (const std::string_view line : lines_of(result.output)) {
    if (auto object = CargoJson::parse(line, nullptr, false); object.is_object()) {
      output.objects.push_back(std::move(object));
    } else if (!trim(line).starts_with("Compiling ")) {
      output.messages.append(line).push_back('\n');
    }
  }
  return output;
}

Path cargo_home() {
  const std::string chosen = os::environment_variable("CARGO_HOME");
  return chosen.empty() ? Path(os::environment_variable("HOME")) / ".cargo" : fs::absolute(chosen);
}

// Where Cargo builds, for all programs of a workspace. Cargo goes by files' times, so it would miss an older
// file that takes a newer one's place; this notes their contents too.
class TargetFolder {
 public:
  TargetFolder(Path workspace, const std::string& toolchain)
      : workspace_(std::move(workspace)),
        folder_(
            cache::obtain(Digest().add("Cargo's folder for", workspace_.string()).add("built by", toolchain),
                          prepare)
                .folder) {
    if (is_stale()) {
      fs::remove_all(path());
      os::replace_file(folder_ / kLedger, "{}");
    }
    os::make_folders(path());
    use_ = os::use_folder(path());
    note_contents();  // this build may be cut short
  }

  [[nodiscard]] Path path() const { return folder_ / "target"; }

  // Cargo's own ways to give every crate a flag would replace the project's flags, or be replaced by them.
  [[nodiscard]] Path rustc_wrapper() const { return folder_ / kWrapper; }

  // Even a build that fails may have compiled some crates.
  void note_contents() const {
    CargoJson known = ledger();
    for (const Path& file : files_compiled()) known[file.string()] = 0;
    for (const auto& [file, contents] : known.items()) contents = hash_of(file);
    os::replace_file(folder_ / kLedger, known.dump());
  }

 private:
  static constexpr const char* kLedger = "contents.json";
  static constexpr const char* kWrapper = "rustc-for-a-judge";

  static std::vector<Path> prepare(const Path& folder) {
    os::write_file(folder / kLedger, "{}");
    os::write_file(folder / kWrapper, "#!/bin/sh\nexec \"$@\" --cfg ONLINE_JUDGE\n");
    fs::permissions(folder / kWrapper, fs::perms::owner_exec, fs::perm_options::add);
    return {};
  }

  static std::uint64_t hash_of(const Path& file) { return hash(os::try_read_file(file).value_or("")); }

  [[nodiscard]] CargoJson ledger() const { return CargoJson::parse(os::read_file(folder_ / kLedger)); }

  // The user's own, by the makefile rules that rustc and Cargo leave.
  [[nodiscard]] std::set<Path> files_compiled() const {
    std::set<Path> files;
    const Words foreign{path(), cargo_home() / "registry", cargo_home() / "git"};
    std::error_code gone;
    for (fs::recursive_directory_iterator rule(path(), gone), end; rule != end; rule.increment(gone)) {
      if (rule->path().extension() != ".d") continue;
      for (const Path& file : parse_dependencies(os::try_read_file(*rule).value_or(""))) {
        const auto holds_it = [&](const std::string& folder) { return file.native().starts_with(folder); };
        if (std::ranges::none_of(foreign, holds_it)) files.insert(workspace_ / file);
      }
    }
    return files;
  }

  [[nodiscard]] bool is_stale() const {
    const auto noted = fs::last_write_time(folder_ / kLedger);
    const CargoJson known = ledger();
    // A file that was never noted is from a build that was cut short, or from one that is still going on.
    const bool is_idle = static_cast<bool>(os::claim_folder(path()));
    return std::ranges::any_of(files_compiled(), [&](const Path& file) {
      if (!known.contains(file.string())) return is_idle;
      std::error_code absent;
      return known.at(file.string()) != hash_of(file) && fs::last_write_time(file, absent) <= noted &&
             !absent;
    });
  }

  Path workspace_;
  Path folder_;
  os::Fd use_;
};

// The manifest names the edition, and rustc refuses a second one.
Words without_edition(const Words& flags) {
  Words kept;
  for (std::size_t i = 0; i < flags.size(); ++i) {
    if (flags[i] == "--edition") {
      ++i;
    } else if (!flags[i].starts_with("--edition=")) {
      kept.push_back(flags[i]);
    }
  }
  return kept;
}

}  // namespace

CargoProject::CargoProject(const Path& source) {
  const auto manifest = find_above(source, "Cargo.toml");
  if (!manifest) return;
  cargo_ = os::find_on_path("cargo").value_or("");
  why_not_built_ = "cargo was not found; install it\n";
  if (!cargo_.empty()) find_target(source, *manifest);
  why_not_built_ = has_target()
                       ? ""
                       : fmt::format("{} was built without {} and its dependencies: {}", source.string(),
                                     os::shortest(*manifest).string(), why_not_built_);
}

void CargoProject::find_target(const Path& source, const Path& nearest_manifest) {
  const CargoOutput metadata =
      run_cargo(nearest_manifest, {cargo_, "metadata", "--no-deps", "--format-version=1", "--color=never"});
  if (!metadata.succeeded || metadata.objects.empty()) {
    why_not_built_ = "Cargo cannot read the project:\n" + metadata.messages;
    return;
  }
  why_not_built_ = "it is no target of Cargo's; move it to src/bin/, or give it a [[bin]] table\n";
  workspace_ = metadata.objects.back().at("workspace_root").get<std::string>();
  for (const auto& package : metadata.objects.back().at("packages")) {
    for (const auto& target : package.at("targets")) {
      const std::string kind = target.at("kind").at(0);
      std::error_code absent;
      const bool is_ours = fs::equivalent(target.at("src_path").get<std::string>(), source, absent);
      if (!is_ours || (kind != "bin" && kind != "example")) continue;
      manifest_ = package.at("manifest_path").get<std::string>();
      target_ = fmt::format("--{}={}", kind, target.at("name").get<std::string>());
    }
  }
}

Program CargoProject::build(const Language& language, const BuildRequest& request) const {
  const Tool rustc =
      tool_at(find_tool(language.compiler, language, "compiler").path, manifest_.parent_path());
  const Digest key =
      build_key(rustc, language, request).add(manifest_.string(), target_).add("by", cargo_.string());
  const cache::Entry entry = cache::obtain(
      key, [&](const Path& folder) { return compile(language, rustc, request.source, folder); });
  Program program{.command = {entry.folder / "program"}};
  note_inputs(program, existing(entry.inputs));
  return program;
}

std::vector<Path> CargoProject::compile(const Language& language, const Tool& rustc, const Path& source,
                                        const Path& folder) const {
  static std::mutex one_build;  // Cargo would wait for its lock in any case
  const std::scoped_lock lock(one_build);
  const TargetFolder built(workspace_, rustc.identity);
  Words command{"env",           "RUSTC_WRAPPER=" + built.rustc_wrapper().string(),
                cargo_,          "rustc",
                "--release",     target_,
                "--target-dir",  built.path(),
                "--color=never", "--message-format=json-render-diagnostics"};
  if (language.compiler != "rustc")
    append(command, {"--config", "build.rustc=" + CargoJson(fs::absolute(rustc.path).string()).dump()});
  command.emplace_back("--");
  append(command, without_edition(language.flags));
  const CargoOutput output = run_cargo(manifest_, command);
  built.note_contents();
  if (!output.succeeded && contains(output.messages, "error: could not compile"))
    throw CompileError(output.messages);

  std::vector inputs{source};
  const auto note = [&](const Path& file) {
    std::error_code absent;
    const bool is_listed = has(inputs, file) || fs::equivalent(file, source, absent);
    const bool is_made = file.native().starts_with(built.path().native());
    if (!is_listed && !is_made && !fs::is_directory(file, absent)) inputs.push_back(file);
  };
  Path executable;
  for (const CargoJson& artifact : output.objects) {
    if (artifact.value("reason", "") != "compiler-artifact") continue;
    if (contains(artifact.value("package_id", ""), "path+file:")) note(artifact.value("manifest_path", ""));
    if (artifact.at("executable").is_string()) executable = artifact.at("executable").get<std::string>();
  }
  if (!output.succeeded || executable.empty()) {
    throw UsageError("Cargo cannot build {}; mend what it reports:\n{}", os::shortest(manifest_).string(),
                     abridge(trim(output.messages), 2048));
  }
  fs::copy_file(executable, folder / "program");
  for (const Path& file : parse_dependencies(os::read_file(executable.string() + ".d"))) note(file);
  for (const Path& file : configuration_files()) note(file);
  return inputs;
}

// Those that do not exist yet count too.
std::vector<Path> CargoProject::configuration_files() const {
  std::vector files{workspace_ / "Cargo.toml",
                    workspace_ / "Cargo.lock",
                    manifest_.parent_path() / "build.rs",
                    manifest_.parent_path() / "src/lib.rs",
                    cargo_home() / "config.toml",
                    cargo_home() / "config"};
  for (Path folder = manifest_; folder.has_relative_path();) {
    folder = folder.parent_path();
    for (const char* name : {".cargo/config.toml", ".cargo/config", "rust-toolchain.toml", "rust-toolchain"})
      files.push_back(folder / name);
  }
  return files;
}

}  // namespace stress
