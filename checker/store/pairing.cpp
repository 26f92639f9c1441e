#include "store/pairing.hpp"

#include <map>
#include <set>

#include "problem/file_roles.hpp"

namespace stress {
namespace {

// Of two answers the earlier kind wins: beside expected1.txt, output1.txt is some program's own.
enum class Side { unmarked, input, declared_out, out_extension, answer, output };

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
  if (extension == ".out") return Side::out_extension;
  if (extension == ".a" || extension == ".ok" || extension == ".sol") return Side::answer;
  return extension.empty() ? Side::unmarked : side_of_word(extension.substr(1));
}

// The extension says it, or else a folder, or else the name's last such word.
Side side_of(const Path& name) {
  Side side = side_of_extension(name);
  const Words words = words_in_name(name.native());
  if (side == Side::out_extension && words.size() > 1 && side_of_word(words.rbegin()[1]) == Side::answer)
    return Side::declared_out;  // 1_correct.out
  for (const Path& folder : name.parent_path()) {
    if (side == Side::unmarked) side = side_of_word(lowercase(folder.string()));
  }
  for (auto word = words.rbegin(); word != words.rend() && side == Side::unmarked; ++word) {
    side = side_of_word(*word);
    if (side == Side::output && word + 1 != words.rend() && side_of_word(word[1]) == Side::answer)
      side = Side::answer;
  }
  return side;
}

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
  const bool keeps_extension = side_of_extension(name) == Side::unmarked &&
                               !has(Words{".txt", ".dat"}, lowercase(name.extension().string()));
  Words words = words_in_name(keeps_extension ? name.native() : Path(name).replace_extension().native());
  std::erase_if(words, [](const std::string& word) { return side_of_word(word) != Side::unmarked; });
  return words;
}

bool has_input_extension(const Path& file) { return lowercase(file.extension().string()) == ".in"; }

bool is_in_side_folder(const Path& name) {
  return side_of_word(lowercase(name.begin()->string())) != Side::unmarked;
}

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
  for (const SampleFile& file : files) {
    const auto namesakes = inputs.find(shared_words(file.name));
    if (side_of(file.name) <= Side::input || namesakes == inputs.end()) continue;
    const SampleFile*& answer = answers[std::ranges::max(namesakes->second, {}, [&](const SampleFile* input) {
      return std::tuple(has_input_extension(input->name), shared_start(input->name, file.name),
                        side_of(input->name));
    })];
    if (answer == nullptr || side_of(file.name) < side_of(answer->name)) answer = &file;
  }
  std::set<const SampleFile*> used;
  for (const auto& [input, answer] : answers) used.insert(answer);
  Paired paired;
  for (const SampleFile& file : files) {
    if (answers.contains(&file)) {
      paired.cases.push_back({file, *answers.at(&file)});
    } else if (has_input_extension(file.name)) {
      paired.cases.push_back({file});
    } else if (!used.contains(&file) && !os::is_executable(file.path)) {
      paired.strays.push_back(file.path);
    }
  }
  return paired;
}

}  // namespace stress
