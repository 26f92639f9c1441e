#include "statement/text/formulas/unmarked.hpp"

#include "statement/lexicon/english/small_words.hpp"
#include "statement/text/characters.hpp"
#include "statement/text/formulas/flattened.hpp"
#include "statement/text/formulas/powers.hpp"
#include "statement/text/formulas/tex.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kDeepestBrackets = 6;

// What the whole statement tells about each of its paragraphs.
struct Habits {
  std::set<char> flattened;
  std::set<std::string, std::less<>> names;  // that are compared, or stand in a layout
  bool marks_letters = false;                // then a letter without marks is no variable
};

struct Stretch {
  std::size_t begin;
  std::size_t end;
};

class FormulaFinder {
  using Kind = Atom::Kind;

 public:
  FormulaFinder(const Atoms& atoms, const Habits& habits) : atoms_(atoms), habits_(habits) {
    for (std::size_t at = 0; at < atoms.size();) {
      const std::vector<Stretch> items = items_from(at);
      group(items);
      at = items.empty() ? at + 1 : items.back().end;
    }
  }

  bool holds(Stretch stretch, Kind kind) const {
    return std::any_of(&atoms_[stretch.begin], &atoms_[stretch.end - 1] + 1,
                       [kind](const Atom& atom) { return atom.kind == kind; });
  }

  std::vector<Stretch> formulas;

 private:
  bool is(std::size_t at, Kind kind) const { return at < atoms_.size() && atoms_[at].kind == kind; }
  bool touches(std::size_t at) const { return at < atoms_.size() && !atoms_[at].spaced; }
  bool has_script(std::size_t at) const { return atoms_[at].text.find_first_of("_^[") != std::string::npos; }

  bool is_foreign(std::size_t at) const { return is(at, Kind::other) && !is_ascii(atoms_[at].text[0]); }

  bool is_english(std::size_t at) const {
    if (!is_among(atoms_[at].text, small_words::kLetters) || at + 1 == atoms_.size() || touches(at + 1))
      return false;
    const Atom& next = atoms_[at + 1];
    if (next.kind == Kind::word) {
      return next.text.size() > 1 &&
             (atoms_[at].text == "I" || !is_among(next.text, small_words::kAfterAName));
    }
    return next.kind == Kind::number || next.kind >= Kind::formula || next.text.starts_with('"');
  }

  bool is_name(std::size_t at) const {
    const std::string& text = atoms_[at].text;
    if (text == "s" && touches(at) &&
        (is(at - 1, Kind::literal) || is(at - 1, Kind::formula) || is(at - 1, Kind::number)))
      return false;  // a plural
    if (has_script(at) || is(at - 1, Kind::relation) || is(at + 1, Kind::relation)) return true;
    if (text.size() == 1) {
      const bool hyphenated =
          is(at - 2, Kind::word) && atoms_[at - 2].text.size() > 2 && touches(at - 1) && touches(at);
      return !is_english(at) && !(hyphenated && atoms_[at - 1].text == "-");
    }
    if (text.size() == 2 && is_foreign(at + 1) && text[1] >= 'a') return true;
    if (is_among(text, "min max gcd lcm abs len") && is(at + 1, Kind::opening)) return true;
    const bool operand = is(at - 1, Kind::operation) && !is_among(atoms_[at - 1].text, "- / %");
    return operand || habits_.names.contains(text);
  }

  bool is_operand(std::size_t at) const {
    if (is(at, Kind::number)) return !is(at + 1, Kind::word) || !touches(at + 1) || is_name(at + 1);  // "2nd"
    return (is(at, Kind::word) && is_name(at)) || is(at, Kind::formula) || is(at, Kind::command);
  }

  // A dash after most words, or after a remark in brackets, is no sign.
  bool is_sign(std::size_t at) const {
    if (at == 0 || (touches(at + 1) && !touches(at))) return true;
    return is_among(atoms_[at - 1].text, "( [ , ; : ~") ||
           is_among(atoms_[at - 1].text, small_words::kBeforeASign) || is_foreign(at - 1);
  }

