#pragma once

#include "store/case.hpp"
#include "store/sample_files.hpp"

// The one rule that pairs inputs with answers: their names are the same but for words such as "in", "output"
// and "ans", which say which is which.
namespace stress {

// An input and its answer, not yet read.
struct StoredCase {
  SampleFile input;
  std::optional<SampleFile> answer;
  bool found = false;  // it only lay near the solution, and may be another problem's

  [[nodiscard]] Case load() const;
};

struct Paired {
  std::vector<StoredCase> cases;  // by name
  std::vector<Path> strays;       // those of the rest that look like data
};

// Only NAME.in and CompetiTest's NAME_input0.txt are cases without an answer.
Paired pair_files(std::vector<SampleFile> files);

// The words of a name that its partner must share.
Words shared_words(const Path& name);

// The words of a name but those at its ends that tell its side: in/B_1.txt gives b and 1.
Words subject_words(const Path& name);

bool has_input_extension(const Path& file);

// Whether the path begins with a folder such as in/ or outputs/.
bool is_in_side_folder(const Path& name);

}  // namespace stress
