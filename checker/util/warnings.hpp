#pragma once

#include <mutex>
#include <set>
#include <string>

#include "util/text.hpp"

namespace stress {

// What the user should know besides the verdict. Safe across threads; keeps one warning a topic.
class Warnings {
 public:
  void add(const std::string& topic, const std::string& text) {
    const std::scoped_lock lock(mutex_);
    if (topics_.insert(topic).second) texts_.push_back(text);
  }
  void add(const std::string& text) { add(text, text); }

  Words all() const {
    const std::scoped_lock lock(mutex_);
    return texts_;
  }

 private:
  mutable std::mutex mutex_;
  std::set<std::string> topics_;
  Words texts_;
};

}  // namespace stress
