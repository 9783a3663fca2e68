#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/pattern/samples.h"
#include "rules/pattern/ranges.h"

namespace gamedp::pattern {

/// A game's value on every input that differs from a given one in one or two numbers, of which the
/// first runs down the rows; or in one list, with a row for each sum. Its fill order is from the
/// smallest input up. A cell is blank until it is solved, and where the game has no answer.
class Sweep : public Table {
 public:
  /// `ranges` is such as "n in 0..40, a[2] in 1..9" or "a in lists(1..4, 1..6)". Nothing is solved.
  static Result<std::shared_ptr<Sweep>> make(std::shared_ptr<const Game> game, Notated notated,
                                             const std::string& ranges);
  Sweep(std::shared_ptr<const Game> game, Notated notated, std::vector<Swept> swept,
        std::vector<std::vector<Int>> inOrder);

  /// Solves the next cell and gives its value. One that is past the budget ends the sweep, since
  /// the later ones are larger still.
  Int solveNext(const Progress& progress);
  /// Takes the next cell's value from a sweep that has solved it.
  void takeNext(Int value) { values_.push_back(value); }
  [[nodiscard]] Int solved() const { return std::ssize(values_); }
  [[nodiscard]] bool isWhole() const { return solved() == shape().steps; }
  [[nodiscard]] bool isOver() const { return isWhole() || isStuck_; }

  [[nodiscard]] const Notated& notated() const { return notated_; }
  [[nodiscard]] const std::vector<Swept>& swept() const { return swept_; }
  /// Why it has ended early, or else why the first blank cell is blank.
  [[nodiscard]] const std::optional<Message>& whyBlank() const { return whyBlank_; }
  [[nodiscard]] Problem problemAt(Cell cell) const;
  /// A random input from ranges that reach `times` their size further.
  [[nodiscard]] Problem problemBeyond(Int times, Random& random) const;
  /// Such as "n = 4, a[2] = 7".
  [[nodiscard]] std::string nameOf(Cell cell) const;

  void read(Block block, Layer layer, std::span<Int> values) const override;
  [[nodiscard]] Cell cellAtStep(Int step) const override;
  /// -1 where there is no input.
  [[nodiscard]] Int stepOf(Cell cell) const override;

 private:
  [[nodiscard]] Problem problemWith(std::span<const Int> numbers) const;

  std::shared_ptr<const Game> game_;
  Answerer answerer_;
  Notated notated_;
  std::vector<Swept> swept_;
  /// For each step, the swept numbers or the list.
  std::vector<std::vector<Int>> inOrder_;
  /// The step of each cell of swept numbers, row by row.
  std::vector<Int> steps_;
  std::vector<Int> values_;
  std::optional<Message> whyBlank_;
  bool isStuck_ = false;
};

}  // namespace gamedp::pattern
