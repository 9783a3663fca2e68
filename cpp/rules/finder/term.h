#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "rules/solver/arithmetic.h"

namespace gamedp::finder {

enum class Op : std::uint8_t {
  // Of one number.
  isqrt,
  oddPart,
  twos,
  lowestZero,
  golden,
  popcount,
  bitLength,
  isFibonacci,
  isPowerOfTwo,
  isSquare,
  negation,
  // Of two.
  add,
  subtract,
  multiply,
  divide,
  remainder,
  min,
  max,
  distance,
  gcd,
  bitXor,
  bitOr,
  bitAnd,
  equal,
  unequal,
  less,
  atLeast,
  atMost,
  greater,
  aboveGolden,
  // These skip the operands that they do not need.
  both,
  either,
  choose,
  /// The first operand is a place among the others, from 0.
  lookup,
  // Leaves. A column is one of the features of a position, by its index.
  number,
  column,
  name,
  letter,
  // The features of a list, which only the notation works out.
  length,
  sum,
  xorOf,
  largest,
  smallest,
  gcdOf,
  count,
  odds,
  distinct,
  unpaired,
  item,
  last,
  leadingOnes,
  xorOfOddPlaces,
  xorOfEvenPlaces,
};

/// A formula or a part of one.
struct Term {
  Op op = Op::number;
  std::vector<Term> operands;
  Int value = 0;
  std::string name;

  bool operator==(const Term&) const = default;
};

inline Term numberTerm(Int value) {
  return {.value = value};
}
inline Term columnTerm(std::size_t index) {
  return {.op = Op::column, .value = static_cast<Int>(index)};
}
inline Term nameTerm(std::string name) {
  return {.op = Op::name, .name = std::move(name)};
}

/// No operand may be this large, so that nothing overflows. It also marks a result that is
/// undefined.
inline constexpr Int kTooLarge = 1 << 30;

constexpr bool isFibonacci(Int number) {
  Int one = 0;
  for (Int next = 1; one < number;) one = std::exchange(next, one + next);
  return one == number;
}

/// Division and bits take no negative number, on which C++ and Python would differ.
[[gnu::always_inline]] inline Int calculate(Op op, std::int32_t a, std::int32_t b) {
  const auto bits = static_cast<std::uint32_t>(a);
  const auto natural = [&](Int result) { return (a | b) < 0 ? kTooLarge : result; };
  const auto root = [&](Int times) { return rules::integerRoot(a < 0 ? 0 : times * a * a); };
  const auto side = [&] { return rules::integerRoot(std::max(a, 0)); };
  switch (op) {
      // clang-format off
    case Op::isqrt: return natural(side());
    case Op::oddPart: return natural(a == 0 ? 0 : a >> std::countr_zero(bits));
    case Op::twos: return natural(a == 0 ? 0 : std::countr_zero(bits));
    case Op::lowestZero: return natural(std::countr_one(bits));
    case Op::golden: return natural((a + root(5)) / 2);
    case Op::popcount: return natural(std::popcount(bits));
    case Op::bitLength: return natural(static_cast<Int>(std::bit_width(bits)));
    case Op::isFibonacci: return natural(isFibonacci(a));
    case Op::isPowerOfTwo: return natural(std::has_single_bit(bits));
    case Op::isSquare: return natural(side() * side() == a);
    case Op::negation: return a == 0;
    case Op::add: return a + b;
    case Op::subtract: return a - b;
    case Op::multiply: return Int{a} * b;
    case Op::divide: return b == 0 ? kTooLarge : natural(a / b);
    case Op::remainder: return b == 0 ? kTooLarge : natural(a % b);
    case Op::min: return std::min(a, b);
    case Op::max: return std::max(a, b);
    case Op::distance: return std::abs(a - b);
    case Op::gcd: return std::gcd(a, b);
    case Op::bitXor: return natural(a ^ b);
    case Op::bitOr: return natural(a | b);
    case Op::bitAnd: return natural(a & b);
    case Op::equal: return a == b;
    case Op::unequal: return a != b;
    case Op::less: return a < b;
    case Op::atLeast: return a >= b;
    case Op::atMost: return a <= b;
    case Op::greater: return a > b;
    case Op::aboveGolden: return natural(Int{a} * (a - b) > Int{b} * b);
    default: return kTooLarge;
      // clang-format on
  }
}

/// A term's value where its columns hold these numbers, or `kTooLarge`.
Int valueOf(const Term& term, std::span<const Int> columns);

/// The condition that holds where this one does not, with no needless "not".
Term negated(Term condition);

/// Puts a term in the place of each column.
Term substituted(Term term, std::span<const Term> columns);

/// Whether a term or any part of it passes the test.
template <class Test>
bool anyPart(const Term& term, const Test& test) {
  return test(term) ||
         std::ranges::any_of(term.operands, [&](const Term& part) { return anyPart(part, test); });
}

}  // namespace gamedp::finder
