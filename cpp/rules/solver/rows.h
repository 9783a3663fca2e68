#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/types.h"

namespace gamedp::rules {

/// A growing array of rows of one width, in chunks. Rows never move, and growing needs no second
/// copy, which a vector of hundreds of megabytes would.
template <class Item>
class Rows {
 public:
  static constexpr int kChunkBits = 10;
  static constexpr std::uint32_t kChunk = 1U << kChunkBits;

  explicit Rows(std::size_t width = 1) : width_(width) {}

  Item* operator[](std::uint32_t row) const {
    return chunks_[row >> kChunkBits].get() + (row & (kChunk - 1)) * width_;
  }

  /// The same for rows of one item, with no multiplication.
  [[nodiscard]] Item& item(std::uint32_t row) const {
    return chunks_[row >> kChunkBits][row & (kChunk - 1)];
  }

  /// Makes room for the row after the last. New rows hold no value.
  [[gnu::noinline]] void reach(std::uint32_t row) {
    if (row >> kChunkBits == chunks_.size()) chunks_.emplace_back(new Item[kChunk * width_]);
  }

  [[nodiscard]] Int capacity() const { return static_cast<Int>(chunks_.size()) * kChunk; }
  [[nodiscard]] Int bytes() const { return capacity() * static_cast<Int>(width_ * sizeof(Item)); }

 private:
  std::size_t width_;
  std::vector<std::unique_ptr<Item[]>> chunks_;
};

}  // namespace gamedp::rules
