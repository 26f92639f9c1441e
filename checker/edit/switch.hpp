#pragma once

#include <set>

#include "edit/edits.hpp"

namespace stress::edit {

// A piece of a compiled program that can be exchanged at run time.
struct Site {
  enum class Kind { statement, condition, value, step };

  Span span;  // empty between two statements
  Kind kind = Kind::statement;
  std::size_t statement = 0;
  bool reports = false;   // that it runs, even where no edit changes it
  std::string_view type;  // that all its variants must have

  auto operator<=>(const Site& other) const {  // the outer first
    return std::tuple(span.begin, !span.is_empty(), other.span.end) <=>
           std::tuple(other.span.begin, !other.span.is_empty(), span.end);
  }
};

// The sites that a program has before any edit.
std::set<Site> sites_of(const Outline& outline);

// One program in C, C++ or Java that holds many edits, of which its arguments choose one. At each site it
// asks runtime/edit_switch.cpp or runtime/java/Switch.java which variant to run, and tells them its
// statement.
class Switch {
 public:
  Switch(const Outline& outline, std::set<Site> sites);

  // Whether every change lies in a site. Others, such as of a type, need a build of their own.
  [[nodiscard]] bool can_hold(const Edit& edit) const;

  // Numbers the edits from 0.
  void add(const Edit& edit);
  [[nodiscard]] std::size_t size() const { return size_; }  // of all variants

  std::string write();

  // Strikes out what the compiler found fault with on these lines of what was written, or with `whole_sites`
  // all variants beside it too, as a template tells of each fault only once. False if nothing is left to try.
  bool strike(const std::vector<unsigned>& lines, bool whole_sites);

  // GCC tells of an unknown name once for each scope. Strikes out every variant that brings it in.
  void strike_name(std::string_view name);

  // The argument that chooses an edit; nothing if it was struck out.
  [[nodiscard]] std::optional<std::string> choice_of(std::size_t edit) const;
  [[nodiscard]] const std::set<Site>& sites() const { return sites_; }

 private:
  struct Variant {
    Site site;
    std::string text;
    bool is_struck = false;
  };

  // What a line of the written program comes from.
  struct Origin {
    std::optional<Site> site;
    std::size_t variant = 0;  // its place and 1, if it is one
  };

  [[nodiscard]] std::optional<Site> site_of(Span span) const;
  [[nodiscard]] static std::size_t number_of(const Site& site);
  void write_span(Span span, std::set<Site>::const_iterator& next, const Origin& origin);
  void write_site(std::set<Site>::const_iterator& next);
  void write_choice(const Site& site, std::span<const std::size_t> variants);
  void put(std::string_view text, const Origin& origin);
  void put_source(Span span, const Origin& origin);

  const Outline& outline_;
  std::set<Site> sites_;
  Changes proofs_;  // of flow, in Java
  std::vector<Variant> variants_;
  std::map<Site, std::map<std::string, std::size_t>> by_site_;
  std::vector<std::vector<std::size_t>> by_edit_;
  std::size_t size_ = 0;
  std::string text_;
  std::vector<Origin> origins_;  // by line, from 0
};

}  // namespace stress::edit
