#pragma once

#include <optional>

#include "engine/engine.hpp"
#include "engine/shared_memory.hpp"
#include "runtime/batch.hpp"

namespace stress {

// The driver's side of runtime/batch.hpp: runs that are made before they are asked for.
class Batch {
 public:
  explicit Batch(const Wiring& wiring) : wiring_(wiring) {}

  // Adds the run that the wiring is ready for, if there is room.
  void add(std::string_view packed_arguments);

  // Ends the adding. False if there is nothing to send to the server.
  bool close();

  [[nodiscard]] std::size_t done() const;

  // To be called when the server has replied, or has been stopped.
  void collect();

  // If the run that the wiring is ready for has been made, puts its output and its tape in place.
  std::optional<protocol::Reply> recall(std::string_view packed_arguments);

  [[nodiscard]] int descriptor() const { return shared_.descriptor(); }

 private:
  using Span = protocol::Batch::Span;

  Span store(std::string_view bytes);
  [[nodiscard]] std::optional<std::string_view> bytes_at(Span span) const;

  const Wiring& wiring_;
  SharedMemory<protocol::Batch> shared_;
  std::vector<std::uint64_t> turns_;  // of the runs, ascending
  std::uint32_t used_ = 0;
  bool is_open_ = false;
  // A program that batches do not suit gets ever fewer of them.
  unsigned rest_ = 0;
  unsigned next_rest_ = 0;
};

}  // namespace stress
