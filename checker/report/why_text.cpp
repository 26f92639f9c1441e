#include "report/why_text.hpp"

#include "report/text.hpp"
#include "report/visible.hpp"
#include "store/failure_store.hpp"

namespace stress::text {
namespace {

constexpr std::size_t kLabelWidth = 13;
constexpr std::size_t kLongestBrief = 60;
constexpr std::size_t kBriefWidth = 28;
constexpr std::size_t kMostLinesShown = 3;
constexpr std::size_t kLongestCodeLine = 200;

// On one line; empty if it is too long for that.
std::string on_one_line(std::string_view text) {
  const std::string line = text.size() <= kLongestBrief ? replace_all(trim(text), "\n", " / ") : "";
  return text.size() <= kLongestBrief && line.empty() ? "nothing" : visible(line);
}

std::string labelled(std::string_view label, const std::string& brief, const std::string& remark,
                     const Style& style) {
  const std::string first = remark.empty() ? brief : pad(brief + "  ", kBriefWidth);
  return fmt::format("{}{}{}\n", style.strong(pad(label, kLabelWidth)), first,
                     remark.empty() ? "" : style.faint(remark));
}

std::string cases_around(const Failure& failure, const Explanation& why, const Style& style) {
  const auto or_else = [](const std::string& brief, const Path& file) {
    return brief.empty() ? visible(file.string()) : brief;
  };
  const std::string expected = failure.expected ? on_one_line(*failure.expected) : "";
  const std::string actual = failure.actual ? on_one_line(*failure.actual) : "";
  const bool is_brief = failure.verdict == Verdict::wrong_answer && !expected.empty() && !actual.empty();
  std::string text =
      labelled("input", or_else(on_one_line(*failure.on.input), failure.folder / SavedFailure::kInput),
               is_brief ? fmt::format("expected {}, got {}", expected, actual)
                        : visible(lines_of(failure.message + "\n")[0]),
               style);
  if (const auto& when = why.when) {
    text += labelled("fails when", visible(when->text),
                     fmt::format("in {} of {} such cases, and {} of {} others",
                                 format_count(when->inside.failing), format_count(when->inside.cases),
                                 format_count(when->outside.failing), format_count(when->outside.cases)),
                     style);
  } else if (why.tried.cases > 1) {
    text += labelled("fails",
                     fmt::format("in {} of {} tried", format_count(why.tried.failing),
                                 format_count(why.tried.cases, "case")),
                     "", style);
  }
  if (const auto& pass = why.nearest_pass)
    text += labelled("nearest pass", or_else(on_one_line(pass->input), pass->file), visible(pass->difference),
                     style);
  return text;
}

std::string code_line(std::string_view line) {
  return visible(abridge(replace_all(line, "\t", "    "), kLongestCodeLine));
}

// Lines that stay at either end are shown without a sign.
std::string hunk_text(const edit::Hunk& hunk, const Style& style) {
  const auto before = lines_of(hunk.before);
  const auto after = lines_of(hunk.after);
  const auto [gone, come] = std::ranges::mismatch(before, after);
  const auto [gone_end, come_end] = std::mismatch(before.rbegin(), std::reverse_iterator(gone),
                                                  after.rbegin(), std::reverse_iterator(come));
  std::string text;
  const auto show = [&](const std::string& sign, auto line, auto end) {
    for (; line != end; ++line) text += sign + code_line(*line) + "\n";
  };
  show("   ", before.begin(), gone);
  show(style.bad("  -"), gone, gone_end.base());
  show(style.good("  +"), come, come_end.base());
  show("   ", gone_end.base(), before.end());
  return text;
}

std::string fix_text(const Fix& fix, const Style& style) {
  std::vector<edit::Hunk> hunks = fix.hunks;
  std::ranges::sort(hunks, {}, &edit::Hunk::line);
  std::string text;
  for (const edit::Hunk& hunk : hunks) {
    text += style.strong(fmt::format("{}:{}", visible(fix.file.string()), hunk.line));
    text += &hunk == &hunks[0] ? "  " + style.faint(visible(fix.edit)) + "\n" : "\n";
    text += hunk_text(hunk, style);
  }
  return text;
}

std::string fixes(const Explanation& why, const Style& style) {
  const Fix& first = why.fixes[0];
  std::string text = "\n" + fix_text(first, style);
  text +=
      fmt::format("with this edit it passes that input and {}; ", format_count(first.cases, "other case"));
  text += why.original.empty()
              ? "`stress why --apply` makes it\n"
              : fmt::format("it is made, and the original is kept as {}\n", visible(why.original.string()));
  if (!first.caveat.empty()) text += style.caution("but") + " " + visible(first.caveat) + "\n";
  for (const Fix& other : std::span(why.fixes).subspan(1)) text += "\nor else " + fix_text(other, style);
  return text;
}

std::string suspects(const Explanation& why, std::string_view source, const Style& style) {
  const auto code = lines_of(source);
  std::string text;
  for (const Explanation::Line& line :
       std::span(why.lines).first(std::min(why.lines.size(), kMostLinesShown))) {
    if (!line.is_telling || line.number > code.size()) continue;
    text += fmt::format("{}  {}\n    {}\n",
                        style.strong(fmt::format("{}:{}", visible(why.file.string()), line.number)),
                        style.faint(visible(line.reason)), code_line(trim(code[line.number - 1])));
  }
  return text.empty() ? "" : "\n" + text;
}

}  // namespace

std::string offer_of_why(const std::string& problem, const Style& style) {
  const std::string command =
      problem.empty() ? "stress why" : visible(shell_join({"stress", "why", problem}));
  return fmt::format("`{}` looks for the line to blame, and a fix\n", style.strong(command));
}

std::string explanation(const Failure& failure, const Explanation& why, std::string_view source,
                        const Style& style) {
  const std::string text = verdict_line(failure, style) + "\n" + cases_around(failure, why, style);
  if (!why.fixes.empty()) return text + fixes(why, style);
  const std::string outcome =
      !why.obstacle.empty()
          ? "no fix is offered: " + why.obstacle
          : fmt::format("no fix was found among {}{}", format_count(why.edits, "small edit"),
                        why.has_tried_likely_edits ? ", so the idea itself may be wrong"
                                                   : "; a longer --duration tries more");
  return text + suspects(why, source, style) + "\n" + outcome + "\n";
}

}  // namespace stress::text
