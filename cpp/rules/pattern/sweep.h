#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/pattern/samples.h"
#include "rules/pattern/notated.h"

namespace gamedp::pattern {

/// One number of a problem, and the values that it is to take.
struct Swept {
  /// As the rules would write it: `n` or `a[2]`.
  std::string name;
  /// The slot of its input in the rules, and its place in the game's own problem.
  int slot = 0;
  std::size_t input = 0;
  std::size_t item = 0;
  Range range;
};

/// What a problem offers to sweep.
struct Sweepable {
  /// The first few.
  std::vector<std::string> names;
  /// Ranges to begin with; empty if there is nothing to sweep.
  std::string preset;
  /// Whether the input is only a few numbers, so that a sweep shows more than its own table.
  bool preferred = false;
};

Sweepable sweepableIn(const Game& game, const Notated& notated);

/// A game's value on every input that differs from a given one in one or two numbers. The first
/// runs down the rows. A cell is blank where the game has no answer.
class Sweep : public Table {
 public:
  /// `ranges` is such as "n in 0..40, a[2] in 1..9". Each cell costs one answer of the game.
  static Result<std::shared_ptr<const Sweep>> run(const Game& game, Notated notated,
                                                  const std::string& ranges,
                                                  const Progress& progress);
  Sweep(Notated notated, std::vector<Swept> swept);

  [[nodiscard]] const Notated& notated() const { return notated_; }
  [[nodiscard]] const std::vector<Swept>& swept() const { return swept_; }
  /// Why the first blank cell is blank, if any is.
  [[nodiscard]] const std::optional<Message>& whyBlank() const { return whyBlank_; }
  [[nodiscard]] Problem problemAt(Cell cell) const;
  /// Such as "n = 4, a[2] = 7".
  [[nodiscard]] std::string nameOf(Cell cell) const;

  void read(Block block, Layer layer, std::span<Int> values) const override;

 private:
  std::optional<Message> fill(const Game& game, const Progress& progress);

  Notated notated_;
  std::vector<Swept> swept_;
  /// Row by row.
  std::vector<Int> values_;
  std::optional<Message> whyBlank_;
};

}  // namespace gamedp::pattern
