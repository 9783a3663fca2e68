#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

#include "core/types.h"

namespace gamedp {

/// Watches whether the cases of a file are broken into lines alike. Where they are not, the numbers
/// were probably written for another format, and fit this one by chance.
class UniformLayout {
 public:
  /// One field of one case, as the file has it.
  struct Sighting {
    std::size_t field = 0;
    Int caseNumber = 0;
    /// From the end of the field before it to its own end, and where its values start in that.
    std::string_view text;
    std::size_t valuesOffset = 0;
    /// How many of its numbers belong on a line: all, or one row of a list of rows.
    Int rowLength = 1;
    /// The first field of an input counts as starting a line, whatever stands before it.
    bool isFirst = false;
  };

  struct Departure {
    Int caseNumber = 0;
    std::string_view token;
  };

  explicit UniformLayout(std::size_t fields) : habits_(fields) {}

  void see(const Sighting& sighting);

  /// The first field that is laid out unlike an earlier one. A file on one line has none.
  [[nodiscard]] std::optional<Departure> departure() const {
    return hasBreak_ ? departure_ : std::nullopt;
  }

 private:
  struct Habit {
    std::optional<bool> startsLine;
    /// A short list on one line agrees with a long one that is wrapped at a greater width.
    Int longestUnwrapped = 0;
    Int narrowestWrap = std::numeric_limits<Int>::max();
  };

  std::vector<Habit> habits_;
  std::optional<Departure> departure_;
  bool hasBreak_ = false;
};

}  // namespace gamedp
