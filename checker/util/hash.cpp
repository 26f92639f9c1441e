#include "util/hash.hpp"

#include <fmt/core.h>
#include <xxhash.h>

namespace stress {
namespace {

std::string hex128(std::string_view bytes) {
  const XXH128_hash_t value = XXH3_128bits(bytes.data(), bytes.size());
  return fmt::format("{:016x}{:016x}", value.high64, value.low64);
}

}  // namespace

std::uint64_t hash(std::string_view bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

Digest& Digest::add(std::string_view label, std::string_view value) {
  fields_ += hex128(label) + hex128(value);
  return *this;
}

std::string Digest::hex() const { return hex128(fields_); }

}  // namespace stress
