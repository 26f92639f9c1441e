#pragma once

#include "code/listing.hpp"
#include "format/format.hpp"
#include "util/names.hpp"

// Programs written from a format. Each function throws Unwritable for a layout that code cannot tell apart.
namespace stress::code {

enum class Job : std::uint8_t { brute, checker, validator, gen, interactor };

struct Order {
  Job job;
  Syntax syntax;
  Words unread;                  // sentences of the statement
  bool has_blank_lines = false;  // in its samples
  Words taken;                   // names that a template defines
};

// In parts, so that a template can go around them.
struct Draft {
  std::string imports;
  std::string definitions;
  std::string body;  // of main
  bool takes_arguments = false;
  Words unchecked;  // the rules that a validator or a generator has only as comments
};

Draft write_program(const format::Format& format, const Order& order);

// The rules that a written validator or generator still has only as comments.
Words unchecked_rules(std::string_view source);

// Python that reads the file in its first argument, or else stdin, and calls `function` for each test with
// the values of these names.
std::string python_for_each_test(const format::Format& format, bool from_file, const std::string& function,
                                 const Words& names);

// The names that have a value there.
Words bound_names(const format::Format& format);

// The place among the format's dimensions of the number of tests.
std::optional<std::size_t> dimension_of_tests(const format::Format& format);

}  // namespace stress::code

template <>
inline constexpr auto stress::kNames<stress::code::Job> =
    std::to_array<std::string_view>({"brute", "checker", "validator", "gen", "interactor"});
