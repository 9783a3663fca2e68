#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/types.h"

namespace gamedp {

enum class NumberKind : std::uint8_t { integer, fraction, tooLarge, notANumber };

struct Number {
  NumberKind kind = NumberKind::notANumber;
  Int value = 0;
};

/// Reads one word exactly, with no floating point: `-10`, `+4`, `4.0`, `1e9`, `1'000LL` and
/// Unicode twins.
Number parseNumber(std::string_view word);

constexpr bool isDigit(char character) {
  return character >= '0' && character <= '9';
}

std::string join(std::span<const Int> numbers, std::string_view separator = " ");

/// Such as "[1, 2, 3]".
inline std::string asList(std::span<const Int> items) {
  return '[' + join(items, ", ") + ']';
}

/// The first few numbers, then an ellipsis if there are more.
std::string preview(std::span<const Int> numbers, std::string_view separator = " ",
                    std::size_t most = 12);

}  // namespace gamedp
