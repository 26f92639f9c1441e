#pragma once

#include "statement/sketch.hpp"

// What a statement says of its input only in passing: "You are given a tree", "the elements of the
// permutation".
namespace stress::statement {

// The lines that hold a graph's edges, if any: of those that were spoken of as edges, or else one fewer than
// a number.
const Stretch* edges_of(const Sketch& sketch, const std::set<std::size_t>& spoken_of);

// What a sentence promises, and the claims do not repeat. Nothing if it may promise what cannot be read.
std::optional<Words> promised_claims(std::string_view sentence, Document::Section section,
                                     const Words& claims, const Sketch& sketch, const Stretch* edges);

// One edge fewer than there are vertices is nearly always a tree, whether or not a claim says so.
bool lacks_tree(const Words& claims, const Stretch* edges);

// Gives a string that the claims leave without them the alphabet that the story states, and the length that a
// value was described as.
Words claims_on_strings(const Document& document, const Words& claims, const Sketch& sketch,
                        const std::string& length);

// Whether anything tells if there are spaces between characters.
bool shows_spacing(const Document& document);

}  // namespace stress::statement