  // The expressions that start here, between commas. A relation in brackets is a remark, and starts afresh.
  std::vector<Stretch> items_from(std::size_t begin) const {
    std::vector<Stretch> items;
    std::string open;
    bool complete = false;
    for (std::size_t at = begin, item = begin; at < atoms_.size() && open.size() <= kDeepestBrackets; ++at) {
      const Atom& atom = atoms_[at];
      const bool adjoins = !complete || touches(at) || is(at - 1, Kind::command) || is(at - 1, Kind::dots);
      if (complete &&
          (atom.kind == Kind::bar ? open.ends_with('|') : atom.kind == Kind::closing && !open.empty())) {
        open.pop_back();
      } else if (atom.kind == Kind::opening || atom.kind == Kind::bar) {
        if (!adjoins && !(is(at - 1, Kind::word) && is_among(atoms_[at - 1].text, "min max gcd"))) break;
        open += atom.text[0];
        complete = false;
      } else if (atom.kind == Kind::operation || (atom.kind == Kind::relation && open.empty())) {
        const bool sign = atom.text == "-" && (at > begin || is_sign(at));
        if (!complete && !sign && !(at > begin && atoms_[at - 1].text == "\\not")) break;
        complete = false;
      } else if (atom.kind == Kind::comma && complete) {
        if (open.empty()) item = at + 1;
        complete = false;
      } else if (atom.kind == Kind::dots ? at > begin : adjoins && is_operand(at)) {
        complete = true;
      } else {
        break;
      }
      if (!complete || !open.empty()) continue;
      if (items.empty() || items.back().begin != item) items.push_back({item, item});
      items.back().end = at + 1;
    }
    return items;
  }

  // Commas join "a_1, ..., a_n" and "1 <= n, m <= 9", but not "on line 2, n numbers".
  void group(const std::vector<Stretch>& items) {
    if (items.empty()) return;
    const auto compares = [this](Stretch item) { return holds(item, Kind::relation); };
    auto first = std::ranges::find_if(items, compares);
    auto last = std::find_if(items.rbegin(), items.rend(), compares).base();
    if (first != items.end()) {
      const auto is_subject = [this](Stretch item) {
        return !is(item.begin, Kind::number) && !is_among(atoms_[item.begin].text, "i j -");
      };
      while (first != items.begin() && is_subject(*first) && is_subject(first[-1])) --first;
      if (!is(items.back().end, Kind::word)) last = items.end();
    } else if (holds({items[0].begin, items.back().end}, Kind::dots)) {
      first = items.begin();
      last = items.end();
    }
    for (auto item = items.begin(); item != items.end(); ++item) {
      const std::size_t begin = item->begin;
      if (item == first) item = last - 1;
      if (deserves_marks({begin, item->end})) formulas.push_back({begin, item->end});
    }
  }

  bool deserves_marks(Stretch stretch) const {
    if (holds(stretch, Kind::relation)) return true;
    if (holds(stretch, Kind::formula)) return false;
    for (std::size_t at = stretch.begin; at < stretch.end; ++at) {
      if (!is(at, Kind::opening) && (has_script(at) || atoms_[at].text.starts_with('\\'))) return true;
    }
    return !habits_.marks_letters;
  }

  const Atoms& atoms_;
  const Habits& habits_;
};

std::string tex_of(const Atoms& atoms, Stretch stretch) {
  std::string tex;
  for (std::size_t at = stretch.begin; at < stretch.end; ++at) {
    const auto& [kind, text, spaced] = atoms[at];
    if (spaced && at > stretch.begin) tex += ' ';
    if (kind == Atom::Kind::literal) {
      tex += '`' + text + '`';
    } else {
      tex += text == "{" || text == "}" ? '\\' + text : without_assurance(text);
    }
  }
  return tex;
}

// Backticks hold a formula if it compares something, or has nothing but names.
bool is_formula_in_backticks(const Atoms& atoms, const Habits& habits) {
  const auto is_name = [&](const Atom& atom) {
    return atom.kind == Atom::Kind::word &&
           habits.names.contains(atom.text.substr(0, atom.text.find_first_of("_[^")));
  };
  const auto is_stranger = [&](const Atom& atom) {
    return atom.kind == Atom::Kind::other || (atom.kind == Atom::Kind::word && !is_name(atom));
  };
  const auto is_letter = [](const Atom& atom) {
    return atom.kind == Atom::Kind::word && atom.text.size() == 1 && atom.text == lowercase(atom.text);
  };
  if (habits.marks_letters) return false;
  if (atoms.size() > 1 && std::ranges::all_of(atoms, is_letter)) return true;
  if (std::ranges::any_of(atoms, is_name) && std::ranges::none_of(atoms, is_stranger)) return true;
  const FormulaFinder finder(atoms, habits);
  if (finder.formulas.size() != 1) return false;
  const Stretch only = finder.formulas[0];
  const bool whole = only.begin == 0 && only.end == atoms.size();
  return whole && (finder.holds(only, Atom::Kind::relation) || contains(atoms.back().text, "^"));
}

Atoms atoms_in_backticks(const std::string& text) {
  return atoms_of({{Span::Kind::prose, spell_symbols(text)}});
}

bool states_input(const Document::Block& block) {
  return block.section == Document::Section::input || block.section == Document::Section::constraints;
}

