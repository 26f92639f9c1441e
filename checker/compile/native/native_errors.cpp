#include "compile/native/native_errors.hpp"

#include <fmt/core.h>

#include <span>

#include "compile/includes.hpp"

namespace stress {
namespace {

constexpr std::size_t kScreenLines = 20;
constexpr std::size_t kScreenBytes = 3000;
constexpr std::size_t kLongestErrorLine = 300;
constexpr std::size_t kMostCauseLines = 10;
constexpr std::size_t kMostLaterErrors = 5;

using MessageLines = std::span<const std::string_view>;

bool is_error_line(std::string_view line) {
  return !line.starts_with(' ') && (contains(line, " error: ") || contains(line, ": undefined reference"));
}

// The FILE:LINE that a line starts with, if any.
std::string_view place_of(std::string_view line) {
  const std::size_t colon = line.find(':');
  const std::size_t end = line.find_first_not_of("0123456789", colon + 1);
  const bool has_one = end != std::string_view::npos && end > colon + 1 && line[end] == ':';
  return has_one && !line.starts_with(' ') && !line.starts_with("In ") ? line.substr(0, end) : "";
}

// Libraries are named by absolute paths.
bool is_in_own_file(std::string_view line, const Path& source) {
  return !place_of(line).empty() && (!line.starts_with('/') || line.starts_with(source.string() + ":"));
}

// The user's line that led to an error in a library. GCC names it before the error, and Clang after.
std::string_view origin_of(MessageLines lines, MessageLines::iterator error, const Path& source) {
  if (is_in_own_file(*error, source)) return *error;
  for (auto line = error; line != lines.begin() && !contains(line[-1], ": warning: "); --line) {
    if (is_in_own_file(line[-1], source) && !contains(line[-1], ": note: ")) return line[-1];
  }
  for (auto line = error + 1; line != lines.end() && !is_error_line(*line); ++line) {
    if (is_in_own_file(*line, source)) return *line;
  }
  return "";
}

// One mistake can bring hundreds of lines about overloads that do not fit, and push itself off the screen.
std::string first_cause(std::string_view messages, const Path& source) {
  const auto all = lines_of(messages);
  const MessageLines lines(all);
  const auto error = std::ranges::find_if(lines, is_error_line);
  if ((lines.size() <= kScreenLines && messages.size() <= kScreenBytes) || error == lines.end())
    return std::string(messages);
  Words kept;
  const auto keep = [&](std::string_view line) {
    kept.push_back(std::string(line.substr(0, kLongestErrorLine)) +
                   (line.size() > kLongestErrorLine ? " ..." : ""));
  };
  if (const auto origin = origin_of(lines, error, source); !origin.empty() && origin != *error) keep(origin);
  // With its quotation, and the notes that stay in the user's files.
  const auto is_remark = [&](std::string_view line) {
    if (is_error_line(line) || line.starts_with("In ") || contains(line, ": In ")) return false;
    return place_of(line).empty() || (is_in_own_file(line, source) && contains(line, ": note: "));
  };
  auto next = error;
  do {
    keep(*next++);
  } while (next != lines.end() && kept.size() < kMostCauseLines && is_remark(*next));
  const std::size_t shown = kept.size();
  std::set<std::string_view> places{place_of(*error)};
  for (; next != lines.end() && kept.size() < shown + kMostLaterErrors; ++next) {
    if (is_error_line(*next) && is_in_own_file(*next, source) && places.insert(place_of(*next)).second)
      keep(*next);
  }
  if (kept.size() < lines.size())
    kept.push_back(fmt::format("[... {} more lines ...]", lines.size() - kept.size()));
  return join(kept, "\n") + "\n";
}

std::string how_to_get(std::string_view header, const Path& source) {
  const Library& library = *library_of(header);
  return fmt::format("put {} (from github.com/{}) beside {} or in a folder above it, or pass --include DIR\n",
                     header == library.title ? "it" : library.title, library.repository, source.string());
}

bool is_of_windows(std::string_view header) {
  return has(split("conio.h windows.h intrin.h io.h direct.h dos.h process.h tchar.h crtdbg.h stdafx.h", ' '),
             lowercase(header));
}

bool has_unknown_name(std::string_view messages) {
  const auto signs = {"declared", "does not name", "unknown type", "no template named", "namespace"};
  return std::ranges::any_of(lines_of(messages), [&](std::string_view line) {
    return is_error_line(line) &&
           std::ranges::any_of(signs, [&](const char* sign) { return contains(line, sign); });
  });
}

}  // namespace

std::string explain_errors(std::string_view messages, const Path& source, std::string_view missing_library) {
  const std::string_view header = missing_header(messages);
  if (library_of(header) != nullptr)
    return fmt::format("{} was not found; {}", header, how_to_get(header, source));
  if (lacks_main(messages))
    return "it has no main function; if a grader calls its functions, pass --grader FILE\n";
  const std::string cause = first_cause(messages, source);
  if (is_of_windows(header)) {
    return fmt::format(
        "{}{} exists only on Windows; remove it and what uses it, or put them under #ifdef _WIN32\n", cause,
        header);
  }
  if (!header.empty()) return cause + "if the header is in a library of yours, pass --include DIR\n";
  if (missing_library.empty() || !has_unknown_name(messages)) return cause;
  return fmt::format("{}{} was not found, and so left out; if that is the cause, {}", cause, missing_library,
                     how_to_get(missing_library, source));
}

std::size_t count_errors(std::string_view messages) {
  return static_cast<std::size_t>(std::ranges::count_if(lines_of(messages), is_error_line));
}

std::string first_error_place(std::string_view messages, const Path& source) {
  const auto all = lines_of(messages);
  const MessageLines lines(all);
  const auto error = std::ranges::find_if(lines, is_error_line);
  return error == lines.end() ? "" : std::string(place_of(origin_of(lines, error, source)));
}

std::string_view missing_header(std::string_view messages) {
  using Frame = std::pair<std::string_view, std::string_view>;
  for (const std::string_view line : lines_of(messages)) {
    for (const auto& [before, after] : {Frame{": fatal error: ", ": No such file or directory"},
                                        {": fatal error: '", "' file not found"}}) {
      const std::size_t at = line.find(before);
      if (at == std::string_view::npos || !line.ends_with(after) || place_of(line).empty()) continue;
      return line.substr(0, line.size() - after.size()).substr(at + before.size());
    }
  }
  return "";
}

bool lacks_main(std::string_view messages) {
  return contains(messages, "undefined reference to `main'") ||
         contains(messages, "undefined symbol: main\n");
}

bool has_two_mains(std::string_view messages) {
  return contains(messages, "multiple definition of `main'") ||
         contains(messages, "duplicate symbol: main\n");
}

}  // namespace stress
