#include "edit/syntax/outline.hpp"

namespace stress::edit {
namespace {

constexpr std::size_t kLongestSource = std::size_t{256} << 10;
constexpr std::size_t kLongestReader = 700;

}  // namespace

Outline::Outline(const Source& text)
    : source(text), tokens(text, text.whole().end <= kLongestSource ? text.whole() : throw TooIntricate()) {
  if (source.is_java()) library = "Math.";
  if (source.dialect() == Dialect::cpp && !contains(source[source.whole()], "namespace std"))
    library = "std::";
  source.is_python() ? outline_python(*this) : outline_braces(*this);
}

const Variable* Outline::variable(std::string_view name, std::size_t at) const {
  const Variable* innermost = nullptr;
  for (auto [each, end] = variables.equal_range(name); each != end; ++each) {
    const Span scope = each->second.scope;
    if (scope.holds({at, at}) && (innermost == nullptr || scope.begin > innermost->scope.begin))
      innermost = &each->second;
  }
  return innermost;
}

unsigned Outline::line_of(std::size_t statement) const {
  return source.line_of(statements[statement].span.begin);
}

bool Outline::is_in_reader(std::size_t statement) const {
  const std::size_t function = statements[statement].function;
  const std::string_view code = function != kNoStatement ? source[statements[function].span] : "";
  const auto has_any = [&](std::initializer_list<const char*> signs) {
    return std::ranges::any_of(signs, [&](const char* sign) { return contains(code, sign); });
  };
  return code.size() <= kLongestReader && has_any({"read(", "readByte(", "getchar", "StringTokenizer("}) &&
         !has_any({"main(", "print", "cout", "puts(", "write("});
}

std::size_t Outline::add(Statement statement, std::size_t previous) {
  if (statement.parent != kNoStatement) {
    const Statement& parent = statements[statement.parent];
    statement.function = parent.kind == Statement::Kind::function ? statement.parent : parent.function;
  }
  statement.previous = previous;
  if (previous != kNoStatement) statements[previous].next = statements.size();
  statements.push_back(std::move(statement));
  return statements.size() - 1;
}

}  // namespace stress::edit
