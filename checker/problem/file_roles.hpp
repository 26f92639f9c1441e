#pragma once

#include "problem/layer.hpp"

// What the names of files say of their roles.
namespace stress {

// A name's runs of letters and of digits, in lower case: "sampleIn_01" gives sample, in and 01.
Words words_in_name(std::string_view name);

// The name without its extension, in lower case.
std::string stem_of(const Path& file);

// What a solution that is known to be right is called. It can be the reference, or itself be under test.
const Words& accepted_stems();

// One of `sources` whose name shows it to be for another problem than `solutions` are.
std::optional<Path> of_another_problem(const std::vector<Path>& solutions, const std::vector<Path>& sources);

// The flag that takes a file of this name, such as "gen" for gen2.py or B_gen.cpp; empty if there is none.
std::string flag_for_name(const Path& file);

// Whether the name says nothing else: it is no title that happens to end in a role, as B_Password_Check does,
// and not some problem's, as genF is.
bool is_only_a_role(const Path& file);

// The flags that files on a command line stand for. Each has the role that its name gives, or else the first
// of solution, reference and generator that `flags` and the other files leave.
std::vector<Layer::Entry> flags_for_files(const Words& files, const Layer& flags);

}  // namespace stress
