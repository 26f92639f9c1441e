#include "util/units.hpp"

#include <charconv>
#include <cmath>
#include <initializer_list>
#include <optional>

#include "util/error.hpp"
#include "util/text.hpp"

namespace stress {
namespace {

using Units = std::initializer_list<std::pair<std::string_view, double>>;

std::optional<double> parse_quantity(std::string_view text, Units units) {
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || !std::isfinite(number)) return std::nullopt;
  const std::string unit = lowercase(trim(text.substr(static_cast<std::size_t>(end - text.data()))));
  for (const auto& [names, factor] : units) {
    for (const std::string_view name : split(names, '|')) {
      if (name == unit) return number * factor;
    }
  }
  return std::nullopt;
}

// 1e-6, for 1e6, 10e6, 10^-6, 1000000 or 6.
std::optional<std::string> tolerance_meant_by(std::string_view text, std::optional<double> number) {
  const auto spell = [](double factor, double exponent) {
    const bool is_likely = factor >= 1 && factor <= 10 && exponent >= 1 && exponent <= 18;
    return is_likely ? std::optional(fmt::format("{:g}e-{:g}", factor == 10 ? 1 : factor, exponent))
                     : std::nullopt;
  };
  constexpr std::string_view kDigits = "0123456789";
  if (const std::size_t power = text.find_first_of("eE^*"); power != std::string_view::npos) {
    std::string_view exponent = text.substr(std::min(text.find_first_of(kDigits, power), text.size()));
    exponent = exponent.substr(0, exponent.find_last_of(kDigits) + 1);
    return spell(std::abs(to_number<double>(text.substr(0, power)).value_or(1)),
                 to_number<int>(exponent).value_or(0));
  }
  const double size = std::abs(number.value_or(0));
  if (size < 2 || size != std::floor(size)) return std::nullopt;
  if (size < 100) return spell(1, size);
  const double exponent = std::floor(std::log10(size));
  return spell(size / std::pow(10, exponent), exponent);
}

}  // namespace

Duration parse_duration(std::string_view text) {
  const auto micros = parse_quantity(text, {{"ms", 1e3}, {"|s|sec", 1e6}, {"m|min", 6e7}, {"h", 3.6e9}});
  if (!micros || *micros < 1e3 || *micros > 3.6e12) {
    throw UsageError("'{}' is not a time between 1ms and 1000h; write it like 2s or 500ms", text);
  }
  return Duration(std::llround(*micros));
}

Duration parse_time_limit(std::string_view text) {
  if (parse_quantity(text, {{"", 1}}) >= 100)
    throw UsageError("'{0}' needs a unit; write {0}ms or {0}s", text);
  return parse_duration(text);
}

Bytes parse_size(std::string_view text) {
  const auto bytes =
      parse_quantity(text, {{"k|kb|kib", 0x1p10}, {"|m|mb|mib", 0x1p20}, {"g|gb|gib", 0x1p30}});
  if (!bytes || *bytes < 0x1p10 || *bytes > 0x1p40) {
    throw UsageError("'{}' is not a size between 1K and 1024G; write it like 256M", text);
  }
  return static_cast<Bytes>(*bytes);
}

std::uint64_t parse_count(std::string_view text, std::uint64_t most) {
  const auto count = parse_quantity(text, {{"", 1}});
  if (!count || *count < 1 || *count > static_cast<double>(most) || *count != std::floor(*count)) {
    throw UsageError("'{}' is not a whole number from 1 to {}", text, most);
  }
  return static_cast<std::uint64_t>(*count);
}

double parse_tolerance(std::string_view text) {
  const auto number = parse_quantity(text, {{"", 1}});
  if (number && *number >= 0 && *number < 1) return *number;
  const auto meant = tolerance_meant_by(text, number);
  throw UsageError("'{}' {}; {}", text,
                   number >= 1
                       ? "allows a relative error of 100% or more, so 0 would pass for any real number"
                       : "is not a number from 0 to below 1",
                   meant ? fmt::format("did you mean {}?", *meant) : "write it like 1e-6");
}

std::string format_duration(Duration duration) {
  const double s = seconds(duration);
  if (s < 0.9995) return fmt::format("{:.3g} ms", s * 1000);
  if (s < 120) return fmt::format("{:.3g} s", s);
  if (s < 7200) return fmt::format("{:.0f} min", s / 60);
  return fmt::format("{:.1f} h", s / 3600);
}

std::string format_size(Bytes size) {
  if (size < kKilobyte) return format_count(size, "byte");
  if (size < kMegabyte) return fmt::format("{} KB", size / kKilobyte);
  const double megabytes = static_cast<double>(size) / kMegabyte;
  return megabytes < 100 ? fmt::format("{:.3g} MB", megabytes) : fmt::format("{:.0f} MB", megabytes);
}

std::string format_count(std::uint64_t count) {
  std::string digits = std::to_string(count);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string format_count(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", format_count(count), noun, count == 1 ? "" : "s");
}

}  // namespace stress
