#include "store/pairing.hpp"

#include <map>
#include <set>

#include "problem/file_roles.hpp"

namespace stress {
namespace {

// An output may be what some program printed, while an answer is what it should print.
enum class Side { unmarked, input, answer, output };

Side side_of_word(const std::string& word) {
  static const Words kInputs{"in", "inp", "input", "inputs"};
  static const Words kAnswers{"ans", "answer", "answers", "exp", "expected", "correct"};
  static const Words kOutputs{"out", "outp", "output", "outputs"};
  if (has(kInputs, word)) return Side::input;
  if (has(kAnswers, word)) return Side::answer;
  return has(kOutputs, word) ? Side::output : Side::unmarked;
}

// Some mean an answer only here: 01.a is one, but in/a.txt is not.
Side side_of_extension(const Path& name) {
  const std::string extension = lowercase(name.extension().string());
  if (extension == ".a" || extension == ".ok" || extension == ".sol") return Side::answer;
  return extension.empty() ? Side::unmarked : side_of_word(extension.substr(1));
}

// The extension says it, or else a folder, or else the name's last such word.
Side side_of(const Path& name) {
  Side side = side_of_extension(name);
  const Words words = words_in_name(name.native());
  for (const Path& folder : name.parent_path()) {
    if (side == Side::unmarked) side = side_of_word(lowercase(folder.string()));
  }
  for (auto word = words.rbegin(); word != words.rend() && side == Side::unmarked; ++word)
    side = side_of_word(*word);
  return side;
}

// Of two answers, the one that says so more often wins: 1.ans or 1_correct.out over 1.out.
auto claim_to_be_answer(const Path& name) {
  const auto says_so = [](const std::string& word) { return side_of_word(word) == Side::answer; };
  const auto claims = std::ranges::count_if(words_in_name(Path(name).replace_extension().native()), says_so);
  const Side extension = side_of_extension(name);
  return std::pair(claims + (extension == Side::answer ? 1 : 0), extension != Side::unmarked);
}

// CompetiTest keeps no file for an output that is not known.
bool needs_no_answer(const Path& name) {
  std::string_view text = name.native();
  if (!text.ends_with(".txt")) return has_input_extension(name);
  text.remove_suffix(std::string_view(".txt").size());
  const std::string_view unnumbered = text.substr(0, text.find_last_not_of("0123456789") + 1);
  return unnumbered != text && unnumbered.ends_with("_input");
}

Words words_without_extension(const Path& name) {
  const bool keeps_extension = side_of_extension(name) == Side::unmarked &&
                               !has(Words{".txt", ".dat"}, lowercase(name.extension().string()));
  return words_in_name(keeps_extension ? name.native() : Path(name).replace_extension().native());
}

bool tells_side(const std::string& word) { return side_of_word(word) != Side::unmarked; }

// Not in1.cpp and out1.cpp; but 1.in.3, as some judges number them.
bool looks_like_data(const Path& name) {
  const std::string extension = lowercase(name.extension().string());
  return has(Words{"", ".txt", ".dat"}, extension) || side_of_extension(name) != Side::unmarked ||
         (extension.size() > 1 && is_digit(extension[1]));
}

std::size_t shared_start(const Path& a, const Path& b) {
  return static_cast<std::size_t>(std::ranges::mismatch(a.native(), b.native()).in1 - a.native().begin());
}

// A web page's look-alikes of plain characters, which no program reads as meant. Text in other scripts is
// left as it is.
std::string as_typed(const std::string& pasted) {
  if (std::all_of(pasted.begin(), pasted.end(), is_ascii)) return pasted;
  std::string text = pasted;
  for (const auto& [odd, plain] : {std::pair<const char*, const char*>{"\u00a0", " "},
                                   {"\u2009", " "},
                                   {"\u202f", " "},
                                   {"\u200b", ""},
                                   {"\u2212", "-"}})
    text = replace_all(text, odd, plain);
  return std::all_of(text.begin(), text.end(), is_ascii) ? text : pasted;
}

// Editors and clipboards drop the last line break, which a strict reader expects.
std::string read_lines(const SampleFile& file) {
  std::string text = as_typed(os::as_text(file.read(), file.path));
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  return text;
}

}  // namespace

Case StoredCase::load() const {
  Case stored{.origin = Origin::stored, .input = read_lines(input), .file = input.path};
  if (answer) stored.answer = read_lines(*answer);
  return stored;
}

Words shared_words(const Path& name) {
  Words words = words_without_extension(name);
  std::erase_if(words, tells_side);
  return words;
}

Words subject_words(const Path& name) {
  Words words = words_without_extension(name);
  while (!words.empty() && tells_side(words.back())) words.pop_back();
  return {std::ranges::find_if_not(words, tells_side), words.end()};
}

bool has_input_extension(const Path& file) { return lowercase(file.extension().string()) == ".in"; }

bool is_in_side_folder(const Path& name) { return tells_side(lowercase(name.begin()->string())); }

Paired pair_files(std::vector<SampleFile> files) {
  std::erase_if(files, [](const SampleFile& file) { return !looks_like_data(file.name); });
  std::ranges::sort(files, {}, &SampleFile::name);
  std::map<Words, std::vector<const SampleFile*>> inputs;
  for (const SampleFile& file : files) {
    const Words words = shared_words(file.name);
    const auto is_number = [](const std::string& word) { return is_digit(word.front()); };
    // Without a number, an unmarked file is likelier a program, beside its a.out.
    const Side side = side_of(file.name);
    if (side == Side::input || (side == Side::unmarked && std::ranges::any_of(words, is_number)))
      inputs[words].push_back(&file);
  }
  std::map<const SampleFile*, const SampleFile*> answers;
  std::set<const SampleFile*> partnered;
  for (const SampleFile& file : files) {
    const auto namesakes = inputs.find(shared_words(file.name));
    if (side_of(file.name) <= Side::input || namesakes == inputs.end()) continue;
    partnered.insert(&file);
    const SampleFile*& answer = answers[std::ranges::max(namesakes->second, {}, [&](const SampleFile* input) {
      return std::tuple(has_input_extension(input->name), shared_start(input->name, file.name),
                        side_of(input->name));
    })];
    if (answer == nullptr || claim_to_be_answer(file.name) > claim_to_be_answer(answer->name)) answer = &file;
  }
  Paired paired;
  for (const SampleFile& file : files) {
    if (answers.contains(&file)) {
      paired.cases.push_back({file, *answers.at(&file)});
    } else if (needs_no_answer(file.name)) {
      paired.cases.push_back({file});
    } else if (!partnered.contains(&file) && !os::is_executable(file.path)) {
      paired.strays.push_back(file.path);
    }
  }
  return paired;
}

}  // namespace stress
