#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/judge/case_reader.h"

namespace gamedp {

/// Seeded cases within the judge's limits: all tiny ones, then edge, hunted, random and largest
/// cases by size, then small ones again to expose leftover state. `overflow` adds cases whose sums
/// pass 32 bits, if the judge states no value range.
std::vector<Problem> packCases(const Judge& judge, Int seed, bool overflow);

/// The same without the cases that take solving to find.
std::vector<Problem> drawnCases(const Judge& judge, Int seed, bool overflow);

struct PackFile {
  std::string input;
  std::string output;
};

struct Pack {
  /// One file, or one for each case if the format holds only one. None if there is an error.
  std::vector<PackFile> files;
  /// Why some case has no answer. A pack never leaves such a case out.
  std::optional<Message> error;
};

Pack makePack(const Judge& judge, Int seed, bool overflow);

/// Orders cases by their count of numbers, then by the size of those.
bool isSmaller(const Problem& one, const Problem& another);

}  // namespace gamedp
