#include "engines/game_of_sum/wavefront.h"

#include <algorithm>

#include "engines/game_of_sum/lanes.h"

namespace gamedp::sum {
namespace {

/// Rows that stay in registers while the columns stream past; with their prefixes, 10 of 16.
constexpr int kRowsInRegisters = 5;

/// A rectangle laid out for SIMD. The columns are cut into one strip per lane and interleaved. The
/// rows go in groups, and each lane is one group behind the lane of the strip before it: a
/// wavefront of strips, whose lanes never need each other's values.
template <class Lane>
struct Strips {
  Lane* ofRow;
  /// Negated: compilers regroup two subtractions so that the second waits for the minima.
  Lane* rowPrefix;
  Lane* ofColumn;
  Lane* columnPrefix;
  /// Row k of every group is contiguous, `groupSlots` apart from row k + 1.
  int groupSlots;
  int columnSlots;
};

template <class Lane>
[[gnu::noinline]] void sweep(Strips<Lane> strips) {
  using S = Simd<Lane>;
  for (int group = 0; group + S::kLanes <= strips.groupSlots; ++group) {
    typename S::Vector ofRow[kRowsInRegisters];
    typename S::Vector rowPrefix[kRowsInRegisters];
    for (int k = 0; k < kRowsInRegisters; ++k) {
      ofRow[k] = S::load(strips.ofRow + k * strips.groupSlots + group);
      rowPrefix[k] = S::load(strips.rowPrefix + k * strips.groupSlots + group);
    }
    for (int slot = 0; slot < strips.columnSlots; slot += S::kLanes) {
      auto ofColumn = S::load(strips.ofColumn + slot);
      const auto columnPrefix = S::load(strips.columnPrefix + slot);
      for (int k = 0; k < kRowsInRegisters; ++k) {
        fillCell(columnPrefix + rowPrefix[k], ofRow[k], ofColumn);
      }
      S::store(strips.ofColumn + slot, ofColumn);
    }
    for (int k = 0; k < kRowsInRegisters; ++k) {
      S::store(strips.ofRow + k * strips.groupSlots + group, ofRow[k]);
    }
  }
}

/// A radius grows with the block's lines where the sums drift. Narrower lanes are at least twice as
/// fast, which pays for laying out smaller blocks, down to a point.
bool partsMayFitNarrowerLanes(Int radius, Int lines) {
  constexpr Int kFewestLines = 512;
  const Int narrower = radius <= kRadius<double> ? kRadius<std::int32_t> : kRadius<double>;
  return radius / narrower < lines / kFewestLines - 1;
}

}  // namespace

template <class Lane>
Lane* Wavefront::scratch(int size) {
  auto& lanes = std::get<std::vector<Lane>>(scratch_);
  if (std::ssize(lanes) < size) lanes.resize(size);
  return lanes.data();
}

// The cells of one length are independent, and contiguous in the minima and the prefix sums.
template <class Lane>
void Wavefront::triangle(int begin, int size) {
  using S = Simd<Lane>;
  const int slots = size + S::kLanes + 1;
  Lane* const prefix = scratch<Lane>(3 * slots);
  Lane* const ofRow = prefix + slots;
  Lane* const ofColumn = ofRow + slots;
  std::fill(prefix, ofColumn + size, Lane{0});
  std::fill(ofRow + size, ofColumn, kPadding<Lane>);
  std::fill(ofColumn + size, ofColumn + slots, kPadding<Lane>);
  for (int i = 0; i <= size; ++i) {
    prefix[i] = static_cast<Lane>(minima_.prefix[begin + i] - minima_.prefix[begin]);
  }
  for (int length = 1; length <= size; ++length) {
    for (int left = 0; left + length <= size; left += S::kLanes) {
      auto row = S::load(ofRow + left);
      auto column = S::load(ofColumn + left + length - 1);
      fillCell(S::load(prefix + left + length) - S::load(prefix + left), row, column);
      S::store(ofRow + left, row);
      S::store(ofColumn + left + length - 1, column);
    }
  }
  for (int i = 0; i < size; ++i) {
    minima_.ofRow[begin + i] = static_cast<Int>(ofRow[i]);
    minima_.ofColumn[begin + i] = static_cast<Int>(ofColumn[i]);
  }
}

template <class Lane>
void Wavefront::rectangle(Lines rows, Lines columns, Offsets offsets) {
  constexpr int kLanes = Simd<Lane>::kLanes;
  const int height = static_cast<int>(rows.size());
  const int width = static_cast<int>(columns.size());
  const int stripWidth = static_cast<int>(divideUp(width, kLanes));
  const int groupSlots = static_cast<int>(divideUp(height, kRowsInRegisters)) + 2 * (kLanes - 1);
  const int rowSlots = groupSlots * kRowsInRegisters;
  const int columnSlots = stripWidth * kLanes;
  const int slots = columnSlots + rowSlots;
  Lane* const minima = scratch<Lane>(2 * slots);
  Lane* const prefixes = minima + slots;
  std::fill(minima, prefixes, kPadding<Lane>);
  std::fill(prefixes, prefixes + slots, Lane{0});

  const auto forEachRow = [&](auto visit) {
    for (int i = 0; i < height; ++i) {
      visit(rows[i],
            columnSlots + i % kRowsInRegisters * groupSlots + i / kRowsInRegisters + kLanes - 1);
    }
  };
  const auto forEachColumn = [&](auto visit) {
    for (int strip = 0, i = 0; i < width; ++strip) {
      for (int slot = kLanes - 1 - strip; slot < columnSlots && i < width; slot += kLanes) {
        visit(columns[i++], slot);
      }
    }
  };
  const Int* const prefix = minima_.prefix.data();
  Int* const ofRow = minima_.ofRow.data();
  Int* const ofColumn = minima_.ofColumn.data();
  forEachRow([&](int left, int slot) {
    minima[slot] = static_cast<Lane>(ofRow[left] - offsets.minimum);
    prefixes[slot] = static_cast<Lane>(offsets.prefix - prefix[left]);
  });
  forEachColumn([&](int right, int slot) {
    minima[slot] = static_cast<Lane>(ofColumn[right] - offsets.minimum);
    prefixes[slot] = static_cast<Lane>(prefix[right + 1] - offsets.prefix - 2 * offsets.minimum);
  });
  sweep<Lane>(
      {minima + columnSlots, prefixes + columnSlots, minima, prefixes, groupSlots, columnSlots});
  forEachRow(
      [&](int left, int slot) { ofRow[left] = static_cast<Int>(minima[slot]) + offsets.minimum; });
  forEachColumn([&](int right, int slot) {
    ofColumn[right] = static_cast<Int>(minima[slot]) + offsets.minimum;
  });
}

void Wavefront::fillTriangle(int begin, int end) {
  Spread prefixes;
  for (int i = begin; i <= end; ++i) prefixes.add(minima_.prefix[i]);
  const Int radius = prefixes.high - prefixes.low;
  if (radius <= kRadius<std::int32_t>) {
    triangle<std::int32_t>(begin, end - begin);
  } else if (radius <= kRadius<double>) {
    triangle<double>(begin, end - begin);
  } else {
    triangle<Int>(begin, end - begin);
  }
}

void Wavefront::fillRectangle(Lines rows, Lines columns) {
  Spread minima;
  Spread rowPrefixes;
  Spread columnPrefixes;
  for (const int left : rows) {
    minima.add(minima_.ofRow[left]);
    rowPrefixes.add(minima_.prefix[left]);
  }
  for (const int right : columns) {
    minima.add(minima_.ofColumn[right]);
    columnPrefixes.add(minima_.prefix[right + 1]);
  }
  const Offsets offsets{minima.middle(), rowPrefixes.middle()};
  const Int radius = std::max({minima.high - offsets.minimum,
                               columnPrefixes.high - rowPrefixes.low - 2 * offsets.minimum,
                               rowPrefixes.high - columnPrefixes.low + 2 * offsets.minimum});
  if (radius <= kRadius<std::int32_t>) {
    rectangle<std::int32_t>(rows, columns, offsets);
  } else if (partsMayFitNarrowerLanes(radius, std::ssize(rows) + std::ssize(columns))) {
    forEachHalf(rows, columns, [this](Lines someRows, Lines someColumns) {
      fillRectangle(someRows, someColumns);
    });
  } else if (radius <= kRadius<double>) {
    rectangle<double>(rows, columns, offsets);
  } else {
    static_assert(kMaxCount * kMaxValue <= kRadius<Int>, "any input fits with no offset");
    rectangle<Int>(rows, columns, {0, offsets.prefix});
  }
}

}  // namespace gamedp::sum
