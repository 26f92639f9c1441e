#include "format/draw/parse.hpp"

#include "format/check/check.hpp"
#include "format/draw/drawer.hpp"

namespace stress::format {
namespace {

class ParsingProposer : public Proposer, public Chance {
 public:
  explicit ParsingProposer(const Record& record) : record_(record), next_(record.size()) {}

  std::vector<std::uint64_t> take_tape() { return std::move(tape_); }

  std::uint64_t draw(std::uint64_t natural, std::uint64_t /*max*/, std::uint32_t /*site*/,
                     Draw::Kind /*kind*/) override {
    return tape_.emplace_back(natural);
  }
  void open_element() override {}

  void watch(const Values& values, Ranges& /*ranges*/) override { values_ = &values; }
  Number value(int variable, const Interval& /*range*/) override { return take(variable); }
  std::string text(int string, std::size_t /*length*/) override { return take(string).string(); }

  std::vector<std::int64_t> words(int variable, const Interval& /*range*/, std::size_t turns) override {
    std::vector<std::int64_t> words(turns);
    for (std::int64_t& word : words) word = take(variable).to_word();
    return words;
  }

  Order permutation(const Property& property, const Number& first, std::size_t size) override {
    Order order(size);
    for (std::uint32_t& item : order) item = (take(property.members[0]) - first).word();
    last_ = kNone;
    return order;
  }

  SpanningTree tree(const Property& property, const Number& first, std::size_t vertices) override {
    std::vector<Edge> edges(vertices - 1);
    for (Edge& edge : edges)
      edge = {(take(property.members[0]) - first).word(), (take(property.members[1]) - first).word()};
    last_ = kNone;
    return spanning_tree_of(edges);
  }

  Order topological_order(const Property& property, const Number& first, std::size_t vertices,
                          std::size_t count) override {
    const int u = property.members[0];
    const int v = property.members[1];
    std::vector<Edge> edges;
    for (std::size_t at = 0;
         at < count && next_[u] + at < record_[u].size() && next_[v] + at < record_[v].size(); ++at) {
      const auto vertex = [&](int end) {
        return std::min((record_[end][next_[end] + at] - first).to_unsigned(), vertices - 1);
      };
      edges.emplace_back(vertex(u), vertex(v));
    }
    const Order order = format::topological_order(vertices, edges);
    return order.size() == vertices ? order : identity(vertices);
  }

 private:
  // Gives up once a proposal has not come true, as the later ones would no longer fit.
  const Number& take(int variable) {
    const bool has_strayed = last_ != kNone && values_->is_known(last_) &&
                             values_->current(last_) != record_[last_][next_[last_] - 1];
    if (has_strayed || next_[variable] == record_[variable].size()) throw Exhausted{};
    last_ = variable;
    return record_[variable][next_[variable]++];
  }

  const Record& record_;
  const Values* values_ = nullptr;
  int last_ = kNone;
  std::vector<std::size_t> next_;
  std::vector<std::uint64_t> tape_;
};

}  // namespace

std::optional<std::vector<std::uint64_t>> parse_input(const Tree& tree, std::string_view input) {
  Record proposed;
  if (check_input(tree, input, &proposed).checked.violation) return std::nullopt;
  ParsingProposer parser(proposed);
  const Drawing drawing = draw_input(tree, parser, parser);
  Record drawn;
  if (!drawing.text || check_input(tree, *drawing.text, &drawn).checked.violation || drawn != proposed)
    return std::nullopt;
  return parser.take_tape();
}

}  // namespace stress::format
