#include "rules/solver/states.h"

#include <cstring>

namespace gamedp::rules {
namespace {

// Pages are given up once they are this much emptier than a hash table would be.
constexpr Int kFreeCells = Int{1} << 22;
constexpr Int kCellsPerState = 6;
constexpr Int kMostCells = 48'000'000;
constexpr Bits kFreeEntries = 1 << 16;
constexpr Bits kMostEntries = 1 << 21;
constexpr Bits kFarthest = Bits{1} << 61;

constexpr int kSlotBits = 25;
constexpr Slot kSlotMask = (Slot{1} << kSlotBits) - 1;

/// Fills the lanes, and says whether each has a value. The check is hardly ever false, and so costs
/// least as a branch.
template <class ValueAt>
bool gather(std::size_t count, Int* __restrict values, ValueAt valueAt) {
  std::size_t lane = 0;
#pragma GCC unroll 4
  for (; lane < count; ++lane) {
    values[lane] = valueAt(lane);
    if (values[lane] < kLeastValue) [[unlikely]]
      break;
  }
  if (lane == count) return true;
#pragma GCC unroll 1
  for (; lane < count; ++lane) values[lane] = valueAt(lane);
  return false;
}

Slot tagOf(Bits hash) {
  return static_cast<Slot>(hash >> 32) & ~kSlotMask;
}

}  // namespace

States::States(const Rules& rules, Layout layout)
    : width_(rules.width()),
      layout_(layout),
      keys_(static_cast<std::size_t>(width_) * (layout == Layout::wideKeys ? 2 : 1)),
      entries_(layout == Layout::pages ? 0 : kPage) {
  addBlankPage();
  keys_.reach(0);
  int bitsLeft = kPageBits;
  for (int index = width_ - 1; index >= 0; --index) {
    Side& side = sides_[index];
    const bool isTurn = rules.usesTurn && index == width_ - 1;
    side.bits = isTurn ? 1 : (bitsLeft + index) / (index + 1);
    side.mask = (Slot{1} << side.bits) - 1;
    side.cellStride = kPage >> bitsLeft;
    bitsLeft -= side.bits;
  }
}

bool States::readEach(const Column* coordinates, std::size_t count, Int* values) const {
  return gather(count, values, [&](std::size_t lane) {
    return value(find(width_, [&](int index) { return coordinates[index][lane]; }));
  });
}

bool States::read(const Column* coordinates, std::size_t count, Slot* scratch, Int* values) const {
  if (layout_ != Layout::pages) return readEach(coordinates, count, values);
  // A lone variable's offset is its address.
  if (width_ == 1 && coordinates[0].step != 0) {
    return gather(count, values,
                  [side = sides_[0], column = coordinates[0].values,
                   pages = pages_.data()](std::size_t lane) {
                    const Bits offset = side.offsetOf(column[lane]);
                    return offset < side.extent
                               ? pages[static_cast<Slot>(offset) >> kPageBits][offset & (kPage - 1)]
                               : kUnseen;
                  });
  }
  Slot shared = 0;
  for (int index = 0; index < width_; ++index) {
    if (!coordinates[index].isUniform()) continue;
    const Bits offset = sides_[index].offsetOf(*coordinates[index].values);
    if (offset >= sides_[index].extent) return readEach(coordinates, count, values);
    shared += sides_[index].addressOf(offset);
  }
  for (int index = 0; index < width_; ++index) {
    const Column column = coordinates[index];
    if (!column.isRun()) continue;
    const Side& side = sides_[index];
    const bool isInside =
        side.offsetOf(column[0]) < side.extent && side.offsetOf(column[count - 1]) < side.extent;
    return isInside ? readRun(shared, side, column, count, values)
                    : readEach(coordinates, count, values);
  }
  std::fill_n(scratch, count, shared);
  for (int index = 0; index < width_; ++index) {
    const Column column = coordinates[index];
    if (column.step != 0 && !addShares(sides_[index], column.values, count, scratch))
      return readEach(coordinates, count, values);
  }
  return gather(count, values, [scratch, pages = pages_.data()](std::size_t lane) {
    return pages[scratch[lane] >> kPageBits][scratch[lane] & (kPage - 1)];
  });
}

/// Within a page, the cells of a run lie at equal steps.
bool States::readRun(Slot shared, Side side, Column run, std::size_t count, Int* values) const {
  const auto stride = static_cast<std::ptrdiff_t>(run.slope * side.cellStride);
  bool isSolved = true;
  for (std::size_t lane = 0; lane < count;) {
    const Bits offset = side.offsetOf(run[lane]);
    const Slot address = shared + side.addressOf(offset);
    const Int* const page = pages_[address >> kPageBits];
    const std::ptrdiff_t cell = address & (kPage - 1);
    const std::size_t leftInPage = ((run.slope > 0 ? ~offset : offset) & side.mask) + 1;
    const std::size_t some = std::min(count - lane, leftInPage);
    isSolved &= gather(some, values + lane,
                       [=](std::ptrdiff_t step) { return page[cell + step * stride]; });
    lane += some;
  }
  return isSolved;
}

/// False if some lane leads outside the directory.
bool States::addShares(Side side, const Int* column, std::size_t count, Slot* addresses) {
  // With no way out of it, the loop can use vectors. Inside, neither difference is negative.
  Bits outside = 0;
  for (std::size_t lane = 0; lane < count; ++lane) {
    const Bits offset = side.offsetOf(column[lane]);
    outside |= offset | (side.extent - 1 - offset);
    addresses[lane] += side.addressOf(offset);
  }
  return outside >> 63 == 0;
}

State States::state(Slot slot) const {
  State result{};
  for (int index = 0; index < width_; ++index) {
    const Side& side = sides_[index];
    result[index] = layout_ == Layout::pages ? pageCorners_[slot / kPage - 1][index] +
                                                   (slot / side.cellStride & side.mask)
                                             : keyAt(slot, index);
  }
  return result;
}

Int States::bytes() const {
  const Int indexed = 2 * std::ssize(directory_) + std::ssize(entries_);
  return values_.bytes() + order_.bytes() + keys_.bytes() + indexed * Int{sizeof(Slot)};
}

Slot States::addressOf(const Int* state) const {
  Slot address = 0;
  for (int index = 0; index < width_; ++index) {
    address += sides_[index].addressOf(sides_[index].offsetOf(state[index]));
  }
  return address;
}

Slot States::addBlankPage() {
  const auto first = static_cast<Slot>(values_.capacity());
  values_.reach(first);
  std::fill_n(values_[first], kPage, kUnseen);
  return first;
}

Slot States::addPage(const Int* state) {
  if (values_.capacity() > std::min(kFreeCells + kCellsPerState * reached_, kMostCells)) return 0;
  State corner{};
  bool inside = true;
  for (int index = 0; index < width_; ++index) {
    if (magnitude(state[index]) > kFarthest) return 0;
    corner[index] = state[index] & ~Int{sides_[index].mask};
    inside &= sides_[index].offsetOf(state[index]) < sides_[index].extent;
  }
  if (!inside && !widenDirectory(corner.data())) return 0;
  pageCorners_.push_back(corner);
  const Slot address = addressOf(state);
  enter(address, addBlankPage());
  return slotAt(address);
}

/// At least doubles each side that the page with this corner lies outside.
bool States::widenDirectory(const Int* corner) {
  const Bits most = std::min(kFreeEntries + reached_, kMostEntries);
  Bits entries = 1;
  auto sides = sides_;
  for (int index = width_ - 1; index >= 0; --index) {
    Side& side = sides[index];
    if (side.extent == 0) {
      side.low = corner[index];
      side.extent = side.mask + 1;
    } else if (corner[index] < side.low) {
      const Bits added = std::max<Bits>(side.low - corner[index], side.extent);
      side.low -= static_cast<Int>(added);
      side.extent += added;
    } else if (side.offsetOf(corner[index]) >= side.extent) {
      side.extent = std::max(side.offsetOf(corner[index]) + side.mask + 1, 2 * side.extent);
    }
    side.pageStride = static_cast<Slot>(entries) * kPage;
    entries *= std::min(side.extent >> side.bits, most + 1);
    if (entries > most) return false;
  }
  sides_ = sides;
  directory_.assign(entries, 0);
  pages_.assign(entries, values_[0]);
  Slot first = 0;
  for (const State& each : pageCorners_) enter(addressOf(each.data()), first += kPage);
  return true;
}

void States::enter(Slot address, Slot firstOfPage) {
  directory_[address >> kPageBits] = firstOfPage;
  pages_[address >> kPageBits] = values_[firstOfPage];
}

Int States::keyAt(Slot slot, int index) const {
  const std::int32_t* const key = keys_[slot];
  if (layout_ == Layout::narrowKeys) return key[index];
  Int wide = 0;
  std::memcpy(&wide, key + std::ptrdiff_t{2} * index, sizeof(wide));
  return wide;
}

Bits States::hashOf(const Int* state) const {
  Bits hash = 0;
  for (int index = 0; index < width_; ++index) {
    hash = (hash + static_cast<Bits>(state[index])) * 0x9E3779B97F4A7C15;
    hash = (hash ^ (hash >> 32)) * 0xBF58476D1CE4E5B9;
    hash ^= hash >> 29;
  }
  return hash;
}

Slot States::findByKey(const State& state) const {
  const Bits hash = hashOf(state.data());
  for (auto at = static_cast<std::size_t>(hash);; ++at) {
    const Slot entry = entries_[at & (entries_.size() - 1)];
    if (entry == 0) return 0;
    if ((entry & ~kSlotMask) != tagOf(hash)) continue;
    int index = 0;
    while (index < width_ && keyAt(entry & kSlotMask, index) == state[index]) ++index;
    if (index == width_) return entry & kSlotMask;
  }
}

Slot States::addKey(const Int* state) {
  const bool wide = layout_ == Layout::wideKeys;
  if (!wide && !std::all_of(state, state + width_, fits32Bits)) return 0;
  const Slot slot = reached_ + 1;
  if (slot > entries_.size() / 5 * 4) {
    // The keys say all that the old entries did, so those go first.
    const std::size_t size = 2 * entries_.size();
    entries_ = std::vector<Slot>();
    entries_.resize(size);
    for (Slot earlier = 1; earlier < slot; ++earlier) link(earlier, this->state(earlier).data());
  }
  values_.reach(slot);
  keys_.reach(slot);
  if (wide) {
    std::memcpy(keys_[slot], state, width_ * sizeof(Int));
  } else {
    std::copy_n(state, width_, keys_[slot]);
  }
  link(slot, state);
  return slot;
}

void States::link(Slot slot, const Int* state) {
  const Bits hash = hashOf(state);
  const std::size_t mask = entries_.size() - 1;
  auto at = static_cast<std::size_t>(hash);
  while (entries_[at & mask] != 0) ++at;
  entries_[at & mask] = tagOf(hash) | slot;
}

}  // namespace gamedp::rules
