#pragma once

#include <span>
#include <vector>

#include "rules/solver/arithmetic.h"
#include "rules/solver/column.h"

namespace gamedp::rules {

/// How many numbers the lists of one case may hold between them. A list itself counts as two.
inline constexpr Int kMaxListItems = 5'000'000;

/// What follows a list's items.
enum Sums : std::uint8_t {
  /// Its running sums from 0.
  kNarrowSums,
  /// Those and then their upper halves, since some sum may not fit 64 bits.
  kWideSums,
  /// Nothing: a move makes such lists, and seldom adds them up.
  kNoSums,
};

/// A list as it lies in memory: its kind of `Sums`, its length, its items, and those sums.
class List {
 public:
  explicit List(const Int* cells)
      : cells_(cells), length_(static_cast<std::ptrdiff_t>(cells[0])), sums_(cells[-1]) {}

  [[nodiscard]] bool hasSums() const { return sums_ != kNoSums; }
  [[nodiscard]] Int length() const { return length_; }
  [[nodiscard]] std::span<const Int> items() const {
    return {cells_ + 1, static_cast<std::size_t>(length())};
  }
  [[nodiscard]] bool has(Int index) const {
    return static_cast<Bits>(index) - 1 < static_cast<Bits>(length());
  }

  /// False if there is no such item.
  bool item(Int index, Int& result) const {
    if (!has(index)) return false;
    result = cells_[index];
    return true;
  }

  /// False if an end is outside the list, the sum does not fit, or the list has no sums.
  bool sum(Int first, Int last, Int& result) const {
    result = 0;
    if (last < first) return true;
    if (first < 1 || last > length() || !hasSums()) return false;
    const Int* const lower = cells_ + length() + 1;
    const auto upTo = static_cast<Bits>(lower[last]);
    const auto before = static_cast<Bits>(lower[first - 1]);
    result = static_cast<Int>(upTo - before);
    if (sums_ == kNarrowSums) return true;
    const Int* const upper = lower + length() + 1;
    return upper[last] - upper[first - 1] - (upTo < before ? 1 : 0) == result >> 63;
  }

  /// `item` for each lane of a run.
  bool items(Column indices, std::size_t count, Int* __restrict results) const {
    if (!has(indices[0]) || !has(indices[count - 1])) return false;
    const Int* item = cells_ + indices[0];
    for (std::size_t lane = 0; lane < count; ++lane, item += indices.slope) results[lane] = *item;
    return true;
  }

  /// `sum` for each lane of two columns, each a run or uniform.
  bool sums(Column firsts, Column lasts, std::size_t count, Int* __restrict results) const {
    // Unless a range is empty or a sum may overflow, the two end lanes vouch for all of them.
    const auto isPlain = [&](std::size_t lane) {
      return has(firsts[lane]) && has(lasts[lane]) && firsts[lane] <= lasts[lane];
    };
    if (sums_ != kNarrowSums || !isPlain(0) || !isPlain(count - 1)) {
      for (std::size_t lane = 0; lane < count; ++lane) {
        if (!sum(firsts[lane], lasts[lane], results[lane])) return false;
      }
      return true;
    }
    const Int* const lower = cells_ + length() + 1;
    auto upTo = static_cast<std::ptrdiff_t>(lasts[0]);
    auto before = static_cast<std::ptrdiff_t>(firsts[0] - 1);
#pragma GCC unroll 4
    for (std::size_t lane = 0; lane < count; ++lane) {
      results[lane] = lower[upTo] - lower[before];
      upTo += static_cast<std::ptrdiff_t>(lasts.slope);
      before += static_cast<std::ptrdiff_t>(firsts.slope);
    }
    return true;
  }

 private:
  const Int* cells_;
  std::ptrdiff_t length_;
  Int sums_;
};

/// Every list of a case, on a stack. A list is named by a number, and 0 names an empty one.
class Lists {
 public:
  /// Valid until the next list is added.
  List operator[](Int name) const { return List(cells_.data() + name + 1); }

  [[nodiscard]] bool hasRoomFor(Int count) const { return mark() / 2 + count <= kMaxListItems; }

  /// Adds a list with its sums. The items must lie outside these lists.
  Int add(std::span<const Int> items) {
    Bits reach = 0;
    for (const Int item : items) reach = std::min(reach, kTopBit - 1) + magnitude(item);
    const bool wide = reach >= kTopBit - 1;
    const Int name = addBlank(std::ssize(items));
    std::copy(items.begin(), items.end(), itemsOf(name));
    cells_[name] = wide ? kWideSums : kNarrowSums;
    addSums(items, false);
    if (wide) addSums(items, true);
    return name;
  }

  /// Adds a list with no sums, to be filled through `itemsOf`.
  Int addBlank(Int length) {
    const Int name = mark();
    Int* const cells = extend(length + 2);
    cells[0] = kNoSums;
    cells[1] = length;
    return name;
  }

  Int* itemsOf(Int name) { return cells_.data() + name + 2; }

  /// Cuts the last list, which was added blank.
  void shorten(Int name, Int length) {
    cells_[name + 1] = length;
    top_ = name + 2 + length;
  }

  /// `release(mark())` later drops the lists that were added in between.
  [[nodiscard]] Int mark() const { return static_cast<Int>(top_); }
  void release(Int mark) { top_ = mark; }

 private:
  static constexpr Bits kTopBit = Bits{1} << 63;

  /// A copy may run past the end of a list.
  static constexpr std::size_t kSpare = 4;

  [[gnu::noinline]] void grow() { cells_.resize(top_ + kSpare); }

  Int* extend(std::size_t count) {
    top_ += count;
    if (top_ + kSpare > cells_.size()) [[unlikely]]
      grow();
    return cells_.data() + top_ - count;
  }

  void addSums(std::span<const Int> items, bool upperHalves) {
    Bits lower = 0;
    Int upper = 0;
    Int* next = extend(items.size() + 1);
    *next++ = 0;
    for (const Int item : items) {
      lower += static_cast<Bits>(item);
      upper += (item >> 63) + (lower < static_cast<Bits>(item) ? 1 : 0);
      *next++ = upperHalves ? upper : static_cast<Int>(lower);
    }
  }

  std::vector<Int> cells_{kNarrowSums, 0, 0};
  std::size_t top_ = cells_.size();
};

}  // namespace gamedp::rules
