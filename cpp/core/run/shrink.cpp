#include "core/run/shrink.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <tuple>
#include <utility>

namespace gamedp {
namespace {

constexpr Int kMostSingles = 64;
constexpr double kSlightCells = 2500;

/// Items from `first` on, of cases or of numbers.
struct Stretch {
  Int first = 0;
  Int count = 0;
};

/// All of `size` items but one, then their halves, their quarters and so on down to single ones.
std::vector<Stretch> stretchesOf(Int size) {
  std::vector<Stretch> stretches;
  if (size > 2) stretches.push_back({1, size - 1});
  for (Int count = divideUp(size, 2); count > 0; count /= 2) {
    for (Int first = 0; first < size; first += count) {
      stretches.push_back({first, std::min(count, size - first)});
    }
  }
  return stretches;
}

template <class Item>
void erase(std::vector<Item>& items, Stretch stretch) {
  items.erase(items.begin() + stretch.first, items.begin() + stretch.first + stretch.count);
}

/// Cuts a list of known lengths down to those of `after`, losing entries from `first` on.
void cutList(const Input& input, const Problem& before, const Problem& after, Int first,
             std::vector<Int>& numbers) {
  std::vector<Int> kept;
  for (Int index = 0; index < std::ssize(numbers); ++index) {
    bool stays = true;
    Int rest = index;
    for (std::size_t axis = input.lengths.size(); axis-- > 0;) {
      const Int was = input.lengths[axis].of(before);
      const Int now = input.lengths[axis].of(after);
      const Int cut = std::min(first, now);
      stays = stays && !Range{cut, cut + was - now - 1}.contains(rest % was);
      rest /= was;
    }
    if (stays) kept.push_back(numbers[index]);
  }
  numbers = std::move(kept);
}

/// Drops the rows of a list whose group has lost some, from `first` on.
void cutRows(Inputs inputs, std::size_t list, const Problem& before, Int first, Problem& after) {
  const std::vector<std::span<const Int>> rows = rowsOf(before, inputs, list);
  const Int left = inputs[list].lengths.front().of(after);
  const Int cut = std::min(first, left);
  after.inputs[list].clear();
  for (Int row = 0; row < std::ssize(rows); ++row) {
    if (row >= cut && row < cut + std::ssize(rows) - left) continue;
    after.inputs[list].insert(after.inputs[list].end(), rows[row].begin(), rows[row].end());
  }
}

/// How many items an input stands for: an open list's own, those of rows whose lengths can follow,
/// or those of the lists that a number measures.
Int extentOf(Inputs inputs, const Problem& problem, std::size_t input) {
  const Input& own = inputs[input];
  if (own.open || (own.rowLength && own.rowLength->heldBy))
    return std::ssize(problem.inputs[input]);
  return !own.isList() && isLength(inputs, input) ? problem.inputs[input].front() : 0;
}

void dropItems(Inputs inputs, std::size_t input, Stretch stretch, Problem& problem) {
  const Input& own = inputs[input];
  const Problem before = problem;
  if (own.isList()) erase(problem.inputs[input], stretch);
  if (own.rowLength) {
    Int start = 0;
    for (Int& length : problem.inputs[own.rowLength->heldBy.value()]) {
      const Int from = std::exchange(start, start + length);
      length -= std::max<Int>(
          std::min(start, stretch.first + stretch.count) - std::max(from, stretch.first), 0);
    }
    return;
  }
  if (!own.isList()) problem.inputs[input].front() -= stretch.count;
  const std::size_t end = own.isList() ? input + own.group.size : inputs.size();
  for (std::size_t list = input + 1; list < end; ++list) {
    if (inputs[list].rowLength) {
      cutRows(inputs, list, before, stretch.first, problem);
    } else {
      cutList(inputs[list], before, problem, stretch.first, problem.inputs[list]);
    }
  }
}

/// Halves a gap, but never skips 2: many faults hang on parity.
Int nextGap(Int gap) {
  return std::abs(gap) == 3 ? gap / 3 * 2 : gap / 2;
}

/// Falls with each step: cases, then numbers, then their sizes, then minus signs.
std::tuple<Int, Int, Int, Int> complexityOf(const Cases& cases) {
  // Typed rules allow any 64-bit numbers, whose sum would overflow.
  constexpr Int kMostSize = kMaxValue * kMaxCount;
  Int numbers = 0;
  Int size = 0;
  Int negatives = 0;
  for (const Problem& problem : cases) {
    numbers += problem.size();
    for (const std::vector<Int>& input : problem.inputs) {
      for (const Int number : input) {
        size = std::min(size + std::abs(std::clamp(number, -kMostSize, kMostSize)), kMostSize);
        negatives += static_cast<Int>(number < 0);
      }
    }
  }
  return {std::ssize(cases), numbers, size, negatives};
}

/// Goes through the edits in order. Each method returns true once one has been found.
class Search {
 public:
  Search(Judge judge, const Cases& cases, Int step)
      : judge_(judge), inputs_(judge.game.facts.inputs), cases_(cases), firstStep_(step) {}

