#include "rules/finder/summary.h"

#include "rules/finder/fit.h"

namespace gamedp::finder {
namespace {

/// A weight for each of a few columns.
using Weighted = std::vector<std::pair<std::size_t, Int>>;

Int valueIn(const Row& row, const Weighted& sum) {
  Int total = 0;
  for (const auto& [column, weight] : sum) total += weight * row.features[column];
  return total;
}

Term termOf(Weighted sum) {
  std::stable_partition(sum.begin(), sum.end(), [](const auto& part) { return part.second > 0; });
  Term term;
  for (const auto& [column, weight] : sum) {
    Term part = columnTerm(column);
    if (std::abs(weight) > 1) part = {Op::multiply, {numberTerm(std::abs(weight)), part}};
    const bool isFirst = column == sum.front().first;
    term = isFirst ? part : Term{weight > 0 ? Op::add : Op::subtract, {term, part}};
  }
  return term;
}

/// Of so many features that count or measure something.
std::vector<Weighted> weightedSums(const Evidence& evidence, std::size_t parts) {
  constexpr std::size_t kMostMeasures = 7;
  std::vector<std::size_t> measures;
  for (std::size_t column = 0; column < evidence.features.size(); ++column) {
    const Op op = evidence.features[column].term.op;
    const bool adds = op == Op::name || op == Op::sum || op == Op::length || op == Op::count ||
                      op == Op::odds || op == Op::largest || op == Op::smallest;
    if (adds && measures.size() < kMostMeasures) measures.push_back(column);
  }
  std::vector<Weighted> sums;
  for (const std::size_t column : measures) sums.push_back({{column, 1}});
  for (std::size_t index = 0; index < sums.size() && sums[index].size() < parts; ++index) {
    for (const std::size_t column : measures) {
      for (const Int weight : {1, -1, 2, -2}) {
        if (column <= sums[index].back().first) continue;
        Weighted longer = sums[index];
        longer.emplace_back(column, weight);
        sums.push_back(std::move(longer));
      }
    }
  }
  std::erase_if(sums, [&](const Weighted& sum) { return sum.size() != parts; });
  return sums;
}

/// Keeps the best summary that it is shown: the one with the fewest cells, and then the one whose
/// table is the most compact.
class Contest {
 public:
  explicit Contest(const Evidence& evidence)
      : rows_(evidence.rows), cells_(std::bit_ceil(2 * rows_.size() + 1)) {}

  [[nodiscard]] const std::vector<Term>& winner() const { return winner_; }

  /// An empty sum stands for no second number.
  void enter(const Weighted& first, const Weighted& second) {
    ++round_;
    std::size_t count = 0;
    double spread = 0;
    for (const Row& row : rows_) {
      const std::pair place(valueIn(row, first), valueIn(row, second));
      Entry& cell = cellAt(place);
      if (cell.round == round_ && cell.value != row.value) return;
      if (cell.round == round_) continue;
      cell = {round_, place, row.value};
      spread += static_cast<double>(std::abs(place.first) + std::abs(place.second));
      // Any numbers decide the value if nearly every position has a cell of its own.
      if (2 * ++count > rows_.size() || count > best_.first) return;
    }
    const std::pair merit(count, spread);
    if (merit >= best_) return;
    best_ = merit;
    winner_ = {termOf(first)};
    if (!second.empty()) winner_.push_back(termOf(second));
  }

 private:
  struct Entry {
    Int round = 0;
    std::pair<Int, Int> place;
    Int value = 0;
  };

  Entry& cellAt(std::pair<Int, Int> place) {
    auto index =
        (static_cast<std::uint64_t>(place.first) * 1'000'003 + place.second) * 0x9E3779B97F4A7C15 >>
        32;
    for (;; ++index) {
      Entry& cell = cells_[index & (cells_.size() - 1)];
      if (cell.round != round_ || cell.place == place) return cell;
    }
  }

  std::span<const Row> rows_;
  std::vector<Entry> cells_;
  Int round_ = 0;
  std::pair<std::size_t, double> best_{rows_.size(), 0};
  std::vector<Term> winner_;
};

}  // namespace

std::vector<Term> suggestSummary(const Evidence& evidence) {
  const auto differs = [&](const Row& row) { return row.value != evidence.rows.front().value; };
  if (evidence.rows.size() < 2 * kFewestHeldBack || std::ranges::none_of(evidence.rows, differs))
    return {};
  std::vector<Weighted> plain;
  for (std::size_t column = 0; column < evidence.features.size(); ++column)
    plain.push_back({{column, 1}});
  const std::vector<Weighted> none(1);
  const std::vector<Weighted> twos = weightedSums(evidence, 2);
  const std::vector<Weighted> threes = weightedSums(evidence, 3);
  Contest contest(evidence);
  // The simpler kinds go first, and the first kind that has a winner ends it.
  using Kind = std::pair<std::span<const Weighted>, std::span<const Weighted>>;
  for (const auto& [firsts, seconds] :
       {Kind(plain, none), Kind(plain, plain), Kind(twos, none), Kind(plain, twos),
        Kind(threes, none), Kind(plain, threes)}) {
    for (const Weighted& first : firsts) {
      for (const Weighted& second : seconds) contest.enter(first, second);
    }
    if (!contest.winner().empty()) break;
  }
  return contest.winner();
}

}  // namespace gamedp::finder
