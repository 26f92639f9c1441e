#include "compile/cargo.hpp"

#include <mutex>
#include <nlohmann/json.hpp>

#include "compile/native_compiler.hpp"
#include "compile/tool.hpp"
#include "os/environment.hpp"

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

// Where Cargo builds, for all programs of a workspace. Cargo goes by files' times, so it would miss an older
// file that takes a newer one's place; this notes their contents too.
class TargetFolder {
 public:
  explicit TargetFolder(const Path& workspace)
      : folder_(cache::obtain(Digest().add("Cargo's folder for", workspace.string()), [](const Path& folder) {
                  os::write_file(folder / kLedger, "{}");
                  return std::vector<Path>();
                }).folder) {}

  [[nodiscard]] Path path() const { return folder_ / "target"; }

  void forget_if_stale() const {
    const auto noted = fs::last_write_time(folder_ / kLedger);
    const CargoJson known = ledger();
    for (const auto& [file, contents] : known.items()) {
      std::error_code absent;
      if (contents == hash_of(file) || fs::last_write_time(file, absent) > noted || absent) continue;
      fs::remove_all(path());
      return os::replace_file(folder_ / kLedger, "{}");
    }
  }

  void note(const std::vector<Path>& inputs) const {
    CargoJson known = ledger();
    for (const Path& file : inputs) known[file.string()] = hash_of(file);
    os::replace_file(folder_ / kLedger, known.dump());
  }

 private:
  static constexpr const char* kLedger = "contents.json";

  static std::uint64_t hash_of(const Path& file) { return hash(os::try_read_file(file).value_or("")); }

  [[nodiscard]] CargoJson ledger() const { return CargoJson::parse(os::read_file(folder_ / kLedger)); }

  Path folder_;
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
  const Digest key = build_key(find_tool(language.compiler, language, "compiler"), language, request)
                         .add(tool_at(cargo_).identity, target_)
                         .add(manifest_.string(), os::environment_variable("RUSTFLAGS"));
  const cache::Entry entry =
      cache::obtain(key, [&](const Path& folder) { return compile(language, request.source, folder); });
  Program program{.command = {entry.folder / "program"}};
  note_inputs(program, existing(entry.inputs));
  return program;
}

std::vector<Path> CargoProject::compile(const Language& language, const Path& source,
                                        const Path& folder) const {
  static std::mutex one_build;  // Cargo would wait for its lock in any case
  const std::scoped_lock lock(one_build);
  const TargetFolder built(workspace_);
  built.forget_if_stale();
  Words command{cargo_,         "rustc",      "--release",     target_,
                "--target-dir", built.path(), "--color=never", "--message-format=json-render-diagnostics"};
  if (language.compiler != "rustc") {
    const CargoJson rustc = fs::absolute(find_tool(language.compiler, language, "compiler").path).string();
    append(command, {"--config", "build.rustc=" + rustc.dump()});
  }
  append(command, {"--", "--cfg", "ONLINE_JUDGE"});
  append(command, without_edition(language.flags));
  const CargoOutput output = run_cargo(manifest_, command);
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
  built.note(inputs);
  for (const Path& file : configuration_files()) note(file);
  return inputs;
}

// Those that do not exist yet count too.
std::vector<Path> CargoProject::configuration_files() const {
  std::vector files{workspace_ / "Cargo.toml", workspace_ / "Cargo.lock",
                    manifest_.parent_path() / "build.rs", manifest_.parent_path() / "src/lib.rs"};
  for (Path folder = manifest_; folder.has_relative_path();) {
    folder = folder.parent_path();
    for (const char* name : {".cargo/config.toml", ".cargo/config", "rust-toolchain.toml", "rust-toolchain"})
      files.push_back(folder / name);
  }
  return files;
}

}  // namespace stress
