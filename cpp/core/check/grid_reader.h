#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/message.h"

namespace gamedp {

/// Keeps the entries, and a difference for each, within the module's memory.
inline constexpr Int kMaxGridEntries = 5'000'000;

/// A table as a program printed it. Wins are 1 and losses 0; a placeholder such as "-" is
/// `kNoCell`.
struct Grid {
  std::vector<std::vector<Int>> lines;
  std::vector<Message> notices;
  std::optional<Message> error;
};

/// With `outcomes`, also reads W, L, true and false, and digits or letters with no spaces between.
Grid readGrid(std::string bytes, bool outcomes);

}  // namespace gamedp
