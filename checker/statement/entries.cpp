#include "statement/entries.hpp"

#include "statement/formula/term.hpp"

namespace stress::statement {
namespace {

// Values that one noun speaks of.
struct NounGroup {
  std::string count;
  std::string noun;  // as the category "noun-of-values" yields it
  bool is_plural = false;
  Words predicates;
  Words names;  // with any dots
};

bool is_index(const Spelling& name) { return name.base == "i" || name.base == "j"; }

bool ends_phrase(const Matcher& sentence, std::size_t token) {
  return token + 1 >= sentence.tokens().size() || sentence.tokens()[token + 1].follows_comma;
}

// "$n$ integers" does, and "$n$, number of days" does not.
bool counts_values(Matcher& sentence, std::size_t token) {
  return !ends_phrase(sentence, token) && longest(sentence, "counted-values", token) != nullptr;
}

class EntryReader {
 public:
  EntryReader(Matcher& sentence, std::size_t start, std::string_view context, bool is_repeated,
              Sketch& sketch)
      : sentence_(sentence), at_(start), context_(context), is_repeated_(is_repeated), sketch_(sketch) {}

  Holding read() && {
    result_.end = at_;
    while (const auto group = next_group()) {
      add(*group);
      result_.end = at_;
      if (take("and-next")) continue;
      if (longest(sentence_, "named-values", at_) == nullptr ||
          !is_new_at(longest(sentence_, "named-values", at_)->end - 1))
        break;
    }
    return std::move(result_);
  }

 private:
  std::optional<std::string> take(std::string_view category) {
    const Phrase* phrase = longest(sentence_, category, at_);
    if (phrase == nullptr) return std::nullopt;
    at_ = phrase->end;
    return phrase->yield;
  }

  std::optional<std::string> take_words(std::string_view category) {
    const std::size_t start = at_;
    return take(category) ? std::optional(spelled(sentence_, start, at_)) : std::nullopt;
  }

  void take_adjectives(NounGroup& group) {
    for (take("spacing"); const auto adjective = take_words("adjective"); take("spacing"))
      group.predicates.push_back("is " + *adjective);
  }

  // The name $a$ is no article.
  void take_determiner() {
    if (at_ < sentence_.tokens().size() && sentence_.tokens()[at_].slot == "word") take("determiner");
  }

  // "$n$ distinct integers"; leaves the group as it is if no noun comes.
  bool take_noun(NounGroup& group) {
    const std::size_t start = at_;
    NounGroup longer = group;
    take_determiner();
    take("spacing");
    if (!ends_phrase(sentence_, at_)) longer.count = take("count").value_or(longer.count);
    take_adjectives(longer);
    const std::size_t noun = at_;
    longer.noun =
        longest(sentence_, "named-quantity", start) == nullptr ? take("noun-of-values").value_or("") : "";
    if (longer.noun.empty()) {
      at_ = start;
      return false;
    }
    if (longer.noun == "real") throw Unreadable("real numbers need a number of decimals");
    longer.is_plural = sentence_.tokens()[at_ - 1].word.ends_with('s');
    if (longer.noun == "letters") longer.predicates.push_back("consists of " + spelled(sentence_, noun, at_));
    group = longer;
    return true;
  }

  [[nodiscard]] bool is_new(const Spelling& name) const {
    return !sketch_.renaming.contains(name.base) && !sketch_.renaming.contains(name.text());
  }

  [[nodiscard]] bool is_new_at(std::size_t token) const {
    const auto names = names_in("$" + sentence_.tokens()[token].text + "$");
    return !names.empty() && is_new(names[0]);
  }

  void take_names(NounGroup& group) {
    const std::size_t most = to_number<std::size_t>(group.count).value_or(group.count.empty() ? SIZE_MAX : 1);
    while (at_ < sentence_.tokens().size()) {
      const std::size_t next = at_ + (sentence_.tokens()[at_].word == "and" && !group.names.empty() ? 1 : 0);
      if (next == sentence_.tokens().size() || counts_values(sentence_, next)) return;
      const Matcher::Token& token = sentence_.tokens()[next];
      const bool is_ordered = token.slot == "relation" && contains(token.text, "...") && group.names.empty();
      if (token.slot != "value" && !is_ordered) return;
      const Words names = clauses_of(replace_all(token.text, "...", " ... "), ", <=>");
      const auto is_name = [](const std::string& name) { return name == "..." || spelling_of(name); };
      if (names.empty() || !std::ranges::all_of(names, is_name)) return;
      const bool continues =
          !group.names.empty() && (names[0] == "..." || group.names.back() == "..." ||
                                   (!has(group.names, "...") && contains(names[0], "_") &&
                                    group.names[0].starts_with(spelling_of(names[0])->base + "_")));
      if (!continues && (longest(sentence_, "described-value", next) != nullptr && !group.names.empty() &&
                         group.count.empty()))
        return;
      if (!continues && (group.names.size() >= most || has(group.names, "..."))) return;
      if (is_ordered) result_.claims.push_back("$" + token.text + "$");
      append(group.names, names);
      at_ = next + 1;
    }
  }

