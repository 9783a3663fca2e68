#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "rules/solver/arithmetic.h"

namespace gamedp::rules {

/// Gives each run of numbers an id of its own, counting from 0. A number below 128 takes one byte.
class Interner {
 public:
  /// Past this, its vectors could not double within the module's memory.
  static constexpr Int kMostBytes = 300'000'000;

  Int intern(std::span<const Int> numbers);

  /// No fewer than the numbers that an id stands for.
  [[nodiscard]] Int roomFor(Int id) const { return sizeIn(records_[starts_[id]]); }
  /// Writes those numbers, and returns how many there are.
  Int read(Int id, Int* numbers) const;

  [[nodiscard]] Int count() const { return std::ssize(starts_); }
  [[nodiscard]] Int bytes() const {
    return 8 * static_cast<Int>(records_.size() + entries_.size()) + 4 * count();
  }

 private:
  static std::uint32_t sizeIn(Bits head) { return static_cast<std::uint32_t>(head); }

  std::uint32_t pack(std::span<const Int> numbers);
  void link(Bits entry);

  /// For each id: a head with the id above the size in bytes, then the bytes, padded with zeros.
  std::vector<Bits> records_{0};
  std::vector<std::uint32_t> starts_;
  /// Open addressing. An entry is the start of a record below half of its hash, or 0.
  std::vector<Bits> entries_;
  std::vector<Bits> packed_;
};

}  // namespace gamedp::rules