  std::optional<Shrunk> run() {
    if (leastCase() || fewerCases()) {
      found_->stepIfKept = 0;
      return found_;
    }
    for (const auto simplify :
         {&Search::fewerNumbers, &Search::smallerTogether, &Search::smaller}) {
      for (std::size_t index = 0; index < cases_.size(); ++index) {
        for (std::size_t input = 0; input < inputs_.size(); ++input) {
          if ((this->*simplify)(index, input)) return found_;
        }
      }
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] Int simplest(std::size_t input) const {
    const Range values = judge_.format.limits[input].values;
    return std::clamp<Int>(0, values.low, values.high);
  }

  /// Mends what the statement promises beyond its limits, and tells whether the case is legal.
  bool legalise(Problem& problem) const {
    const Game& game = judge_.game;
    const Format& format = judge_.format;
    if (!fits(inputs_, format.limits, problem)) return false;
    format.mend(problem);
    return fits(inputs_, format.limits, problem) && !(game.refuse && game.refuse(problem)) &&
           game.answer(problem, ignoreProgress);
  }

  /// `changed` is the case whose numbers the edit changes, if any.
  bool offer(std::optional<std::size_t> changed, const std::function<void(Cases&)>& edit) {
    if (step_++ < firstStep_) return false;
    Cases edited = cases_;
    edit(edited);
    if (std::ssize(edited) < judge_.format.cases.value_or(Range{}).low) return false;
    if (changed && !legalise(edited[*changed])) return false;
    if (complexityOf(edited) >= complexityOf(cases_)) return false;
    found_ = Shrunk{std::move(edited), step_ - 1, step_};
    return true;
  }

  /// A program that fails on anything is done with in one step, however long its runs take.
  bool leastCase() {
    return offer(0, [&](Cases& cases) {
      cases.resize(1);
      for (std::size_t input = 0; input < inputs_.size(); ++input) {
        if (!fits(inputs_, boundsOf(inputs_), cases[0])) return;
        const Int fewest =
            inputs_[input].open ? judge_.format.limits[input].count.low : simplest(input);
        const Int least = std::max<Int>(fewest, 1);
        const Int extent = inputs_[input].rowLength ? 0 : extentOf(inputs_, cases[0], input);
        if (extent > least) dropItems(inputs_, input, {least, extent - least}, cases[0]);
        if (isLength(inputs_, input)) continue;
        for (Int& number : cases[0].inputs[input]) number = simplest(input);
      }
    });
  }

  bool fewerCases() {
    if (cases_.size() < 2) return false;
    for (const Cases& part : cutIntoParts(cases_)) {
      if (offer({}, [&](Cases& cases) { cases = part; })) return true;
    }
    for (const Stretch stretch : stretchesOf(std::ssize(cases_))) {
      if (offer({}, [&](Cases& cases) { erase(cases, stretch); })) return true;
    }
    return false;
  }

  bool fewerNumbers(std::size_t index, std::size_t input) {
    const Int extent = extentOf(inputs_, cases_[index], input);
    // Typed rules may allow an empty list, which no program that is written for a judge expects.
    if (extent < 2) return false;
    for (const Stretch stretch : stretchesOf(extent)) {
      const auto drop = [&](Cases& cases) { dropItems(inputs_, input, stretch, cases[index]); };
      if (offer(index, drop)) return true;
    }
    return false;
  }

  /// Keeps the order of a list's numbers, on which many faults hang more than on their sizes.
  bool smallerTogether(std::size_t index, std::size_t input) {
    if (cases_[index].inputs[input].size() < 2 || inputs_[input].isHidden) return false;
    const Int goal = simplest(input);
    for (const Int divisor : {kMaxValue * 4, Int{1000}, Int{10}, Int{2}}) {
      const auto divide = [&](Cases& cases) {
        for (Int& number : cases[index].inputs[input]) number = goal + (number - goal) / divisor;
      };
      if (offer(index, divide)) return true;
    }
    return false;
  }

  bool smaller(std::size_t index, std::size_t input) {
    if (isLength(inputs_, input)) return false;
    const std::vector<Int>& numbers = cases_[index].inputs[input];
    for (std::size_t place = 0; place < numbers.size(); ++place) {
      const Int number = numbers[place];
      const auto become = [&](Int value) {
        return offer(index, [&](Cases& cases) { cases[index].inputs[input][place] = value; });
      };
      for (Int gap = number - simplest(input); gap != 0; gap = nextGap(gap)) {
        if (become(number - gap)) return true;
      }
      if (number < 0 && become(-number)) return true;
    }
    return false;
  }

  Judge judge_;
  Inputs inputs_;
  const Cases& cases_;
  Int firstStep_;
  Int step_ = 0;
  std::optional<Shrunk> found_;
};

}  // namespace

std::optional<Shrunk> shrink(Judge judge, const Cases& cases, Int step) {
  return cases.empty() ? std::nullopt : Search(judge, cases, step).run();
}

std::vector<Cases> cutIntoParts(const Cases& cases) {
  const Int count = std::ssize(cases);
  const Int length = count <= kMostSingles ? 1 : static_cast<Int>(std::sqrt(count));
  std::vector<Cases> parts;
  for (Int first = 0; first < count; first += length) {
    parts.emplace_back(cases.begin() + first, cases.begin() + std::min(first + length, count));
  }
  return parts;
}

bool allowsWholePack(const Format& format) {
  constexpr Int kMostNumbers = 10'000'000;
  Int longest = 1;
  for (const Bounds& bounds : format.limits) longest = std::max(longest, bounds.count.high);
  return format.cases && format.cases->high <= kMostNumbers / longest;
}

bool isSlight(Judge judge, const Cases& cases) {
  double cells = 0;
  for (const Problem& problem : cases) {
    if (problem.longest() > judge.game.tableLimit) return false;
    const auto solution = judge.game.solve(problem, ignoreProgress);
    if (!solution) return false;
    const Shape& shape = (*solution)->table().shape();
    cells += static_cast<double>(shape.rows.count) * static_cast<double>(shape.columns.count);
    if (cells > kSlightCells) return false;
  }
  return true;
}

}  // namespace gamedp