  void take_traits(NounGroup& group) {
    const bool is_text = group.noun != "number" && group.noun != "list";
    while (true) {
      take("spacing");
      if (const auto alphabet = is_text ? take("listed-characters") : std::nullopt)
        group.predicates.push_back("consists of " + *alphabet);
      take("spacing");
      const auto trait = take_words(is_text ? "trait-of-text" : "trait-of-numbers");
      if (!trait) return;
      group.predicates.push_back((is_text ? "is a string " : "is ") + *trait);
    }
  }

  std::optional<NounGroup> next_group() {
    NounGroup group;
    if (!take_noun(group)) {
      if (!take("named-quantity")) take_determiner();
      take_names(group);
      if (group.names.empty()) return std::nullopt;
      group.noun = contains(context_, "|" + group.names[0] + "|") ? "string" : "number";
    }
    take("spacing");
    // After a colon, "$a_i$ is..." describes.
    if (group.names.empty() && longest(sentence_, "described-value", at_) == nullptr) take_names(group);
    if (group.noun == "list" || group.noun == "permutation") take_elements(group);
    take_traits(group);
    if (group.names.empty() && at_ < sentence_.tokens().size() && is_new_at(at_) &&
        longest(sentence_, "described-value", at_) == nullptr)
      take_names(group);
    if (group.noun == "number" && group.is_plural && group.count.empty() && group.names.empty())
      return std::nullopt;
    return group;
  }

  // What follows "an array $a$".
  void take_elements(NounGroup& group) {
    if (group.noun == "permutation") group.predicates.emplace_back("is a permutation");
    if (!group.count.empty() && group.count != "1") throw Unreadable("several lists");
    group.count = take("length-of-a-list").value_or("");
    group.noun = "number";
    const std::size_t start = at_;
    take("made-of");
    if (longest(sentence_, "named-quantity", at_) != nullptr || !take_noun(group)) at_ = start;
    NounGroup elements;
    elements.count = group.count;
    take_names(elements);
    if (!elements.names.empty()) group.names = elements.names;
    const bool is_text = !group.names.empty() && contains(context_, "|" + group.names[0] + "|");
    if (is_text) group.noun = "string";
    if (group.count.empty() && !has(group.names, "...") && group.noun == "number")
      throw Unreadable("a list of no stated length");
  }

  // The first name in the sentence that is neither a value so far nor an index.
  [[nodiscard]] Spelling name_from_context(const std::string& otherwise) const {
    for (const Spelling& name : names_in(context_)) {
      const bool is_length = otherwise == "s" && !contains(context_, "|" + name.text() + "|") &&
                             !contains(context_, "string $" + name.text() + "$");
      if (is_new(name) && !is_index(name) && !is_length) return name;
    }
    return {sketch_.unused_name(otherwise), ""};
  }

  Entry list_entry(const NounGroup& group, Entry::Sort sort) {
    const Spelling first =
        group.names.empty() ? name_from_context("a") : spelling_of(group.names.front()).value_or(Spelling());
    Entry entry{sort, first, "1", group.count};
    if (has(group.names, "...")) {
      const Spelling last = spelling_of(group.names.back()).value_or(Spelling());
      if (first.base != last.base || first.subscript.empty() || last.subscript.empty())
        throw Unreadable("dots that follow no rule");
      entry.first = clauses_of(first.subscript, ",").back();
      if (entry.first != "1" || group.count.empty()) entry.last = clauses_of(last.subscript, ",").back();
    } else if (group.names.size() > 1) {
      throw Unreadable("several names for one list");
    }
    entry.last = renamed("$" + entry.last, sketch_.renaming).substr(1);
    entry.name = sketch_.declare({first.base, ""}, is_repeated_);
    // On one of many lines, "a_i" and "a_{ij}" both mean an element.
    for (const char* index : {"i", "j", "ij"}) sketch_.renaming.erase(Spelling{first.base, index}.text());
    if (is_repeated_) {
      for (const char* index : {"i", "j"})
        sketch_.renaming[Spelling{first.base, index}.text()] = entry.name.base;
      sketch_.renaming[first.base + "_{ij}"] = entry.name.base + "_{i,j}";
    }
    const auto in_row = [&](const std::string& index) { return Spelling{first.base, "i," + index}.text(); };
    subjects_.push_back(first.base);
    row_ = is_repeated_ ? in_row(entry.first) + ", ..., " + in_row(entry.last) : "";
    return entry;
  }

