#pragma once

#include "format/model/orders.hpp"
#include "format/ranges/ranges.hpp"

namespace stress::format {

// Says what each draw would be if the tape had no other value. It is only a proposal: the rules may not allow
// it.
class Proposer {
 public:
  virtual ~Proposer() = default;

  // Once, before anything else.
  virtual void watch(const Values& /*values*/, Ranges& /*ranges*/) {}
  // Before the edges of a graph are drawn one by one. `ranks` is empty unless they must lead to higher ranks.
  virtual void begin_graph(const Property& /*graph*/, const Interval& /*vertices*/, const Order& /*ranks*/) {}

  virtual Number value(int variable, const Interval& range) = 0;
  // For every turn of a repetition at once.
  virtual std::vector<std::int64_t> words(int variable, const Interval& range, std::size_t turns) = 0;
  virtual std::string text(int string, std::size_t length) = 0;
  // Second thoughts on that text, where rules speak of characters.
  virtual void characters(int /*variable*/, std::string& /*proposed*/) {}

  // These count from the property's first value.
  virtual Order permutation(const Property& property, const Number& first, std::size_t size) = 0;
  virtual SpanningTree tree(const Property& property, const Number& first, std::size_t vertices) = 0;
  virtual Order topological_order(const Property& property, const Number& first, std::size_t vertices,
                                  std::size_t edges) = 0;
};

}  // namespace stress::format
