#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include "core/types.h"

namespace gamedp::coins {

/// The minimum of the last `width` values of a sequence that begins with a 0, in amortised O(1).
///
/// Values come in blocks of `width`, so a window is the end of one block and the start of the next.
/// The first needs the finished block's suffix minima, the second only a running minimum.
class SlidingMinimum {
 public:
  /// `count` values will be pushed. Those that can never leave the window share the last slot.
  SlidingMinimum(Int width, Int count)
      : width_(width), slots_(std::clamp<Int>(count - width + 1, 1, width)) {}

  [[nodiscard]] Int least() const {
    return hasBlock_ ? std::min(running_, slots_[next_]) : running_;
  }

  void push(Int value) {
    if (next_ < std::ssize(slots_)) {
      slots_[next_] = value;
    } else {
      slots_.back() = std::min(slots_.back(), value);
    }
    running_ = std::min(running_, value);
    if (++next_ == width_) finishBlock();
  }

 private:
  void finishBlock() {
    for (std::size_t slot = slots_.size() - 1; slot > 0; --slot) {
      slots_[slot - 1] = std::min(slots_[slot - 1], slots_[slot]);
    }
    next_ = 0;
    running_ = std::numeric_limits<Int>::max();
    hasBlock_ = true;
  }

  Int width_;
  /// Before `next_`, this block's values; from there on, the last block's suffix minima.
  std::vector<Int> slots_;
  Int next_ = 0;
  Int running_ = 0;
  bool hasBlock_ = false;
};

}  // namespace gamedp::coins
