#include "scaffold/companion.hpp"

#include <nlohmann/json.hpp>

namespace stress {
namespace {

using Message = nlohmann::ordered_json;  // the kind that the other files use, so that it is compiled once

constexpr std::size_t kMostSamples = 1000;
constexpr int kDeepestNesting = 16;

// The name in {"type": "file", "fileName": ...}.
std::string file_name(const Message& message, const char* stream) {
  const Message description = message.value(stream, Message::object());
  const std::string name = description.value("type", "") == "file" ? description.value("fileName", "") : "";
  if (contains(name, "/") || name.starts_with('.'))
    throw UsageError("the {} file's name is not a plain name", stream);
  return name;
}

// Sites that state no limit send 0 or null.
std::optional<std::string> limit(const Message& message, const char* key, std::string_view unit) {
  const Message value = message.value(key, Message());
  return value.is_number() && value >= 1 ? std::optional(fmt::format("{}{}", value.get<double>(), unit))
                                         : std::nullopt;
}

}  // namespace

Outline read_companion_message(std::string_view body) {
  try {
    const Message message = Message::parse(
        body, [](int depth, Message::parse_event_t, Message&) { return depth < kDeepestNesting; });
    Outline outline{.title = message.at("name"),
                    .url = message.value("url", ""),
                    .reads = file_name(message, "input"),
                    .writes = file_name(message, "output"),
                    .interactive = message.value("interactive", Message()) == true,
                    .is_real = true};
    outline.name = name_from(outline.title);
    if (const auto time = limit(message, "timeLimit", "ms")) outline.time_limit = parse_duration(*time);
    if (const auto memory = limit(message, "memoryLimit", "M")) outline.memory_limit = parse_size(*memory);
    const Message tests = message.value("tests", Message::array());
    if (tests.size() > kMostSamples) throw UsageError("the problem has more than {} samples", kMostSamples);
    for (const Message& test : tests) outline.samples.push_back({test.at("input"), test.at("output")});
    return outline;
  } catch (const Message::exception& error) {
    throw UsageError("this is no problem from Competitive Companion: {}", error.what());
  }
}

}  // namespace stress
