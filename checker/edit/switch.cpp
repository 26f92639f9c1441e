#include "edit/switch.hpp"

#include <fmt/core.h>

#include <utility>

#include "edit/java_flow.hpp"

namespace stress::edit {
namespace {

constexpr std::size_t kLongestSite = 600;  // of a statement with a body
constexpr std::size_t kSizeOfChoice = 16;

bool is_exchangeable(const Expression& expression, const Outline& outline) {
  bool is_known = !expression.is_constant;
  expression.node.for_each([&](const Node& node) {
    is_known = is_known && node.kind != Node::Kind::opaque && !node.is_binary("->");
  });
  // After `while (true)`, Java needs no `return`.
  const bool is_endless = expression.use == Expression::Use::condition && expression.node.symbol == "true" &&
                          outline.source.is_java();
  return is_known && !is_endless && expression.node.kind != Node::Kind::list;
}

// A precompiled header must come first.
std::size_t place_of_declarations(const Outline& outline) {
  int depth = 0;
  for (const Span directive : outline.tokens.directives) {
    const std::string_view text = trim(outline.source[directive].substr(1));
    if (directive.begin > outline.tokens.span(0, 0).begin) break;
    if (depth == 0 && contains(text, "bits/stdc++.h")) return directive.end;
    depth += text.starts_with("if") ? 1 : text.starts_with("endif") ? -1 : 0;
  }
  return 0;
}

}  // namespace

std::set<Site> sites_of(const Outline& outline) {
  std::set<Site> sites;
  const auto add = [&](const Site& site) {
    const auto is_inside = [&](Span directive) { return site.span.holds(directive); };
    if (std::ranges::none_of(outline.tokens.directives, is_inside)) sites.insert(site);
  };
  for (std::size_t index = 0; index < outline.statements.size(); ++index) {
    const Statement& statement = outline.statements[index];
    const bool is_simple = statement.kind == Statement::Kind::simple;
    const bool has_body =
        statement.kind == Statement::Kind::branch || statement.kind == Statement::Kind::loop;
    if (is_simple || (has_body && statement.span.end - statement.span.begin <= kLongestSite))
      add({statement.span, Site::Kind::statement, index, is_simple});
    for (const Expression& expression : statement.expressions) {
      const Site::Kind kind = expression.use == Expression::Use::condition ? Site::Kind::condition
                              : expression.use == Expression::Use::step    ? Site::Kind::step
                                                                           : Site::Kind::value;
      const bool is_cast =
          outline.source.is_java() && is_among(expression.type, "int long short byte char float");
      if (!is_simple && is_exchangeable(expression, outline))
        add({expression.node.span, kind, index, true, is_cast ? expression.type : ""});
    }
  }
  return sites;
}

Switch::Switch(const Outline& outline, std::set<Site> sites)
    : outline_(outline),
      sites_(std::move(sites)),
      proofs_(outline.source.is_java() ? proofs_of_flow(outline) : Changes()) {}

std::optional<Site> Switch::site_of(Span span) const {
  if (span.is_empty()) {
    const auto is_beside = [&](const Statement& each) {
      return each.span.begin == span.begin || each.span.end == span.begin;
    };
    const auto beside = std::ranges::find_if(outline_.statements, is_beside);
    return Site{span, Site::Kind::statement, static_cast<std::size_t>(beside - outline_.statements.begin())};
  }
  for (auto site = sites_.upper_bound({{span.begin, span.end}}); site != sites_.begin();) {
    if ((--site)->span.holds(span)) return *site;
  }
  return std::nullopt;
}

std::size_t Switch::number_of(const Site& site) {
  constexpr int kBitsOfLength = 20;
  return (site.span.begin << kBitsOfLength) + site.span.end - site.span.begin;
}

bool Switch::can_hold(const Edit& edit) const {
  return std::ranges::all_of(edit.changes,
                             [&](const Change& change) { return site_of(change.span).has_value(); });
}

void Switch::add(const Edit& edit) {
  std::map<Site, Changes> by_site;
  std::set<Site> touched;
  for (const Change& change : edit.changes) touched.insert(site_of(change.span).value());
  for (const Change& change : edit.changes) {
    const auto holds_it = [&](const Site& site) {
      const bool is_at_an_end = change.span.is_empty() &&
                                (change.span.begin == site.span.begin || change.span.end == site.span.end);
      return is_at_an_end ? site.span.is_empty() : site.span.holds(change.span);
    };
    by_site[*std::ranges::find_if(touched, holds_it)].push_back(change);
  }
  by_edit_.emplace_back();
  for (const auto& [site, changes] : by_site) {
    sites_.insert(site);
    const auto [known, is_new] =
        by_site_[site].try_emplace(outline_.source.changed(site.span, changes), variants_.size());
    if (is_new) variants_.push_back({site, known->first});
    if (is_new) size_ += known->first.size() + kSizeOfChoice;
    by_edit_.back().push_back(known->second);
  }
}

std::optional<std::string> Switch::choice_of(std::size_t edit) const {
  std::string choice;
  for (const std::size_t variant : by_edit_[edit]) {
    if (variants_[variant].is_struck || !sites_.contains(variants_[variant].site)) return std::nullopt;
    choice += fmt::format("{} {} ", number_of(variants_[variant].site), variant + 1);
  }
  return choice;
}

void Switch::put(std::string_view text, const Origin& origin) {
  text_ += text;
  // A variant has its lines to itself.
  if (origin.site && origins_.back().variant == 0 && !trim(text.substr(0, text.find('\n'))).empty())
    origins_.back() = origin;
  origins_.resize(origins_.size() + static_cast<std::size_t>(std::ranges::count(text, '\n')), origin);
  if (text.ends_with('\n')) origins_.back() = {};
}

void Switch::put_source(Span span, const Origin& origin) {
  const auto first_from = [&](std::size_t offset) {
    return std::ranges::partition_point(proofs_,
                                        [&](const Change& change) { return change.span.begin < offset; });
  };
  put(outline_.source.changed(span, {first_from(span.begin), first_from(span.end)}), origin);
}

std::string Switch::write() {
  text_.clear();
  origins_.assign(1, {});
  const Source& source = outline_.source;
  const std::size_t start = source.is_java() ? 0 : place_of_declarations(outline_);
  put(source[{0, start}], {});
  const char* const linkage = source.dialect() == Dialect::cpp ? "extern \"C\"" : "extern";
  if (!source.is_java())
    put(fmt::format("\n{0} long __stress_at(long, long); {0} long __stress_variant;\n", linkage), {});
  auto next = sites_.cbegin();
  write_span({start, source.whole().end}, next, {});
  return text_;
}

void Switch::write_span(Span span, std::set<Site>::const_iterator& next, const Origin& origin) {
  while (next != sites_.end() && next->span.begin < span.end) {
    if (next->span.begin < span.begin || next->span.end > span.end) {
      ++next;
      continue;
    }
    put_source({span.begin, next->span.begin}, origin);
    span.begin = next->span.end;
    write_site(next);
  }
  put_source(span, origin);
}

void Switch::write_site(std::set<Site>::const_iterator& next) {
  const Site site = *next++;
  const Origin origin{site};
  std::vector<std::size_t> variants;
  for (const auto& [text, variant] : by_site_[site]) {
    if (!variants_[variant].is_struck) variants.push_back(variant);
  }
  std::ranges::sort(variants);
  if (variants.empty() && !site.reports) return write_span(site.span, next, origin);
  const bool is_java = outline_.source.is_java();
  const std::string asking = fmt::format("{}({}L, {})", is_java ? "stress.runtime.Switch.at" : "__stress_at",
                                         number_of(site), site.statement);
  if (site.kind == Site::Kind::statement) {
    put(variants.empty() ? fmt::format("\n{{ {}; ", asking) : fmt::format("\n{{ if ({} == 0) {{ ", asking),
        origin);
    write_span(site.span, next, origin);
    if (!variants.empty()) put(" } else ", origin);
    if (!variants.empty()) write_choice(site, variants);
    return put("}\n", origin);
  }
  const char* const truth = site.kind == Site::Kind::condition ? "!!" : "";
  const std::string_view original = outline_.source[site.span];
  const std::string cast = site.type.empty() ? "" : fmt::format("({})", site.type);
  put(fmt::format("\n{}({} == 0 ? {}({}) : ",
                  is_java && site.kind == Site::Kind::step ? "stress.runtime.Switch.ignore" : cast, asking,
                  truth, original),
      origin);
  variants.empty() ? put(fmt::format("{}({})", truth, original), origin) : write_choice(site, variants);
  put(")\n", origin);
}

// By halves, so that it is neither slow nor deeply nested.
void Switch::write_choice(const Site& site, std::span<const std::size_t> variants) {
  const bool is_statement = site.kind == Site::Kind::statement;
  if (variants.size() == 1) {
    const std::string& text = variants_[variants[0]].text;
    put("\n", {});
    return put(is_statement ? fmt::format("{{ {} }}\n", text)
                            : fmt::format("{}({})\n", site.kind == Site::Kind::condition ? "!!" : "", text),
               {site, variants[0] + 1});
  }
  const std::size_t half = variants.size() / 2;
  const std::string test = fmt::format(
      "{} <= {}", outline_.source.is_java() ? "stress.runtime.Switch.variant" : "__stress_variant",
      variants[half]);
  put(is_statement ? fmt::format("{{ if ({}) ", test) : fmt::format("({} ? ", test), {site});
  write_choice(site, variants.first(half));
  put(is_statement ? " else " : " : ", {site});
  write_choice(site, variants.subspan(half));
  put(is_statement ? "}" : ")", {site});
}

void Switch::strike_name(std::string_view name) {
  if (outline_.variables.contains(name)) return;
  const auto uses_it = [&](std::string_view code) {
    return contains(code, name) && has(tokenize(code), name);
  };
  for (Variant& variant : variants_)
    variant.is_struck =
        variant.is_struck || (uses_it(variant.text) && !uses_it(outline_.source[variant.site.span]));
}

bool Switch::strike(const std::vector<unsigned>& lines, bool whole_sites) {
  std::vector<Origin> faults;
  for (const unsigned line : lines) {
    if (line >= 1 && line <= origins_.size()) faults.push_back(origins_[line - 1]);
  }
  // An error in a variant may bring others around it.
  bool has_struck = false;
  for (const Origin& fault : faults) {
    if (fault.variant != 0) has_struck = variants_[fault.variant - 1].is_struck = true;
    if (!whole_sites || !fault.site) continue;
    for (const auto& [text, variant] : by_site_[*fault.site])
      has_struck = !std::exchange(variants_[variant].is_struck, true) || has_struck;
  }
  if (has_struck) return true;
  for (const Origin& fault : faults) {
    if (fault.site && (fault.site->kind != Site::Kind::statement || variants_.empty()))
      has_struck = sites_.erase(*fault.site) > 0 || has_struck;
  }
  if (has_struck) return true;
  // Then a variable may have lost its only assignment, or got a second.
  for (Variant& variant : variants_) {
    const std::string_view original = outline_.source[variant.site.span];
    const std::size_t target = original.find('=');
    const bool keeps_target =
        variant.site.kind != Site::Kind::statement ||
        (variant.site.reports &&
         variant.text.starts_with(original.substr(0, target == std::string_view::npos ? 1 : target + 1)));
    if (!keeps_target && !variant.is_struck) has_struck = variant.is_struck = true;
  }
  return has_struck;
}

}  // namespace stress::edit