Habits habits_of(const std::vector<MarkedBlock>& blocks) {
  Habits habits;
  bool compares_unmarked = false;
  const auto learn = [&](const Atoms& atoms, bool layout) {
    habits.flattened.merge(flattened_letters(atoms));
    const Habits none;
    const FormulaFinder finder(atoms, none);
    for (const Stretch formula : finder.formulas) {
      if (!layout && !finder.holds(formula, Atom::Kind::relation)) continue;
      for (std::size_t at = formula.begin; at < formula.end; ++at) {
        const std::string name = atoms[at].text.substr(0, atoms[at].text.find_first_of("_[^"));
        const bool english = is_among(name, small_words::kNoNames);
        if (atoms[at].kind == Atom::Kind::word && (name.size() == 1 || (name.size() < 4 && !english))) {
          habits.names.insert(name);
        }
      }
    }
  };
  for (const auto& [block, rows] : blocks) {
    if (!states_input(block)) continue;
    for (const Spans& row : rows) {
      const Atoms atoms = atoms_of(row);
      learn(atoms, block.kind == Document::Block::Kind::layout);
      for (const Atom& atom : atoms) {
        if (atom.kind == Atom::Kind::literal) learn(atoms_in_backticks(atom.text), false);
        habits.marks_letters |= atom.kind == Atom::Kind::formula && atom.text.size() == 1;
        compares_unmarked |= atom.kind == Atom::Kind::relation && atom.text.starts_with("\\le");
      }
    }
  }
  habits.marks_letters &= !compares_unmarked;
  return habits;
}

class FormulaMarker {
 public:
  FormulaMarker(std::vector<MarkedBlock>& blocks, const std::vector<Sample>& samples)
      : powers(samples), habits_(habits_of(blocks)) {
    for (const auto& [block, rows] : blocks) {
      if (!states_input(block) && block.section != Document::Section::story) continue;
      for (const Spans& row : rows) powers.learn(atoms_of(row), states_input(block));
    }
    for (auto& [block, rows] : blocks) {
      for (Spans& row : rows) row = marked(atoms_of(row), block);
    }
  }

  LostPowers powers;

 private:
  // Elsewhere than in the input's sections, only a bound matters: "modulo 109+7" does not.
  Span formula(const Atoms& atoms, Stretch stretch, const Document::Block& block) {
    const std::string tex = tex_of(atoms, stretch);
    const bool bounds =
        block.section == Document::Section::story && (contains(tex, "\\le") || contains(tex, "<"));
    if (!states_input(block) && !bounds) return {Span::Kind::formula, tex};
    Atoms raised(atoms.begin() + static_cast<std::ptrdiff_t>(stretch.begin),
                 atoms.begin() + static_cast<std::ptrdiff_t>(stretch.end));
    for (std::size_t at = 0; at < raised.size(); ++at) powers.settle(raised, at, block.line);
    return {Span::Kind::formula, tex_of(raised, {0, raised.size()})};
  }

  Span literal(const std::string& text, const Document::Block& block) {
    Atoms atoms = atoms_in_backticks(text);
    restore_scripts(atoms, habits_.flattened, false);
    if (!is_formula_in_backticks(atoms, habits_)) return {Span::Kind::literal, text};
    return formula(atoms, {0, atoms.size()}, block);
  }

  Spans marked(Atoms atoms, const Document::Block& block) {
    const bool layout = block.kind == Document::Block::Kind::layout;
    restore_scripts(atoms, habits_.flattened, layout);
    const auto formulas = layout ? std::vector<Stretch>() : FormulaFinder(atoms, habits_).formulas;
    auto next = formulas.begin();
    Spans spans;
    const auto write = [&spans](const std::string& prose) {
      if (spans.empty() || spans.back().kind != Span::Kind::prose) spans.push_back({Span::Kind::prose, ""});
      spans.back().text += prose;
    };
    for (std::size_t at = 0; at < atoms.size(); ++at) {
      const auto& [kind, text, spaced] = atoms[at];
      if (spaced) write(" ");
      if (next != formulas.end() && next->begin == at) {
        spans.push_back(formula(atoms, *next, block));
        at = next++->end - 1;
      } else if (kind == Atom::Kind::formula) {
        spans.push_back({Span::Kind::formula, text});
      } else if (kind == Atom::Kind::literal) {
        spans.push_back(literal(text, block));
      } else {
        write(text.starts_with('\\') && !layout ? plain_formula(text) : text);
      }
    }
    return spans;
  }

  Habits habits_;
};

}  // namespace

std::vector<Document::Doubt> mark_formulas(std::vector<MarkedBlock>& blocks,
                                           const std::vector<Sample>& samples) {
  return FormulaMarker(blocks, samples).powers.doubts();
}

}  // namespace stress::statement
