#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/facts.h"
#include "core/message.h"

namespace gamedp {

/// A program's output, with what it meant told apart from how it printed it.
struct Output {
  /// For each case, the answer as the judge would spell it; empty if there is none.
  std::vector<std::string> answers;
  /// Faults of presentation, which a judge rejects too. Each kind once.
  std::vector<Message> faults;
  std::vector<Message> notices;
};

/// `expected` serves to find which line is extra or missing when the count is off.
Output readOutput(const Format& format, std::string bytes, std::span<const std::string> expected);

}  // namespace gamedp
