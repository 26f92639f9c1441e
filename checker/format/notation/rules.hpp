#pragma once

#include "format/notation/relation_reader.hpp"

namespace stress::format {

constexpr std::size_t kMostProperties = 200;

// Works out where a relation holds, and adds it to the tree link by link. Throws Unreadable, and then adds
// nothing.
void add_relation(Relation relation, int source, Tree& tree);

// The same for a truth that has no subscripts.
void add_rule(Expression truth, int source, Tree& tree);
void add_implied_rule(Expression truth, int source, const Context& context, Tree& tree);

// Where all of these variables have values; nothing if that is nowhere.
std::optional<Context> context_of(const std::vector<int>& variables, const Tree& tree);

}  // namespace stress::format
