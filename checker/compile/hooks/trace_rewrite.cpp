#include "compile/hooks/trace_rewrite.hpp"

#include <fmt/core.h>

#include <map>

#include "runtime/trace.hpp"
#include "util/text.hpp"

namespace stress {
namespace {

// The call is about to overwrite the third argument's register anyway.
#if defined(__aarch64__)
constexpr std::string_view kNumberedCall = "\tmov w2, #{}\n\tbl __stress_trace_{}\n";
#else
constexpr std::string_view kNumberedCall = "\tmovl ${}, %edx\n\tcall __stress_trace_{}\n";
#endif
constexpr std::string_view kCallback = "__sanitizer_cov_trace_";

// The last string of a .file directive, in which bytes outside ASCII are in octal.
std::string last_string_of(std::string_view directive) {
  std::string text;
  bool is_inside = false;
  for (std::size_t i = 0; i < directive.size(); ++i) {
    if (directive[i] == '"') {
      if ((is_inside = !is_inside)) text.clear();
    } else if (directive[i] == '\\' && i + 3 < directive.size() && is_digit(directive[i + 1])) {
      text += static_cast<char>(std::stoi(std::string(directive.substr(i + 1, 3)), nullptr, 8));
      i += 3;
    } else if (is_inside) {
      text += directive[directive[i] == '\\' ? ++i : i];
    }
  }
  return text;
}

// GCC's .L7 and Clang's .LBB0_7. Other labels only mark places for debuggers and unwinding.
bool starts_block(std::string_view label) {
  return (label.starts_with(".L") && is_digit(label[2])) ||
         (label.starts_with(".LBB") && contains(label, "_"));
}

class SiteNumberer {
 public:
  explicit SiteNumberer(std::vector<Path> files) { result_.map.files = std::move(files); }

  TracedAssembly rewrite(std::string_view assembly) {
    for (const std::string_view line : lines_of(assembly)) {
      std::string_view rest = line;
      const std::string_view word = take_token(rest);
      const bool is_call = word == "call" || word == "callq" || word == "bl";
      if (is_call && trim(rest).starts_with(kCallback)) {
        number(take_token(rest).substr(kCallback.size()));
      } else {
        follow(word, rest);
        result_.text.append(line).push_back('\n');
      }
    }
    return std::move(result_);
  }

 private:
  void follow(std::string_view word, std::string_view rest) {
    if (word == ".file") {
      const auto& files = result_.map.files;
      const Path name = Path(last_string_of(rest)).filename();
      const auto own = std::ranges::find(files, name, &Path::filename);
      if (own != files.end()) own_files_[take_token(rest)] = static_cast<unsigned>(own - files.begin());
    } else if (word == ".loc") {
      const auto own = own_files_.find(take_token(rest));
      line_.reset();
      if (own != own_files_.end()) line_ = {own->second, to_number<unsigned>(take_token(rest)).value_or(0)};
    } else if (word.ends_with(':')) {
      if (!word.starts_with('.')) ++function_;
      if (!word.starts_with('.') || starts_block(word)) is_in_block_ = false;
    } else if (!word.empty() && is_alphanumeric(word.front())) {
      add_line();
    }
  }

  void add_line() {
    if (!is_in_block_ || !line_ || line_->number == 0) return;
    auto& lines = result_.map.blocks.back().lines;
    if (!has(lines, *line_)) lines.push_back(*line_);
  }

  void number(std::string_view callback) {
    TraceMap& map = result_.map;
    const std::string kind = replace_all(callback.substr(0, callback.find('@')), "const_", "");
    if (kind == "pc") {
      is_in_block_ = line_ && map.blocks.size() < Trace::kMostSites;
      if (!is_in_block_) return;
      result_.text += fmt::format(kNumberedCall, map.blocks.size(), kind);
      map.blocks.push_back({function_});
      add_line();
    } else if (line_ && kind != "cmpf" && kind != "cmpd" && map.comparisons < Trace::kMostSites) {
      result_.text += fmt::format(kNumberedCall, map.comparisons++, kind);
    }
  }

  TracedAssembly result_;
  std::map<std::string_view, unsigned> own_files_;  // by their number in the assembly
  std::optional<TraceMap::Line> line_;              // if it is the user's
  unsigned function_ = 0;
  bool is_in_block_ = false;  // an empty block has no call, and so no number
};

}  // namespace

TracedAssembly number_trace_sites(std::string_view assembly, std::vector<Path> files) {
  return SiteNumberer(std::move(files)).rewrite(assembly);
}

}  // namespace stress
