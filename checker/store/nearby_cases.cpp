#include "store/nearby_cases.hpp"

#include <map>
#include <set>

#include "problem/cph_file.hpp"
#include "problem/file_roles.hpp"
#include "problem/loose_files.hpp"

namespace stress {
namespace {

constexpr std::size_t kMostUnasked = 5000;  // files in a folder that nobody named
const Words kSampleFolders{"test",   "tests",   "testcase", "testcases", "test_cases", "testdata",
                           "sample", "samples", "example",  "examples",  "data"};

// Which source a sample is named after.
class Owners {
 public:
  enum class Owner { nobody, solution, neighbour };

  explicit Owners(const Settings& settings) {
    for (const Path& source : possible_solutions(loose_folders(settings).back(), settings))
      add(source, Owner::neighbour);
    for (const Path& source : loose_solutions(settings)) add(source, Owner::solution);
  }

  // The longest name wins, so that C1_input0.txt is not C's. But C_1.in and C_input1.txt are.
  [[nodiscard]] Owner of(const Path& name) const {
    Words words = subject_words(name);
    if (words.size() > 1 && is_digit(words.back().front()) && !is_a_source(name)) words.pop_back();
    for (; !words.empty(); words.pop_back()) {
      if (owners_.contains(words)) return owners_.at(words);
    }
    return Owner::nobody;
  }

  // Whether the name has no more than a source's, such as a number of its own.
  [[nodiscard]] bool is_a_source(const Path& name) const {
    const Words words = subject_words(name);
    const auto spells_it = [&](const std::string& stem) {
      return words_in_name(stem) == words && contains(lowercase(name.native()), stem);
    };
    return owners_.contains(words) &&
           (!is_digit(words.back().front()) || std::ranges::any_of(stems_, spells_it));
  }

  // Others than attempts at the same problem, such as B_wa.cpp beside B.cpp.
  [[nodiscard]] bool has_neighbours() const {
    return std::ranges::any_of(owners_, [&](const auto& entry) {
      const auto is_its_start = [&](const auto& other) {
        return other.second == Owner::solution &&
               std::ranges::mismatch(other.first, entry.first).in1 == other.first.end();
      };
      return std::ranges::none_of(owners_, is_its_start);
    });
  }

 private:
  void add(const Path& source, Owner owner) {
    const Words words = subject_words(source.stem());
    stems_.insert(stem_of(source));
    if (!words.empty()) owners_[words] = owner;
    // D_two_pointers.cpp is for the problem D, but D2.cpp is for another.
    if (words.size() > 1 && words[0].size() == 1 && !is_digit(words[0][0]) && !is_digit(words[1][0]))
      owners_[{words[0]}] = owner;
  }

  std::map<Words, Owner> owners_;
  std::set<std::string> stems_;
};

class Finder {
 public:
  Finder(const Settings& settings, Warnings& warnings)
      : settings_(settings), warnings_(warnings), owners_(settings) {}

  std::vector<StoredCase> find() {
    const Path home = loose_folders(settings_).back();
    look_in(home, [&] { return loose_pairs(home); });
    if (const auto file = cph_file_in(home / ".cph", settings_)) look_at(*file, true);
    for (const Path& entry : os::entries_of(home)) {
      const bool is_named =
          owners_.is_a_source(entry.stem()) && owners_.of(entry.stem()) == Owners::Owner::solution;
      std::error_code ignored;
      const bool is_unpacked = is_bundle(entry) && fs::is_directory(Path(entry).replace_extension(), ignored);
      if ((is_named || has(kSampleFolders, lowercase(entry.stem().string()))) && !is_unpacked)
        look_at(entry, is_named);
    }
    const auto has_answer = [](const StoredCase& stored) { return stored.answer.has_value(); };
    if (std::ranges::none_of(own_, has_answer) && may_take_unowned())
      own_.insert(own_.begin(), unowned_.begin(), unowned_.end());
    return std::move(own_);
  }

 private:
  bool may_take_unowned() {
    // The reference can tell another problem's samples by their answers.
    if (unowned_.empty() || !owners_.has_neighbours() || !settings_.brute.value_or("").empty()) return true;
    warnings_.add(fmt::format(
        "{} is not used, as it may be for another of the sources here; if it is for this one, pass {}",
        unowned_.front().input.path.string(), shell_join({"--samples", first_unowned_})));
    return false;
  }

  // input.txt and output.txt, or sum.in and sum.out, hold whatever was run last.
  [[nodiscard]] std::vector<StoredCase> loose_pairs(const Path& home) const {
    std::vector<StoredCase> cases = pair_files(files_in_folder(home, is_in_side_folder)).cases;
    std::erase_if(cases, [&](const StoredCase& stored) {
      const Path& name = stored.input.name;
      return !name.has_parent_path() &&
             (owners_.is_a_source(name) || std::ranges::none_of(name.native(), is_digit));
    });
    return cases;
  }

  void look_at(const Path& entry, bool is_own) {
    const Path place = entry.lexically_normal();
    const auto everywhere = [](const Path& /*folder*/) { return true; };
    const auto list = [&] {
      return pair_files(is_bundle(place) ? files_in_bundle(place)
                                         : files_in_folder(place, everywhere, kMostUnasked))
          .cases;
    };
    look_in(place, list, is_own);
  }

  void look_in(const Path& place, const std::function<std::vector<StoredCase>()>& list, bool is_own = false) {
    try {
      for (StoredCase& stored : list()) take(std::move(stored), place, is_own);
    } catch (const std::runtime_error& error) {  // nobody asked for it, so it must not stop the run
      warnings_.add(fmt::format("{} is not used: {}", place.string(), error.what()));
    }
  }

  void take(StoredCase stored, const Path& place, bool is_own) {
    // In test/, 1.in is not named after 1.cpp.
    const bool is_a_number =
        shared_words(stored.input.name).size() == 1 && owners_.is_a_source(stored.input.name);
    const auto owner = is_own        ? Owners::Owner::solution
                       : is_a_number ? Owners::Owner::nobody
                                     : owners_.of(stored.input.name);
    stored.found = true;
    if (stored.answer && stored.answer->size == 0) stored.answer.reset();  // it was never filled in
    if (!stored.answer && owner != Owners::Owner::solution && !is_bundle(place)) return;
    if (owner == Owners::Owner::nobody && unowned_.empty()) first_unowned_ = place;
    if (owner != Owners::Owner::neighbour)
      (owner == Owners::Owner::solution ? own_ : unowned_).push_back(std::move(stored));
  }

  const Settings& settings_;
  Warnings& warnings_;
  Owners owners_;
  std::vector<StoredCase> own_;
  std::vector<StoredCase> unowned_;
  Path first_unowned_;
};

}  // namespace

std::vector<StoredCase> nearby_cases(const Settings& settings, Warnings& warnings) {
  return Finder(settings, warnings).find();
}

std::optional<Path> place_with_samples(const Settings& settings) {
  for (const Path& entry : os::entries_of(loose_folders(settings).back())) {
    const std::vector<StoredCase> cases = pair_files(files_in_folder(entry, is_in_side_folder)).cases;
    if (!cases.empty() || (is_bundle(entry) && entry.extension() == ".zip")) return entry.lexically_normal();
  }
  return std::nullopt;
}

std::function<bool(const StoredCase&)> belongs_to_a_neighbour(const Settings& settings) {
  return [owners = Owners(settings)](const StoredCase& stored) {
    return owners.of(stored.input.name) == Owners::Owner::neighbour && !owners.is_a_source(stored.input.name);
  };
}

}  // namespace stress
