#include "compile/java/java_compile.hpp"

#include "compile/java/java_library.hpp"
#include "compile/java/javac.hpp"
#include "compile/lexer.hpp"
#include "os/temp_folder.hpp"

namespace stress {
namespace {

// Otherwise the grader would find its class in a file nearby, and every solution would be that one.
void check_that_grader_calls(const JavaLibrary::Sources& program) {
  const auto& [source, solution] = program.front();
  const auto& [grader, main] = program.back();
  const std::vector<Token> tokens = tokenize(main.text);
  for (const JavaType& type : solution.types) {
    if (has(tokens, std::string_view(type.name))) return;
  }
  throw CompileError(fmt::format("{} uses no class of {}; give the class the name that the grader calls\n",
                                 grader.string(), source.string()));
}

// Or it would find one of its classes in another solution.
void check_that_none_is_borrowed(const JavaLibrary::Sources& program, const std::vector<Path>& graded) {
  const auto& [source, solution] = program.front();
  const auto& [grader, main] = program.back();
  const std::vector<Token> tokens = tokenize(main.text);
  for (const Path& other : graded) {
    if (other.extension() != source.extension()) continue;
    const JavaSource java = read_java(os::read_text(other));
    for (const JavaType& type : java.types) {
      const auto defines_it = [&](const JavaSource& file) {
        return std::ranges::count(file.types, type.name, &JavaType::name) > 0;
      };
      if (has(tokens, std::string_view(type.name)) && !defines_it(solution) && !defines_it(main)) {
        throw CompileError(fmt::format("{} uses the class {}, which {} has and {} lacks\n", grader.string(),
                                       type.name, other.string(), source.string()));
      }
    }
  }
}

class JavaCompilation {
 public:
  JavaCompilation(const Tool& javac, const Language& language, const BuildRequest& request,
                  const Path& folder)
      : command_(javac_command(javac, folder)), flags_(language.flags), graded_(request.graded) {
    append(command_, flags_);
    command_.emplace_back("-verbose");
    add_to_program(request.source);
    if (!request.grader.empty()) {
      add_to_program(request.grader);
      check_that_grader_calls(program_);
    }
    os::write_file(folder / "main-class", program_.back().second.main_class);
  }

  // A file that is whole is compiled alone, as by a judge: an old List.java beside it must not hide the
  // JDK's.
  std::vector<Path> run() {
    std::vector<Path> places;
    if (!try_javac({})) {
      if (program_.size() > 1) check_that_none_is_borrowed(program_, graded_);
      const Path staged = copies_.path() / "library";
      const JavaLibrary library(program_, staged);
      origins_.insert(library.origins().begin(), library.origins().end());
      Words path = source_path_in(flags_);
      path.push_back(staged);
      if (library.origins().empty() || !try_javac({"-sourcepath", join(path, ":")}))
        throw CompileError(messages());
      places = library.usual_places();
    }
    std::vector<Path> inputs = files_read();
    for (const Path& place : places) {
      if (std::error_code absent; !fs::exists(place, absent)) inputs.push_back(place);
    }
    return inputs;
  }

 private:
  // javac gets a copy, under the name that it wants.
  void add_to_program(const Path& file) {
    const JavaSource java = read_java(os::read_text(file), file.stem());
    const Path copy = copies_.path() / std::to_string(program_.size()) / java.file_name;
    os::make_folders(copy.parent_path());
    os::write_file(copy, java.text);
    command_.push_back(copy);
    origins_[copy] = file;
    program_.emplace_back(file, java);
  }

  bool try_javac(const Words& options) {
    Words command = command_;
    append(command, options);
    const os::Captured result = try_tool(command);
    output_ = read_javac_output(result.output);
    return result.succeeded;
  }

  [[nodiscard]] std::string messages() const {
    std::string text = output_.messages;
    for (const auto& [copy, file] : origins_) text = replace_all(text, copy.string(), file.string());
    return text;
  }

  [[nodiscard]] std::vector<Path> files_read() const {
    std::vector<Path> inputs;
    const auto note = [&](const Path& file) {
      if (!has(inputs, file)) inputs.push_back(file);
    };
    for (const auto& [file, java] : program_) note(file);
    for (Path file : output_.loaded) {
      if (file.filename() == "ct.sym") continue;  // JDK 8's own classes
      note(origins_.contains(file) ? origins_.at(file) : file);
      // Of a class and its source, javac takes the newer.
      if (file.extension() == ".class") note(file.replace_extension(".java"));
    }
    return existing(inputs);
  }

  os::TempFolder copies_{cache::scratch_root()};
  Words command_;
  Words flags_;
  std::vector<Path> graded_;
  JavaLibrary::Sources program_;
  std::map<Path, Path> origins_;  // of the copies
  JavacOutput output_;
};

}  // namespace

Words javac_command(const Tool& javac, const Path& folder) {
  return {javac.path,
          "-J-XX:+UseSerialGC",
          "-J-XX:TieredStopAtLevel=1",
          "-encoding",
          "UTF-8",
          "-proc:none",
          "-cp",
          folder,
          "-d",
          folder};
}

std::vector<Path> compile_java(const Tool& javac, const Language& language, const BuildRequest& request,
                               const Path& folder) {
  return JavaCompilation(javac, language, request, folder).run();
}

}  // namespace stress
