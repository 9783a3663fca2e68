#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numeric>
#include <type_traits>

#include "rules/notation/syntax.h"

namespace gamedp::rules {

using Bits = std::uint64_t;

inline constexpr Int kLowest = std::numeric_limits<Int>::min();

constexpr Bits magnitude(Int number) {
  return number < 0 ? 0 - static_cast<Bits>(number) : static_cast<Bits>(number);
}

constexpr bool fits32Bits(Int number) {
  return number == static_cast<std::int32_t>(number);
}

/// A remainder spreads the numbers that lie outside a range over it, where clamping would pile them
/// at its end.
constexpr Int wrapInto(Range range, Int number) {
  if (range.contains(number)) return number;
  const Bits width = static_cast<Bits>(range.high) - static_cast<Bits>(range.low) + 1;
  return static_cast<Int>(static_cast<Bits>(range.low) + magnitude(number) % width);
}

inline Int integerRoot(Bits square) {
  auto root = static_cast<Bits>(std::sqrt(static_cast<double>(square)));
  while (root * root > square) --root;
  while ((root + 1) * (root + 1) <= square) ++root;
  return static_cast<Int>(root);
}

inline bool raise(Int base, Int exponent, Int& result) {
  if (exponent < 0) return false;
  // Any other base has overflowed by then.
  if (magnitude(base) <= 1 && exponent > 2) exponent = 2 - exponent % 2;
  for (result = 1; exponent > 0; --exponent) {
    if (__builtin_mul_overflow(result, base, &result)) return false;
  }
  return true;
}

/// The operations that can fail, as `apply` describes them.
template <Op Operation>
bool applyChecked(Int a, Int b, Int& result) {
  if constexpr (Operation == Op::add) {
    return !__builtin_add_overflow(a, b, &result);
  } else if constexpr (Operation == Op::subtract) {
    return !__builtin_sub_overflow(a, b, &result);
  } else if constexpr (Operation == Op::multiply) {
    // WebAssembly checks a full product by a call.
    if (!fits32Bits(a) || !fits32Bits(b)) return !__builtin_mul_overflow(a, b, &result);
    result = a * b;
    return true;
  } else if constexpr (Operation == Op::divide) {
    if (b == 0 || (b == -1 && a == kLowest)) return false;
    result = a / b;
    return true;
  } else if constexpr (Operation == Op::remainder) {
    if (b == 0) return false;
    result = b == -1 ? 0 : a % b;
    return true;
  } else if constexpr (Operation == Op::shiftLeft) {
    result = static_cast<Int>(static_cast<Bits>(a) << (b & 63));
    return static_cast<Bits>(b) < 64 ? result >> b == a : a == 0 && b > 0;
  } else if constexpr (Operation == Op::shiftRight) {
    result = a >> std::min<Bits>(b, 63);
    return b >= 0;
  } else if constexpr (Operation == Op::pow) {
    return raise(a, b, result);
  } else if constexpr (Operation == Op::isqrt) {
    if (a >= 0) result = integerRoot(a);
    return a >= 0;
  } else {
    result = static_cast<Int>(Operation == Op::abs ? magnitude(a)
                                                   : std::gcd(magnitude(a), magnitude(b)));
    return result >= 0;
  }
}

/// One exact operation; false if it has no 64-bit result. Those of one operand ignore `b`.
template <Op Operation>
bool apply(Int a, Int b, Int& result) {
  if constexpr (Operation == Op::bitAnd) {
    result = a & b;
  } else if constexpr (Operation == Op::bitOr) {
    result = a | b;
  } else if constexpr (Operation == Op::bitXor) {
    result = a ^ b;
  } else if constexpr (Operation == Op::equal || Operation == Op::unequal) {
    result = (a == b) == (Operation == Op::equal);
  } else if constexpr (Operation == Op::less || Operation == Op::atLeast) {
    result = (a < b) == (Operation == Op::less);
  } else if constexpr (Operation == Op::greater || Operation == Op::atMost) {
    result = (a > b) == (Operation == Op::greater);
  } else if constexpr (Operation == Op::min || Operation == Op::max) {
    result = (a < b) == (Operation == Op::min) ? a : b;
  } else if constexpr (Operation == Op::popcount) {
    result = std::popcount(static_cast<Bits>(a));
  } else {
    return applyChecked<Operation>(a, b, result);
  }
  return true;
}

inline constexpr std::size_t kArithmeticCount = static_cast<std::size_t>(Op::popcount) + 1;

/// The address of `Kernel<op>::run` for every arithmetic operation, in the order of `Op`.
template <template <Op> class Kernel>
inline constexpr auto kKernels = []<std::size_t... Index>(std::index_sequence<Index...>) {
  return std::array{&Kernel<static_cast<Op>(Index)>::run...};
}(std::make_index_sequence<kArithmeticCount>());

template <Op Operation>
struct OnNumbers {
  static bool run(Int a, Int b, Int& result) { return apply<Operation>(a, b, result); }
};

inline bool apply(Op op, Int a, Int b, Int& result) {
  return kKernels<OnNumbers>[static_cast<std::size_t>(op)](a, b, result);
}

}  // namespace gamedp::rules
