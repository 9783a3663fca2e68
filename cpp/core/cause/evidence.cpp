#include "core/cause/evidence.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace gamedp::cause {
namespace {

/// Against a right entry, which is worth 1.
namespace weight {

constexpr double kConsequence = 0.8;
constexpr double kSet = 0.3;
constexpr double kExactAnchor = 5;
constexpr double kContradiction = -2.5;
/// A larger table counts as no more entries than this, so that it cannot drown the other signs.
constexpr double kEntriesPerRun = 24;

}  // namespace weight

constexpr double kConvincingDeviations = 2.5;

int signOf(Int number) {
  return number == 0 ? 0 : (number > 0 ? 1 : -1);
}

/// The seats that have an entry to themselves, or that are the first on theirs. Empty if two on one
/// entry need different numbers.
std::optional<std::vector<Seat>> distinctSeats(const Placement& placement, const Meaning& meaning) {
  std::vector<Int> needed(placement.array().size(), kNoCell);
  std::vector<Seat> seats;
  for (const Seat seat : placement.seats()) {
    const Node& node = placement.nodeOf(seat);
    const Int right = meaning.encode(meaning.truthOf(node), node, seat.mover);
    Int& before = needed[placement.entryOf(seat).value()];
    if (before == kNoCell) seats.push_back(seat);
    if (before != kNoCell && before != right) return std::nullopt;
    before = right;
  }
  return seats;
}

}  // namespace

Anchor anchorOf(const Placement& placement, const Meaning& meaning, const Printed& printed) {
  const std::vector<Int>& starts = placement.graph().starts;
  if (printed.isSeries || (starts.size() > 1 && meaning.layer != Layer::grundy))
    return Anchor::unknown;
  Int claim = 0;
  Int truth = 0;
  for (const Int start : starts) {
    const std::optional<Int> ofPart = placement.claimAt({start, 0}, meaning);
    if (!ofPart) return Anchor::unknown;
    claim ^= *ofPart;
    truth ^= meaning.truthOf(placement.nodeOf({start, 0}));
  }
  const Int pot = placement.nodeOf({starts.front(), 0}).pot;
  // In a table of pairs, the answer may rest on the other player's half too.
  const std::optional<Int> second = placement.claimAt({starts.front(), 1}, meaning);
  const bool printsMargin = printed.rightNumber == truth;
  const bool printsTotal = printed.rightNumber == (pot + truth) / 2;
  if (isScore(meaning.layer) && printed.number && (printsMargin || printsTotal)) {
    const bool isSame = (printsMargin && printed.number == claim) ||
                        (printsTotal && printed.number == (pot + claim) / 2);
    const bool isOfPair = printsMargin && meaning.layer == Layer::total && second &&
                          printed.number == (claim + *second) / 2;
    if (isSame || isOfPair) return Anchor::exact;
    // A wrong answer may be made of several entries.
    return printed.isRight || claim == truth ? Anchor::contradicted : Anchor::unknown;
  }
  // Some judges count a draw as a win.
  if (isScore(meaning.layer) && claim != truth && (claim == 0 || truth == 0))
    return Anchor::unknown;
  if ((signOf(claim) == signOf(truth)) == printed.isRight) return Anchor::compatible;
  const bool isSecondOff = meaning.layer == Layer::total && second && second != claim;
  return isSecondOff ? Anchor::unknown : Anchor::contradicted;
}

void Evidence::add(const Placement& placement, const Meaning& meaning, const Printed& printed,
                   std::optional<Int> mark) {
  const std::optional<std::vector<Seat>> seats = distinctSeats(placement, meaning);
  isPossible_ = isPossible_ && seats;
  if (!seats || seats->empty()) return;
  std::vector<Int> held;
  for (const Seat seat : *seats) held.push_back(placement.heldAt(seat).value());
  std::sort(held.begin(), held.end());
  const auto count = static_cast<double>(held.size());
  const auto chanceOf = [&](Int number) {
    const auto [first, last] = std::equal_range(held.begin(), held.end(), number);
    return static_cast<double>(last - first) / count;
  };

  double gained = 0;
  for (const Seat seat : *seats) {
    const Node& node = placement.nodeOf(seat);
    const Int theirs = placement.heldAt(seat).value();
    const Int right = meaning.encode(meaning.truthOf(node), node, seat.mover);
    const Int consequence =
        meaning.encode(placement.consequenceAt(seat, meaning), node, seat.mover);
    // A program may or may not have a fault in either, so each has half a say.
    const auto beyondChance = [&](Int number) {
      return (theirs == number ? 1 : 0) - chanceOf(number);
    };
    const double ofEntry =
        isScore(meaning.layer)
            ? std::max(beyondChance(right), weight::kConsequence * beyondChance(consequence))
            : beyondChance(right) + beyondChance(consequence);
    const double scale = isScore(meaning.layer) ? 1 : 2;
    gained += ofEntry;
    surplus_ += ofEntry / scale;
    variance_ += chanceOf(right) * (1 - chanceOf(right));
    if (theirs == mark) continue;
    gained += weight::kSet;
    const bool isExplained = theirs == right || theirs == consequence;
    set_.add(isExplained);
    (node.isRoot && isScore(meaning.layer) ? roots_ : later_).add(isExplained);
    pots_ += theirs == node.pot && meaning.layer != Layer::grundy && node.pot != 0 ? 1 : 0;
  }
  const auto nodes = static_cast<double>(placement.graph().nodes.size());
  score_ += gained * std::min(1.0, weight::kEntriesPerRun / nodes);
  const Anchor anchor = anchorOf(placement, meaning, printed);
  // Any array that was never set would match an answer of 0.
  const bool isUnset = placement.heldAt({placement.graph().starts.front(), 0}) == mark;
  if (anchor != Anchor::exact || !isUnset) addAnchor(anchor);
}

void Evidence::addAnchor(Anchor anchor) {
  if (anchor == Anchor::exact) {
    ++exactAnchors_;
    score_ += weight::kExactAnchor;
  } else if (anchor == Anchor::contradicted) {
    ++contradictions_;
    score_ += weight::kContradiction;
  }
}

bool Evidence::convinces(double rarity) const {
  const double deviations =
      (surplus_ + static_cast<double>(exactAnchors_)) / std::sqrt(variance_ + 1);
  if (!isPossible_ || set_.all == 0 || deviations < kConvincingDeviations + rarity / 2)
    return false;
  // With nearly every entry explained, the fault may well be in how the answer is read.
  if (explainsEntries()) return true;
  const Int share = isRooted() ? 5 : 3;
  return contradictions_ <= 1 && (isAnchored() || share * set_.explained >= set_.all);
}

}  // namespace gamedp::cause
