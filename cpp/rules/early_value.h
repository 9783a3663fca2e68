#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "rules/notation/syntax.h"

namespace gamedp::rules {

/// An expression of the input, which can be worked out before the whole case is read.
class EarlyValue {
 public:
  EarlyValue(std::shared_ptr<const Rules> rules, const Expression& expression);

  /// The indices of the inputs that it reads, with those that it reads row by row first.
  [[nodiscard]] std::vector<std::size_t> reads() const;
  /// Whether it stands in a group, and reads another member's number of the same row.
  [[nodiscard]] bool readsRow() const { return !rowNeeds_.empty(); }

  [[nodiscard]] Result<Int> in(const Problem& problem) const;
  /// Gives what works it out for each row. That refers to the problem, and to this.
  [[nodiscard]] std::function<Result<Int>(Int row)> inRows(const Problem& problem) const;

 private:
  struct Need {
    const Definition* name;
    std::size_t input;
  };

  std::shared_ptr<const Rules> rules_;
  const Expression* expression_;
  /// The last to be defined first.
  std::vector<Need> needs_;
  std::vector<Need> rowNeeds_;
};

inline bool dependsOnInput(const std::optional<Limits>& limits) {
  return limits && ((limits->low.uses | limits->high.uses) & kUsesInput) != 0;
}

}  // namespace gamedp::rules
