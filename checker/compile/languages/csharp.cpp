#include <cstring>

#include "compile/builders.hpp"
#include "compile/tool.hpp"
#include "os/environment.hpp"

namespace stress {
namespace {

constexpr Bytes kDotnetOverhead = 128 * kMegabyte;

// The folder's entry with the highest version for a name; empty if there is none.
Path newest_in(const Path& folder) {
  const std::vector<Path> entries = os::entries_of(folder);
  const auto newest = std::max_element(entries.begin(), entries.end(), [](const Path& a, const Path& b) {
    return ::strverscmp(a.c_str(), b.c_str()) < 0;
  });
  return newest == entries.end() ? Path() : *newest;
}

// `dotnet build` wants a project and takes seconds, so the SDK's compiler is called directly.
struct DotnetSdk {
  Path compiler;
  Path runtime;  // its libraries serve to compile against, too
};

std::optional<DotnetSdk> sdk_of(const Path& dotnet) {
  const Path root = fs::canonical(dotnet).parent_path();
  const DotnetSdk sdk{newest_in(root / "sdk") / "Roslyn/bincore/csc.dll",
                      newest_in(root / "shared/Microsoft.NETCore.App")};
  return sdk.compiler.is_absolute() && fs::exists(sdk.compiler) && !sdk.runtime.empty() ? std::optional(sdk)
                                                                                        : std::nullopt;
}

// What a project of `dotnet new console` would supply.
Path project_files(const DotnetSdk& sdk) {
  const Digest key =
      Digest().add("a project for", sdk.runtime.string()).add("by", cache::runtime_folder().string());
  const auto write = [&](const Path& folder) {
    std::string references;
    for (const Path& file : os::entries_of(sdk.runtime)) {
      const std::string name = file.filename();
      if (name.ends_with(".dll") && (name.starts_with("System") || name.starts_with("Microsoft.CSharp")))
        references += fmt::format("-r:\"{}\"\n", file.string());
    }
    os::write_file(folder / "references", references);
    std::string usings;
    for (const char* name : {"", ".Collections.Generic", ".IO", ".Linq", ".Threading", ".Threading.Tasks"})
      usings += fmt::format("global using global::System{};\n", name);
    os::write_file(folder / "usings.cs", usings);
    os::write_file(folder / "runtime.json",
                   fmt::format(R"({{"runtimeOptions": {{"framework": {{"name": "Microsoft.NETCore.App", )"
                               R"("version": "{}"}}}}}})",
                               sdk.runtime.filename().string()));
    return std::vector<Path>();
  };
  return cache::obtain(key, write).folder;
}

// Without the second, .NET will not start where ICU is missing. The third lets it start under a limit on the
// size of files, which otherwise counts the memory that it maps for code.
const Words kDotnetEnvironment{"DOTNET_EnableDiagnostics=0", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1",
                               "DOTNET_EnableWriteXorExecute=0"};

void use_dotnet(Language& csharp, const DotnetSdk& sdk) {
  const Path project = project_files(sdk);
  csharp.compile = {"env"};
  append(csharp.compile, kDotnetEnvironment);
  append(csharp.compile, {"{compiler}", sdk.compiler, "-nologo", "-noconfig", "-optimize+", "-unsafe+",
                          "-define:ONLINE_JUDGE", "@" + (project / "references").string(), "{flags}",
                          "-out:{program}.dll", project / "usings.cs", "{copy}"});
  csharp.run.command = {"{compiler}", "exec", "--runtimeconfig", project / "runtime.json", "{program}.dll"};
  csharp.run.environment = kDotnetEnvironment;
  // Left alone, the collector lets garbage grow with the processor's cache, which may exceed the limit.
  csharp.run.environment.emplace_back("DOTNET_GCgen0size=1000000");
}

void use_mono(Language& csharp) {
  csharp.compile = shell_split(
      "{compiler} -optimize+ -unsafe+ -define:ONLINE_JUDGE -r:System.Numerics.dll "
      "{flags} -out:{program}.exe {copy}");
  csharp.run.command = {"{interpreter}", "{program}.exe"};
  if (csharp.interpreter.empty()) csharp.interpreter = "mono";
}

}  // namespace

// The row itself has no templates, so that a user's `run` replaces the whole of this.
Program build_csharp(const Language& language, const BuildRequest& request) {
  Language csharp = language;
  csharp.run = {.start_up = std::chrono::milliseconds(50),
                .memory_overhead = kDotnetOverhead,
                .out_of_memory = "OutOfMemoryException"};
  const auto chosen = os::find_on_path(language.compiler.empty() ? "dotnet" : language.compiler);
  if (const auto sdk = chosen ? sdk_of(*chosen) : std::nullopt) {
    csharp.compiler = *chosen;
    use_dotnet(csharp, *sdk);
  } else if (language.compiler.empty() && !os::find_on_path("mcs")) {
    throw UsageError(
        "there is no C# compiler; install the .NET SDK (dotnet) or Mono (mcs), or set `compiler` under "
        "[language.csharp] in problem.toml");
  } else {
    if (csharp.compiler.empty()) csharp.compiler = "mcs";
    use_mono(csharp);
  }
  return build_from_templates(csharp, request);
}

}  // namespace stress
