#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace stress {

using Clock = std::chrono::steady_clock;
using Duration = std::chrono::microseconds;
using Bytes = std::uint64_t;

constexpr Bytes kKilobyte = 1024;
constexpr Bytes kMegabyte = 1024 * kKilobyte;

// Each parser throws a UsageError that shows a valid example.
Duration parse_duration(std::string_view text);  // "2s", "500ms", "1.5m", "1h"; a bare number is seconds
Duration parse_time_limit(
    std::string_view text);               // the same, but refuses a bare number that may be meant as ms
Bytes parse_size(std::string_view text);  // "256M", "64KB", "1GiB"; a bare number is megabytes
std::uint64_t parse_count(std::string_view text, std::uint64_t most);  // 1..most; "10000" or "1e4"
double parse_tolerance(std::string_view text);                         // 0 <= x < 1

std::string format_duration(Duration duration);
std::string format_size(Bytes size);
std::string format_count(std::uint64_t count);                         // "12,345"
std::string format_count(std::uint64_t count, std::string_view noun);  // "1 case", "2 cases"

inline double seconds(Duration duration) { return std::chrono::duration<double>(duration).count(); }
inline Duration since(Clock::time_point start) {
  return std::chrono::duration_cast<Duration>(Clock::now() - start);
}

}  // namespace stress
