#include "judge/diagnose/places.hpp"

#include "compile/java/java_source.hpp"

namespace stress {
namespace {

constexpr std::size_t kMostSourcePlaces = 20;
constexpr std::size_t kLongestPlaceMessage = 500;

bool take_prefix(std::string_view& rest, std::string_view prefix) {
  if (!rest.starts_with(prefix)) return false;
  rest.remove_prefix(prefix.size());
  return true;
}

unsigned take_count(std::string_view& rest) {
  const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
  rest.remove_prefix(digits.size());
  return to_number<unsigned>(digits).value_or(0);
}

// `a.cpp:3:5: text`, `a.cs(3,5): text`, or without a message `(a.java:3)` and `"a.py", line 3`.
std::optional<SourcePlace> place_named_in(std::string_view line, const std::string& file) {
  for (std::size_t at = 0; (at = line.find(file, at)) != std::string_view::npos; at += file.size()) {
    if (at > 0 && !contains("/ \t\"(", line.substr(at - 1, 1))) continue;
    std::string_view rest = line.substr(at + file.size());
    if (!take_prefix(rest, ":") && !take_prefix(rest, "(") && !take_prefix(rest, "\", line ")) continue;
    SourcePlace place{.line = take_count(rest)};
    if (place.line == 0) continue;
    if (rest.size() > 1 && contains(":,", rest.substr(0, 1)) && is_digit(rest[1]))
      place.column = take_count(rest = rest.substr(1));
    if (take_prefix(rest, ": ") || take_prefix(rest, "): ")) place.message = trim(rest);
    return place;
  }
  return std::nullopt;
}

// Java's frames name the file that javac was given, which is called after its public class.
std::string name_in_frames(const Path& source) {
  const auto text = source.extension() == ".java" ? os::try_read_file(source) : std::nullopt;
  return text ? read_java(*text, source.stem()).file_name : source.filename().string();
}

std::vector<SourcePlace> places_in_report(std::string_view report, const Failure& failure) {
  const std::string file = failure.program.filename();
  const std::string alias = name_in_frames(failure.program);
  std::vector<SourcePlace> places;
  std::optional<SourcePlace> frame;  // the innermost
  std::string_view error;            // the latest that a compiler has told of
  bool is_python = false;
  for (const std::string_view line : lines_of(report)) {
    if (line.starts_with("error") || line.starts_with("warning")) error = line;
    auto place = place_named_in(line, file);
    if (!place && alias != file) place = place_named_in(line, alias);
    if (!place) continue;
    if (trim(line).starts_with("--> ")) place->message = error;  // as Rust does
    if (place->message.empty()) {
      is_python = contains(line, "\", line ");
      if (!frame || is_python) frame = place;
    } else if (!place->message.starts_with("note") && !place->message.starts_with("warning") &&
               !has(places, *place) && places.size() < kMostSourcePlaces) {
      places.push_back(*place);
    }
  }
  if (places.empty() && frame) {
    const auto lines = lines_of(trim(report));
    const auto told = std::ranges::find_if(lines, [](std::string_view line) {
      return !line.empty() && !is_space(line[0]) && (contains(line, "Error") || contains(line, "Exception"));
    });
    frame->message = is_python ? lines.back() : told != lines.end() ? *told : failure.message;
    places.push_back(*frame);
  }
  for (SourcePlace& place : places) place.message = abridge(place.message, kLongestPlaceMessage);
  return places;
}

}  // namespace

std::vector<SourcePlace> source_places(const Failure& failure) {
  if (failure.program.filename().empty()) return {};
  // A program that ran to its end may have printed its own line numbers on stderr.
  const bool has_stopped = failure.verdict == Verdict::error || failure.verdict == Verdict::runtime_error;
  for (const std::string* report : {&failure.diagnosis, &failure.message, &failure.errors}) {
    if (report == &failure.errors && !has_stopped) break;
    if (auto places = places_in_report(*report, failure); !places.empty()) return places;
  }
  return {};
}

std::vector<unsigned> lines_in_stack(std::string_view report, const Path& program) {
  const std::string name = name_in_frames(program);
  auto entries = lines_of(report);
  if (contains(report, "most recent call last")) std::ranges::reverse(entries);
  std::vector<unsigned> lines;
  for (const std::string_view entry : entries) {
    const std::string_view frame = trim(entry);
    if (frame.empty() && !lines.empty()) break;  // another stack follows
    const bool is_frame = frame.starts_with('#') || frame.starts_with("at ") || frame.starts_with("File ");
    const auto place = is_frame ? place_named_in(frame, name) : std::nullopt;
    if (place && !has(lines, place->line) && lines.size() < kMostSourcePlaces) lines.push_back(place->line);
  }
  return lines;
}

}  // namespace stress
