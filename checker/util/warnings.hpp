#pragma once

#include <atomic>
#include <mutex>
#include <set>
#include <string>

#include "util/text.hpp"

namespace stress {

// What the user should know besides the verdict. Safe across threads; keeps one warning a topic.
class Warnings {
 public:
  // While one lives, new warnings are dropped.
  class Hush {
   public:
    explicit Hush(Warnings& warnings) : warnings_(warnings) { warnings_.is_hushed_ = true; }
    Hush(const Hush&) = delete;
    Hush& operator=(const Hush&) = delete;
    ~Hush() { warnings_.is_hushed_ = false; }

   private:
    Warnings& warnings_;
  };

  void add(const std::string& topic, const std::string& text) {
    const std::scoped_lock lock(mutex_);
    if (!is_hushed_ && topics_.insert(topic).second) texts_.push_back(text);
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
  std::atomic<bool> is_hushed_ = false;
};

}  // namespace stress
