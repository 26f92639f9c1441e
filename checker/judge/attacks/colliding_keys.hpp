#pragma once

#include "format/aim.hpp"

// Lists of integers that make a hash table take linear time for each. None if the range is too narrow.
namespace stress {

// For libstdc++, whose tables have a prime number of buckets, and hash an integer to itself.
format::Integers keys_of_one_bucket(const format::Blank& list);
format::Integers prefix_sums_of_one_bucket(const format::Blank& list);

// How a table with open addressing looks for a free slot.
enum class Probing : std::uint8_t { cpython_dict, cpython_set, pypy };

// Keys that take every slot where one last key might go, and then that key again and again.
format::Integers keys_on_one_probe_path(const format::Blank& list, Probing probing);
format::Integers prefix_sums_on_one_probe_path(const format::Blank& list, Probing probing);

// Neighbouring values in place of the keys, which repeat just as those do.
format::Integers renumbered(format::Integers keys, std::int64_t low);

}  // namespace stress
