#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "rules/solver/column.h"
#include "rules/solver/evaluator.h"
#include "rules/solver/rows.h"

namespace gamedp::rules {

/// Where a state's value is kept. A state that was never added has a slot whose value is `kUnseen`.
using Slot = std::uint32_t;

inline constexpr Int kUnseen = kLowest;
/// The value of a state that is waiting for those that its moves lead to.
inline constexpr Int kOpen = kLowest + 1;

/// The states that have been reached, their values, and the order in which they were finished.
class States {
 public:
  /// From the fastest to the most general. `pages` are small boxes of states, made on demand. The
  /// others are hash tables, for states that lie far apart, with keys of 32 or 64 bits a variable.
  enum class Layout : std::uint8_t { pages, narrowKeys, wideKeys };

  States(const Rules& rules, Layout layout);

  [[nodiscard]] Layout layout() const { return layout_; }

  /// `coordinate(index)` gives the state's numbers. `width` is the rules' own, passed in so that a
  /// caller who knows it as a constant gets the loops unrolled.
  template <class Coordinate>
  [[nodiscard]] Slot find(int width, Coordinate coordinate) const {
    if (layout_ != Layout::pages) [[unlikely]] {
      State state{};
      for (int index = 0; index < width; ++index) state[index] = coordinate(index);
      return findByKey(state);
    }
    Slot address = 0;
    for (int index = 0; index < width; ++index) {
      const Side& side = sides_[index];
      const Bits offset = side.offsetOf(coordinate(index));
      if (offset >= side.extent) return 0;
      address += side.addressOf(offset);
    }
    return slotAt(address);
  }

  [[nodiscard]] Slot find(const State& state) const {
    return find(width_, [&](int index) { return state[index]; });
  }

  /// Writes the values of the states in the first `count` lanes, and says whether all are solved.
  /// `scratch` has room for `count` slots. Beside a run, the other coordinates must be uniform.
  bool read(const Column* coordinates, std::size_t count, Slot* scratch, Int* values) const;

  /// Adds a state as open, given what `find` said. Returns 0 if this layout does not suit it.
  Slot open(const Int* state, Slot found) {
    if (found < kPage) [[unlikely]] {
      found = layout_ == Layout::pages ? addPage(state) : addKey(state);
      if (found == 0) return 0;
    }
    values_.item(found) = kOpen;
    ++reached_;
    return found;
  }

  void finish(Slot slot, Int value) {
    values_.item(slot) = value;
    if (finished_ % Rows<Slot>::kChunk == 0) [[unlikely]]
      order_.reach(finished_);
    order_.item(finished_++) = slot;
  }

  [[nodiscard]] Int value(Slot slot) const { return values_.item(slot); }
  [[nodiscard]] State state(Slot slot) const;
  [[nodiscard]] Slot finishedAt(Int step) const { return order_.item(static_cast<Slot>(step)); }
  [[nodiscard]] Int count() const { return reached_; }
  /// Every slot is below this.
  [[nodiscard]] Int slotCount() const { return values_.capacity(); }
  [[nodiscard]] Int bytes() const;

 private:
  static constexpr int kPageBits = Rows<Int>::kChunkBits;
  static constexpr Slot kPage = Rows<Int>::kChunk;

  /// One variable's share of an address, whose upper bits pick an entry of the directory, and whose
  /// lower bits pick a cell of that entry's page.
  struct Side {
    Int low = 0;
    Bits extent = 0;
    int bits = 0;
    Slot mask = 0;
    Slot pageStride = 0;
    Slot cellStride = 0;

    [[nodiscard]] Bits offsetOf(Int coordinate) const {
      return static_cast<Bits>(coordinate) - static_cast<Bits>(low);
    }
    [[nodiscard]] Slot addressOf(Bits offset) const {
      const auto narrow = static_cast<Slot>(offset);
      return (narrow >> bits) * pageStride + (narrow & mask) * cellStride;
    }
  };

  [[nodiscard]] Slot slotAt(Slot address) const {
    return directory_[address >> kPageBits] + (address & (kPage - 1));
  }
  [[nodiscard]] Slot addressOf(const Int* state) const;
  static bool addShares(Side side, const Int* column, std::size_t count, Slot* addresses);
  bool readEach(const Column* coordinates, std::size_t count, Int* values) const;
  bool readRun(Slot shared, Side side, Column run, std::size_t count, Int* values) const;
  void enter(Slot address, Slot firstOfPage);
  Slot addBlankPage();
  Slot addPage(const Int* state);
  bool widenDirectory(const Int* corner);

  [[nodiscard]] Slot findByKey(const State& state) const;
  [[nodiscard]] Int keyAt(Slot slot, int index) const;
  [[nodiscard]] Bits hashOf(const Int* state) const;
  Slot addKey(const Int* state);
  void link(Slot slot, const Int* state);

  int width_;
  Layout layout_;
  Rows<Int> values_;
  Rows<Slot> order_;
  Slot reached_ = 0;
  Slot finished_ = 0;

  std::array<Side, kMaxNamed + 1> sides_;
  /// The first slot of each page. Where there is none, it is that of page 0, which stays blank.
  std::vector<Slot> directory_;
  /// The same pages by their place in memory, which saves a batch one load a move.
  std::vector<const Int*> pages_;
  std::vector<State> pageCorners_;

  Rows<std::int32_t> keys_;
  /// Open addressing. An entry is a slot below some bits of its hash, or 0.
  std::vector<Slot> entries_;
};

}  // namespace gamedp::rules