  void add_scalar(const Spelling& name, Entry::Sort sort) {
    result_.entries.push_back({sort, sketch_.declare(name, is_repeated_), "", ""});
    subjects_.push_back(name.text());
    if (!is_repeated_ || !name.subscript.empty()) return;
    sketch_.renaming[name.base + "_{}"] = result_.entries.back().name.base + "_{i}";
  }

  void add(NounGroup group) {
    subjects_.clear();
    row_.clear();
    const bool has_dots = has(group.names, "...");
    if (const auto count = to_number<std::size_t>(group.count);
        count > 1U && !has_dots && group.noun == "number")
      complete_names(group, *count);
    const bool is_each_named = !has_dots &&
                               group.names.size() > (group.is_plural && group.noun != "number" ? 1 : 0) &&
                               (group.count.empty() || group.count == std::to_string(group.names.size()));
    const bool is_characters = group.noun == "character" || group.noun == "letters";
    const auto sort = is_characters            ? Entry::Sort::character
                      : group.noun == "string" ? Entry::Sort::string
                                               : Entry::Sort::number;
    if (is_each_named) {
      for (const std::string& name : group.names) add_scalar(*spelling_of(name), sort);
      if (is_characters) group.predicates.emplace_back("has length $1$");
    } else if (is_characters) {
      if (has_dots || (!group.names.empty() && contains(group.names[0], "_")) ||
          contains(context_, "separated"))
        throw Unreadable("characters that may stand apart");
      add_scalar(group.names.empty() ? name_from_context("s") : *spelling_of(group.names[0]),
                 Entry::Sort::string);
      result_.guesses_spacing |= group.noun == "character" && group.is_plural;
      if (!group.count.empty()) group.predicates.push_back("has length $" + group.count + "$");
    } else if (!has_dots && (group.count.empty() || group.count == "1")) {
      if (group.names.size() > 1) throw Unreadable("more names than values");
      add_scalar(name_from_context(sort == Entry::Sort::string ? "s" : "x"), sort);
    } else {
      result_.entries.push_back(list_entry(group, sort));
    }
    if (sort != Entry::Sort::number) group.predicates.emplace_back("is a string");
    for (const std::string& predicate : group.predicates) {
      Matcher words(predicate);
      const bool is_of_row =
          !row_.empty() && (occurs(words, "said-distinct") || occurs(words, "said-sorted"));
      result_.claims.push_back("$" + (is_of_row ? row_ : join(subjects_, "$ and $")) + "$ " + predicate +
                               ".");
    }
  }

  // Descriptions may stand between the names, as in "two integers: the height $h$ and the width $w$".
  void complete_names(NounGroup& group, std::size_t count) {
    if (group.names.size() >= count) return;
    Words names = group.names;
    for (const Spelling& name : names_in(spelled(sentence_, at_, sentence_.tokens().size()))) {
      if (is_new(name) && !is_index(name) && !has(names, name.text())) names.push_back(name.text());
    }
    if (names.size() == count) {
      group.names = names;
    } else if (!group.names.empty() && !contains(group.names[0], "_")) {
      throw Unreadable("fewer names than values");
    }
  }

  Matcher& sentence_;
  std::size_t at_;
  std::string_view context_;
  bool is_repeated_;
  Sketch& sketch_;
  Words subjects_;   // of the latest group, as the statement writes them
  std::string row_;  // its elements, if it is a list on one of many lines
  Holding result_;
};

}  // namespace

Holding read_entries(Matcher& sentence, std::size_t start, std::string_view context, bool is_repeated,
                     Sketch& sketch) {
  return EntryReader(sentence, start, context, is_repeated, sketch).read();
}

Holding read_later_entries(Matcher& sentence, std::size_t start, std::string_view context, bool is_repeated,
                           Sketch& sketch) {
  for (std::size_t at = start; at < sentence.tokens().size(); ++at) {
    const Matcher::Token& token = sentence.tokens()[at];
    const auto names = names_in("$" + token.text + "$");
    const bool is_name = token.slot == "value" && !names.empty() &&
                         !sketch.renaming.contains(names[0].base) && !is_index(names[0]);
    if (is_name || counts_values(sentence, at))
      return read_entries(sentence, at, context, is_repeated, sketch);
    for (const char* obstacle : {"place", "restriction", "conditional", "choice-of-forms", "many-values"}) {
      if (longest(sentence, obstacle, at) != nullptr) return {};
    }
  }
  return {};
}

}  // namespace stress::statement
