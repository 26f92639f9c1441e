#include "format/format.hpp"

#include "format/check.hpp"
#include "format/printer.hpp"
#include "format/styled.hpp"
#include "format/transcript.hpp"

namespace stress::format {

Format::Format(std::shared_ptr<const Tree> tree) : tree_(std::move(tree)) {}

const std::vector<Dimension>& Format::dimensions() const { return tree_->dimensions; }

std::string Format::notation() const { return print_notation(*tree_); }

std::optional<std::string> Format::draw(const Style& style, Chance& chance) const {
  return draw_styled(*tree_, style, chance).text;
}

Checked Format::check(std::string_view input) const { return check_input(*tree_, input).checked; }

std::optional<std::vector<std::uint64_t>> Format::parse(std::string_view input) const {
  return parse_input(*tree_, input);
}

}  // namespace stress::format
