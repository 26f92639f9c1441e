#include "edit/syntax/types.hpp"

namespace stress::edit {
namespace {

constexpr int kMostAliases = 24;             // for one type, as an alias may name itself
constexpr std::size_t kMostTypeWords = 400;  // each may nest it deeper

class TypeReader {
 public:
  TypeReader(std::string_view written, const Outline& outline) : outline_(outline) {
    expand(written);
    std::ranges::reverse(words_);
  }

  std::string read() {
    std::string type;
    while (!words_.empty() && !is_among(words_.back(), ", >")) {
      const std::string_view word = take();
      if (word == "<") {
        type = with_arguments(type);
      } else if (word == "[" || word == "*") {
        type += "[]";
      } else if (is_alphanumeric(word[0]) || word[0] == '_') {
        type = named(word).value_or(type);
      }
    }
    return type;
  }

 private:
  void expand(std::string_view written) {
    for (const Token& token : tokenize(written)) {
      const auto alias = outline_.aliases.find(token.text);
      if (alias != outline_.aliases.end() && ++expanded_ <= kMostAliases) {
        expand(alias->second);
      } else if (token.kind != Token::Kind::comment && words_.size() < kMostTypeWords) {
        words_.push_back(token.text);
      }
    }
  }

  std::string_view take() {
    const std::string_view word = words_.back();
    words_.pop_back();
    return word;
  }

  static std::optional<std::string> named(std::string_view word) {
    if (is_among(word, "const constexpr static final volatile register inline public private")) return {};
    if (is_among(word, "auto var void")) return "";
    if (is_among(word, "bool boolean Boolean")) return std::string(kTruthType);
    if (is_among(word, "string String")) return std::string(kTextType);
    const bool is_number =
        word.ends_with("_t") || is_among(word,
                                         "int long short char byte float double signed "
                                         "unsigned __int128 Integer Long Double Character");
    return std::string(is_number ? kNumberType : word);
  }

  std::string with_arguments(const std::string& container) {
    Words arguments;
    do {
      arguments.push_back(read());
    } while (!words_.empty() && take() == ",");
    if (is_among(container, "vector array deque valarray")) return arguments[0] + "[]";
    return is_among(container, "map unordered_map") ? arguments.back() + "[]" : container;
  }

  const Outline& outline_;
  std::vector<std::string_view> words_;  // the next is last
  int expanded_ = 0;
};

std::string without_suffix(std::string type, std::string_view suffix) {
  return type.ends_with(suffix) ? type.erase(type.size() - suffix.size()) : "";
}

std::string type_of_call(const Node& call, const Outline& outline) {
  if (is_among(call.function(),
               "size length len abs min max sum pow sqrt floor ceil round int float ord count gcd charAt "
               "accumulate strlen index indexOf"))
    return std::string(kNumberType);
  if (is_among(call.function(), "str input join chr substr substring to_string"))
    return std::string(kTextType);
  if (is_among(call.function(), "list sorted split") && outline.source.is_python()) return "number[]";
  return without_suffix(type_of(call.children[0], outline), "()");
}

}  // namespace

std::string declared_type(std::string_view written, const Outline& outline) {
  return TypeReader(written, outline).read();
}

std::string type_of(const Node& node, const Outline& outline) {
  using enum Node::Kind;
  const auto of_child = [&](std::size_t child) { return type_of(node.children[child], outline); };
  const std::string numeric(kNumberType);
  switch (node.kind) {
    case name: {
      if (is_among(node.symbol, "true false True False")) return std::string(kTruthType);
      const Variable* const variable = outline.variable(node.symbol, node.span.begin);
      return variable != nullptr ? variable->type : "";
    }
    case number:
      return numeric;
    case text:
      return std::string(kTextType);
    case prefix:
      if (is_among(node.symbol, "! not")) return std::string(kTruthType);
      return is_among(node.symbol, "- + ~ ++ --") || node.symbol.starts_with('(') ? numeric : "";
    case postfix:
    case group:
      return of_child(0);
    case binary:
      break;
    case member:
      return is_among(node.symbol, "length first second") ? numeric : "";
    case call:
      return type_of_call(node, outline);
    case index: {
      const std::string whole = of_child(0);
      if (outline.source.is_python() &&
          contains(outline.source[node.span].substr(node.children[0].span.end - node.span.begin), ":"))
        return whole;
      if (whole == kTextType) return outline.source.is_python() ? whole : numeric;
      return without_suffix(whole, "[]");
    }
    case list:
      return node.symbol.empty() ? "" : "number[]";
    case opaque:
      return "";
  }
  if (node.is_binary("?")) return of_child(1);
  if (node.binding <= Binding::choice) return of_child(0);
  if (node.binding <= Binding::comparison_in_python || node.is_binary("< <= > >= == !="))
    return std::string(kTruthType);
  const std::string left = of_child(0);
  if (node.binding == Binding::shift) return left == kNumberType ? left : "";  // or it is a stream
  const bool may_join = node.is_binary("+ *") && !left.empty() && left != kNumberType;
  return may_join ? left : node.is_binary("+") && of_child(1) == kTextType ? std::string(kTextType) : numeric;
}

}  // namespace stress::edit
