#include "engine/batch.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>

namespace stress {
namespace {

constexpr std::size_t kLargestInBatch = 64 * kKilobyte;
constexpr unsigned kLongestRest = 1024;

}  // namespace

void Batch::add(std::string_view packed_arguments) {
  if (!std::exchange(is_open_, true)) {
    turns_.clear();
    used_ = 0;
  }
  if (rest_ > 0 || turns_.size() == protocol::Batch::kMostRuns) return;
  if (wiring_.before_run) wiring_.before_run();
  const std::string_view input = wiring_.input->text();
  const Tape* const tape = wiring_.draws;
  const std::string_view draws(reinterpret_cast<const char*>(tape),
                               tape != nullptr ? tape->bytes_in_use() : 0);
  const std::size_t size = packed_arguments.size() + input.size() + draws.size();
  if (size > kLargestInBatch || used_ + size > protocol::Batch::kCapacity / 2) return;
  shared_->entries[turns_.size()] = {store(packed_arguments), store(input), store(draws)};
  turns_.push_back(*wiring_.turn);
}

bool Batch::close() {
  if (!std::exchange(is_open_, false)) return false;
  if (rest_ > 0) --rest_;
  shared_->count = static_cast<std::uint32_t>(turns_.size());
  shared_->done = 0;
  shared_->used = used_;
  return !turns_.empty();
}

std::size_t Batch::done() const {
  return std::min<std::size_t>(__atomic_load_n(&shared_->done, __ATOMIC_ACQUIRE), turns_.size());
}

void Batch::collect() {
  rest_ = next_rest_ = done() > 0 ? 0 : std::min(2 * next_rest_ + 1, kLongestRest);
  turns_.resize(done());
}

std::optional<protocol::Reply> Batch::recall(std::string_view packed_arguments) {
  if (is_open_ || turns_.empty()) return std::nullopt;
  const auto turn = std::ranges::lower_bound(turns_, *wiring_.turn);
  if (turn == turns_.end() || *turn != *wiring_.turn) return std::nullopt;
  const protocol::Batch::Entry entry = shared_->entries[turn - turns_.begin()];
  const auto output = bytes_at(entry.output);
  const auto draws = bytes_at(entry.tape);
  if (!output || !draws || bytes_at(entry.arguments) != packed_arguments ||
      bytes_at(entry.input) != wiring_.input->text())
    return std::nullopt;
  if (wiring_.draws != nullptr) std::memcpy(static_cast<void*>(wiring_.draws), draws->data(), draws->size());
  wiring_.output->assign(*output);
  return entry.reply;
}

Batch::Span Batch::store(std::string_view bytes) {
  const Span span{used_, static_cast<std::uint32_t>(bytes.size())};
  used_ += static_cast<std::uint32_t>(bytes.copy(shared_->bytes + used_, bytes.size()));
  return span;
}

// A stray write of the program's may have landed in the span.
std::optional<std::string_view> Batch::bytes_at(Span span) const {
  if (std::uint64_t{span.start} + span.size > protocol::Batch::kCapacity) return std::nullopt;
  return std::string_view(shared_->bytes + span.start, span.size);
}

}  // namespace stress
