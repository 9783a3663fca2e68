#include "rules/finder/bank.h"

#include <tuple>

namespace gamedp::finder {
namespace {

constexpr std::size_t kMostKept = 80'000;
constexpr Int kMostOfALevel = 150'000;
/// Past this many, a condition is kept only if it settles the outcome on one side.
constexpr std::size_t kMostTests = 12'000;
constexpr Int kMostCompared = 30'000;
constexpr Int kMostGlancedAt = 3'000'000;

using Column = std::array<std::int32_t, kSampleSize>;

/// False if the operation is undefined anywhere.
template <Op Operation>
bool applyToAll(const Column& left, const Column& right, Column& result) {
  bool fits = true;
  for (std::size_t row = 0; row < kSampleSize; ++row) {
    const Int value = calculate(Operation, left[row], right[row]);
    fits &= value < kTooLarge && value > -kTooLarge;
    result[row] = static_cast<std::int32_t>(value);
  }
  return fits;
}

bool applyToAll(Op op, const Column& left, const Column& right, Column& result) {
  static constexpr auto kLoops = []<std::size_t... Ops>(std::index_sequence<Ops...>) {
    return std::array{&applyToAll<static_cast<Op>(Ops)>...};
  }(std::make_index_sequence<static_cast<std::size_t>(Op::both)>());
  return kLoops[static_cast<std::size_t>(op)](left, right, result);
}

template <class Holds>
Mask where(Holds holds) {
  std::array<std::uint8_t, kSampleSize> flags{};
  for (std::size_t row = 0; row < kSampleSize; ++row) flags[row] = holds(row) ? 1 : 0;
  Mask mask;
  const auto words = std::bit_cast<std::array<std::uint64_t, kSampleSize / 8>>(flags);
  for (std::size_t word = 0; word < words.size(); ++word) {
    // The product gathers the low bits of eight bytes in its top byte.
    (word < 8 ? mask.low : mask.high) |= words[word] * 0x0102040810204080 >> 56 << word % 8 * 8;
  }
  return mask;
}

std::uint64_t hashOf(const Column& values) {
  std::uint64_t hash = 0;
  for (const std::uint64_t pair : std::bit_cast<std::array<std::uint64_t, kSampleSize / 2>>(values))
    hash = std::rotl(hash ^ pair, 29) * 0x9E3779B97F4A7C15;
  return hash;
}

/// What an operation costs beyond its operands. Arithmetic goes before named functions, and those
/// before bits.
int costOf(Op op, std::optional<int> constant) {
  const int size = !constant || *constant <= 1 ? 0 : 1;
  switch (op) {
      // clang-format off
    case Op::remainder: return !constant ? 4 : *constant == 2 ? 1 : 2;
    case Op::add: case Op::subtract: return 1 + size + (constant > 3 ? 1 : 0);
    case Op::multiply: case Op::divide: return constant == 2 ? 3 : 5;
    case Op::min: case Op::max: case Op::distance: return constant ? 4 : 1;
    case Op::equal: case Op::less: case Op::atMost: case Op::greater: return 1 + size;
    case Op::bitXor: return 3;
    case Op::bitOr: case Op::bitAnd: case Op::popcount: case Op::lowestZero: return 5;
    default: return 4;
      // clang-format on
  }
}

std::vector<Masked> cheapestFirst(std::vector<Masked> all) {
  std::ranges::sort(
      all, {}, [](const Masked& one) { return std::tuple(one.cost, one.node, one.isNegated); });
  return all;
}

}  // namespace

Bank::Bank(const Evidence& evidence, const Sample& sample, std::span<const Int> constants)
    : evidence_(evidence), sample_(sample) {
  for (std::size_t row = 0; row < kSampleSize; ++row) {
    wanted_[row] = static_cast<std::int32_t>(sample[row]->value);
  }
  wins_ = where([&](std::size_t row) { return wanted_[row] != 0; });
  for (const Int number : constants) {
    Kept& constant = constants_.emplace_back();
    constant.values.fill(static_cast<std::int32_t>(number));
    constant.node = static_cast<int>(nodes_.size());
    nodes_.push_back({Op::number, static_cast<int>(number), 0, 0});
    // As the answer of a branch, "wins" or "loses" only joins two conditions.
    keep(answers_, where([&](std::size_t row) { return wanted_[row] == number; }),
         {Op::number, static_cast<int>(number), 0, evidence.isOutcome ? 0 : 1});
  }
  addSteps();
}

Bank::Node Bank::joined(Op op, int left, int right) const {
  const Node& one = nodes_[left];
  const Node other = op < Op::add ? Node{Op::name, 0, 0, 0} : nodes_[right];
  const bool hasConstant = one.op == Op::number || other.op == Op::number;
  const auto constant =
      hasConstant ? std::optional((one.op == Op::number ? one : other).left) : std::nullopt;
  // A person tells the cases of a remainder apart, and does not reckon with it.
  const auto isResidue = [&](const Node& part) {
    return part.op == Op::remainder && nodes_[part.right].op == Op::number;
  };
  const bool isTrick = (isResidue(one) || isResidue(other)) && (op < Op::equal || !hasConstant);
  const bool isShuffle = op == Op::remainder && one.op == Op::multiply;
  const auto isName = [&](const Node& part) {
    return part.op == Op::column && evidence_.features[part.left].term.op == Op::name;
  };
  const bool blends = (op == Op::min || op == Op::max) && !(isName(one) && isName(other));
  const int odd = isTrick || isShuffle                 ? 5
                  : blends                             ? 3
                  : op == Op::atMost && isResidue(one) ? 1
                                                       : 0;
  return {op, left, right, one.cost + other.cost + costOf(op, constant) + odd};
}

/// A bit operation with a constant is left out, since a remainder says it better.
void Bank::addSteps() {
  for (const Kept& constant : constants_) {
    const int number = constant.values[0];
    if (number > 1) steps_.push_back({Op::remainder, number == 2 ? 1 : 2, &constant});
  }
  for (const Kept& constant : constants_) {
    const int number = constant.values[0];
    for (const Op op : {Op::add, Op::subtract, Op::divide, Op::multiply}) {
      const bool changes = number > (op == Op::add || op == Op::subtract ? 0 : 1);
      if (changes) steps_.push_back({op, number == 1 ? 1 : number <= 3 ? 2 : 3, &constant});
    }
    if (number >= 0 && number <= 2) {
      steps_.push_back({Op::subtract, 2, &constant, true});
      steps_.push_back({number == 0 ? Op::max : Op::min, 3, &constant});
    }
  }
  for (const Op op : {Op::oddPart, Op::twos, Op::lowestZero, Op::golden, Op::isqrt})
    steps_.push_back({op, 2});
  for (const Op op : {Op::popcount, Op::bitLength}) steps_.push_back({op, 3});
}

void Bank::grow() {
  levels_.emplace_back();
  stopAt_ = tried_ + kMostOfALevel;
  for (std::size_t index = 0; index < evidence_.features.size(); ++index) {
    if (evidence_.features[index].cost != level()) continue;
    Values values{};
    for (std::size_t row = 0; row < kSampleSize; ++row)
      values[row] = static_cast<std::int32_t>(sample_[row]->features[index]);
    consider(values, {Op::column, static_cast<int>(index), 0, level()});
  }
  if (level() == 2) combineNames();
  // Where time is short, a function of one term goes before a step with a constant.
  for (const bool hasConstant : {false, true}) {
    for (const auto& [op, levels, constant, isConstantFirst] : steps_) {
      if (levels >= level() || (constant != nullptr) != hasConstant) continue;
      for (const Kept& term : levels_[level() - levels]) {
        const Kept& other = hasConstant ? *constant : term;
        isConstantFirst ? tryTerm(op, other, term) : tryTerm(op, term, other);
      }
    }
  }
  for (const Op op : {Op::add, Op::min, Op::max, Op::multiply}) combineLevels(op, 1, true);
  for (const Op op : {Op::subtract, Op::remainder, Op::divide}) combineLevels(op, 1, false);
  combineLevels(Op::distance, 1, true);
  for (const Op op : {Op::bitXor, Op::bitOr, Op::bitAnd, Op::gcd}) combineLevels(op, 2, true);
  compareLevels();
}

/// Games of two heaps are so often symmetric that these come early.
void Bank::combineNames() {
  const auto isName = [&](const Kept& kept) {
    return evidence_.features[nodes_[kept.node].left].term.op == Op::name;
  };
  for (const Kept& left : levels_[1]) {
    for (const Kept& right : levels_[1]) {
      if (left.node >= right.node || !isName(left) || !isName(right)) continue;
      for (const Op op : {Op::min, Op::max, Op::distance}) tryTerm(op, left, right);
    }
  }
}

void Bank::combineLevels(Op op, int levels, bool commutes) {
  for (int first = level() - levels - 1; first >= 1; --first) {
    const int second = level() - levels - first;
    if (commutes && second > first) return;
    for (const Kept& left : levels_[first]) {
      if (tried_ >= stopAt_) return;
      for (const Kept& right : levels_[second]) {
        const bool isRepeat = commutes && first == second && right.node < left.node;
        if (!isRepeat && (&left != &right || op == Op::multiply)) tryTerm(op, left, right);
      }
    }
  }
}

void Bank::tryTerm(Op op, const Kept& left, const Kept& right) {
  if (tried_ >= stopAt_) return;
  ++tried_;
  Values values;  // NOLINT(cppcoreguidelines-pro-type-member-init): it is written in full.
  if (applyToAll(op, left.values, right.values, values))
    consider(values, joined(op, left.node, right.node));
}

void Bank::consider(const Values& values, Node node) {
  const bool varies = !where([&](std::size_t row) { return values[row] != values[0]; }).isEmpty();
  if (!varies) return;
  const auto [seen, isNew] = seen_.try_emplace(hashOf(values), static_cast<int>(nodes_.size()));
  const int index = seen->second;
  if (!isNew && nodes_[index].cost <= node.cost) return;
  if (isNew) nodes_.emplace_back();
  nodes_[index] = node;
  if (isNew && keptCount_++ < kMostKept) levels_.back().push_back({values, index});
  if (evidence_.isOutcome || tests_.size() < kMostTests) addTestsOf(values, index);
  if (evidence_.isOutcome) return;
  const Mask right = where([&](std::size_t row) { return values[row] == wanted_[row]; });
  if (right.count() > (answers_.size() < kMostTests ? 2 : 60)) keep(answers_, right, node);
}

void Bank::addTestsOf(const Values& values, int node) {
  const bool hasRoom = tests_.size() < kMostTests;
  for (const Kept& constant : constants_) {
    const int number = constant.values[0];
    if (number > 0 && !hasRoom && !mayDecide(values, constant.values)) continue;
    addTest(where([&](std::size_t row) { return values[row] == number; }),
            joined(Op::equal, node, constant.node));
    addTest(where([&](std::size_t row) { return values[row] <= number; }),
            joined(Op::atMost, node, constant.node));
  }
  if (!hasRoom) return;
  for (const Op op : {Op::isPowerOfTwo, Op::isSquare, Op::isFibonacci}) {
    Values holds{};
    if (applyToAll(op, values, values, holds))
      addTest(where([&](std::size_t row) { return holds[row] != 0; }), joined(op, node, node));
  }
}

/// Compares the pairs whose levels add up to one more than this one, the most even first.
void Bank::compareLevels() {
  const Int lastGlance = glanced_ + kMostGlancedAt;
  for (int second = (level() + 1) / 2; second >= 1; --second) {
    const int first = level() + 1 - second;
    for (const Kept& left : levels_[first]) {
      for (const Kept& right : levels_[second]) {
        if (first == second && right.node <= left.node) continue;
        const bool isThorough = compared_ < kMostCompared;
        if (!isThorough &&
            (!evidence_.isOutcome || glanced_ > lastGlance || compared_ > 4 * kMostCompared))
          return;
        ++glanced_;
        if (isThorough || mayDecide(left.values, right.values)) compare(left, right);
      }
    }
  }
}

void Bank::compare(const Kept& left, const Kept& right) {
  constexpr int kLongestRatio = 3;
  ++compared_;
  addTest(where([&](std::size_t row) { return left.values[row] == right.values[row]; }),
          joined(Op::equal, left.node, right.node));
  addTest(where([&](std::size_t row) { return left.values[row] < right.values[row]; }),
          joined(Op::less, left.node, right.node));
  addTest(where([&](std::size_t row) { return left.values[row] > right.values[row]; }),
          joined(Op::greater, left.node, right.node));
  if (level() > kLongestRatio) return;
  for (const auto& [one, other] : {std::pair(&left, &right), std::pair(&right, &left)}) {
    Values holds{};
    if (applyToAll(Op::aboveGolden, one->values, other->values, holds)) {
      addTest(where([&](std::size_t row) { return holds[row] != 0; }),
              joined(Op::aboveGolden, one->node, other->node));
    }
  }
}

/// Whether some comparison gives the outcome, or its opposite, on the first few positions.
bool Bank::mayDecide(const Values& left, const Values& right) const {
  constexpr std::size_t kFew = 16;
  // A bit for each of <, ==, > and their opposites: those that hold where left is less, equal,
  // more.
  constexpr std::array<unsigned, 3> kHolding{0b110'001, 0b101'010, 0b011'100};
  unsigned open = 0b111'111;
  for (std::size_t row = 0; row < kFew && open != 0; ++row) {
    const unsigned holding =
        kHolding[(left[row] >= right[row] ? 1 : 0) + (left[row] > right[row] ? 1 : 0)];
    open &= wanted_[row] != 0 ? holding : ~holding;
  }
  return open != 0;
}

void Bank::addTest(Mask mask, Node node) {
  constexpr int kFewestSettled = 16;
  if (mask.isEmpty() || (~mask).isEmpty()) return;
  const auto settles = [&](Mask side) {
    return (side.isWithin(wins_) || side.isWithin(~wins_)) && side.count() >= kFewestSettled;
  };
  const bool decides = mask == wins_ || mask == ~wins_;
  const bool isWorthIt =
      evidence_.isOutcome &&
      (decides || (tests_.size() < 2 * kMostTests && (settles(mask) || settles(~mask))));
  if (tests_.size() < kMostTests || isWorthIt) keep(tests_, mask, node);
}

void Bank::keep(Cheapest& all, Mask mask, Node node) {
  const Mask key = &all == &tests_ && mask.has(0) ? ~mask : mask;
  const auto [found, isNew] = all.try_emplace(key);
  if (!isNew && found->second.cost <= node.cost) return;
  found->second = {mask, node.cost, static_cast<int>(nodes_.size())};
  nodes_.push_back(node);
}

std::vector<Masked> Bank::tests() const {
  std::vector<Masked> all;
  for (const auto& [key, test] : tests_) {
    all.push_back(test);
    all.push_back({~test.mask, test.cost, test.node, true});
  }
  return cheapestFirst(std::move(all));
}

std::vector<Masked> Bank::answers() const {
  std::vector<Masked> all = evidence_.isOutcome ? tests() : std::vector<Masked>{};
  for (Masked& test : all) test.mask = ~(test.mask ^ wins_);
  for (const auto& [key, answer] : answers_) {
    if (!answer.mask.isEmpty()) all.push_back(answer);
  }
  return cheapestFirst(std::move(all));
}

Term Bank::termOf(const Masked& masked) const {
  return masked.isNegated ? negated(termOf(masked.node)) : termOf(masked.node);
}

Term Bank::termOf(int node) const {
  const auto [op, left, right, cost] = nodes_[node];
  if (op == Op::number || op == Op::column) return {.op = op, .value = left};
  if (op < Op::add) return {op, {termOf(left)}};
  return {op, {termOf(left), termOf(right)}};
}

}  // namespace gamedp::finder
