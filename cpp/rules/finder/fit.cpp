#include "rules/finder/fit.h"

#include <map>
#include <set>

#include "core/pattern/samples.h"
#include "core/random.h"
#include "rules/finder/branches.h"

namespace gamedp::finder {
namespace {

constexpr int kDeepest = 9;
constexpr Int kCostliest = 28;
constexpr int kCostliestCase = 14;
constexpr Int kWorkOfARestart = 5000;
/// Once there is a formula, a neater one is sought only among this many terms.
constexpr Int kWorkForNeatness = 8000;
/// A formula this cheap is too short to fit by memorising.
constexpr int kAlwaysAllowed = 10;
constexpr std::size_t kSmallestSampled = 16;

std::vector<Int> constantsFor(const Evidence& evidence, std::span<const Int> landmarks) {
  constexpr std::size_t kMost = 13;
  constexpr Range kNamed{7, 100};
  std::set<Int> constants{0, 1, 2, 3, 4, 5, 6, 7};
  for (const Int number : std::set<Int>(landmarks.begin(), landmarks.end())) {
    if (kNamed.contains(number) && constants.size() < kMost) constants.insert({number, number + 1});
  }
  std::vector<Int> all(constants.begin(), constants.end());
  if (std::ranges::any_of(evidence.rows, [](const Row& row) { return row.value < 0; }))
    all.push_back(-1);
  return all;
}

/// Rows of each value in turn, so that rare losses are not missed, and last the smallest of all.
Sample firstSample(std::span<const Row> rows) {
  std::map<Int, std::vector<const Row*>> byValue;
  for (const Row& row : rows) byValue[row.value].push_back(&row);
  Random random(1);
  Sample sample{};
  auto next = byValue.begin();
  for (const Row*& slot : sample) {
    if (next == byValue.end()) next = byValue.begin();
    std::vector<const Row*>& left = next++->second;
    if (left.empty() || byValue.size() > kSampleSize / 8) {
      slot = &rows[random.within({0, std::ssize(rows) - 1})];
      continue;
    }
    std::swap(left[random.within({0, std::ssize(left) - 1})], left.back());
    slot = left.back();
    left.pop_back();
  }
  for (std::size_t index = 0; index < std::min(kSmallestSampled, rows.size()); ++index)
    sample[kSampleSize - 1 - index] = &rows[index];
  return sample;
}

std::vector<const Row*> wrongRows(const Term& formula, const Evidence& evidence) {
  std::vector<const Row*> wrong;
  for (const Row& row : evidence.rows) {
    if (valueOf(formula, row.features) != row.value) wrong.push_back(&row);
  }
  return wrong;
}

/// "The remainder is one of these", if they are few or lie side by side.
std::optional<Fit> amongResidues(const Term& remainder, std::span<const Int> cycle) {
  constexpr Int kMostNamed = 4;
  const Int rare = 2 * std::ranges::count(cycle, 1) < std::ssize(cycle) ? 1 : 0;
  const Int run = std::ranges::find(cycle, 1 - cycle.front()) - cycle.begin();
  if (run > 1 && std::ranges::count(cycle, cycle.front()) == run)
    return Fit{{cycle.front() != 0 ? Op::less : Op::atLeast, {remainder, numberTerm(run)}}, 6};
  if (std::ranges::count(cycle, rare) > kMostNamed) return std::nullopt;
  Fit fit{.cost = 0};
  for (Int residue = 0; residue < std::ssize(cycle); ++residue) {
    if (cycle[residue] != rare) continue;
    const Term isIt{Op::equal, {remainder, numberTerm(residue)}};
    fit = {fit.cost == 0 ? isIt : Term{Op::either, {fit.term, isIt}}, fit.cost + 4};
  }
  return Fit{rare == 1 ? fit.term : negated(fit.term), fit.cost + 2};
}

Fit listed(const Term& place, std::span<const Int> values) {
  Fit fit{{Op::lookup, {place}}, 8 + static_cast<int>(values.size()) / 2};
  for (const Int value : values) fit.term.operands.push_back(numberTerm(value));
  return fit;
}

/// The values one by one, where one column decides them and they repeat.
std::optional<Fit> periodIn(const Evidence& evidence, std::size_t index) {
  constexpr Int kLongestList = 100;
  const Term column = columnTerm(index);
  std::map<Int, Int> values;
  for (const Row& row : std::span(evidence.rows).first(evidence.rows.size() / 2)) {
    if (values.try_emplace(row.features[index], row.value).first->second != row.value)
      return std::nullopt;
  }
  std::vector<pattern::Sample> samples;
  for (const auto& [number, value] : values) samples.push_back({{}, {number}, value});
  const std::optional<pattern::Period> period = pattern::findPeriod(samples, std::nullopt);
  const Int least = values.begin()->first;
  if (!period || period->length < 2 || least < 0 || period->start + period->length > kLongestList)
    return std::nullopt;
  std::vector<Int> cycle(period->length);
  for (Int number = period->start; number < period->start + period->length; ++number)
    cycle[number % period->length] = values[number];
  const Term remainder{Op::remainder, {column, numberTerm(period->length)}};
  const std::optional<Fit> named =
      evidence.isOutcome ? amongResidues(remainder, cycle) : std::nullopt;
  const Fit repeating = named.value_or(listed(remainder, cycle));
  if (period->start == least) return repeating;
  std::vector<Int> before;
  for (Int number = 0; number < period->start; ++number) before.push_back(values[number]);
  const Fit start = listed(column, before);
  return Fit{
      {Op::choose, {{Op::less, {column, numberTerm(period->start)}}, start.term, repeating.term}},
      start.cost + repeating.cost};
}

/// A long formula could memorise a few rare values, so it needs many of them held back.
Int costliestFor(const Evidence& evidence) {
  std::map<Int, Int> counts;
  Int commonest = 0;
  const auto heldBack = std::span(evidence.rows).subspan(evidence.searched());
  for (const Row& row : heldBack) commonest = std::max(commonest, ++counts[row.value]);
  return kAlwaysAllowed + (std::ssize(heldBack) - commonest) / 4;
}

bool isEnough(const Evidence& evidence) {
  return evidence.searched() > 0 && evidence.rows.size() >= evidence.searched() + kFewestHeldBack;
}

/// How many rows a case settles: none if it is wrong on any.
std::size_t reachOf(const Case& first, const Evidence& evidence) {
  std::size_t reach = 0;
  for (const Row& row : evidence.rows) {
    const Int holds = valueOf(first.test, row.features);
    if (holds == 0) continue;
    if (holds == kTooLarge || valueOf(first.answer, row.features) != row.value) return 0;
    ++reach;
  }
  return reach;
}

class Fitter {
 public:
  Fitter(std::vector<Int> constants, const Progress& progress, Int allWork)
      : constants_(std::move(constants)), progress_(progress), allWork_(allWork) {}

  /// A formula that fails brings its first wrong row into the sample, and the terms are listed
  /// again. `best` is a formula to improve on.
  std::optional<Term> byTerms(const Evidence& evidence, std::optional<Fit> best, Int costliest,
                              Int lastWork) {
    const std::span<const Row> searched = std::span(evidence.rows).first(evidence.searched());
    Sample sample = firstSample(searched);
    std::optional<Bank> bank(std::in_place, evidence, sample, constants_);
    int tooCostly = static_cast<int>(std::min({costliest, costliestFor(evidence), kCostliest})) + 1;
    std::size_t replaced = 0;
    for (int level = 1; level <= kDeepest && work_ < lastWork;) {
      grow(*bank, level);
      Branched found =
          branchOut(*bank, evidence.isOutcome, std::min(tooCostly, best ? best->cost : tooCostly));
      work_ += found.work;
      firsts_ = std::move(found.firsts);
      const auto wrong =
          found.whole ? wrongRows(found.whole->term, evidence) : std::vector<const Row*>{};
      if (!wrong.empty()) {
        // Each row that was held back and is now given away leaves less to test a long formula.
        const bool wasHeldBack = wrong.front() >= searched.data() + searched.size();
        if (wasHeldBack && tooCostly > kAlwaysAllowed + 1) --tooCostly;
        // Some longer formula mends a few wrong rows by chance, and tells nothing.
        tooCostly = std::min(tooCostly, found.whole->cost + static_cast<int>(wrong.size()) + 2);
        work_ += kWorkOfARestart;
        sample[kSampleSize - kSmallestSampled - 1 - replaced++ % (kSampleSize / 2)] = wrong.front();
        bank.emplace(evidence, sample, constants_);
        continue;
      }
      if (found.whole) best = found.whole;
      if (best && (level + 1 >= best->cost || bank->tried() > kWorkForNeatness)) break;
      ++level;
    }
    return best ? std::optional(best->term) : std::nullopt;
  }

  /// Takes the case of the last search that settles the most rows, and gives the rest a search of
  /// their own: a long term that is right only on those is not kept among so many others.
  std::optional<Term> afterWidestCase(const Evidence& evidence) {
    std::optional<Case> widest;
    std::size_t most = evidence.rows.size() / 4;
    for (const Case& first : firsts_) {
      const std::size_t reach = first.cost <= kCostliestCase ? reachOf(first, evidence) : 0;
      if (reach > most) std::tie(widest, most) = std::pair(first, reach);
    }
    if (!widest) return std::nullopt;
    Evidence rest = evidence;
    std::erase_if(rest.rows,
                  [&](const Row& row) { return valueOf(widest->test, row.features) != 0; });
    if (!isEnough(rest)) return std::nullopt;
    std::optional<Term> otherwise =
        byTerms(rest, std::nullopt, costliestFor(evidence) - widest->cost, allWork_);
    if (!otherwise || wrongRows(*otherwise, evidence).empty()) return otherwise;
    return chosen(evidence.isOutcome, widest->test, widest->answer, *otherwise);
  }

  [[nodiscard]] Fitted with(std::optional<Term> formula) const {
    return {std::move(formula), tried_, work_};
  }

 private:
  void grow(Bank& bank, int level) {
    progress_(std::min(1.0, static_cast<double>(work_) / static_cast<double>(allWork_)));
    tried_ -= bank.tried();
    work_ -= bank.work();
    while (bank.level() < level) bank.grow();
    tried_ += bank.tried();
    work_ += bank.work();
  }

  std::vector<Int> constants_;
  const Progress& progress_;
  Int allWork_;
  Int tried_ = 0;
  Int work_ = 0;
  std::vector<Case> firsts_;
};

}  // namespace

Fitted fit(const Evidence& evidence, std::span<const Int> landmarks, Int mostWork,
           const Progress& progress) {
  if (!isEnough(evidence)) return {};
  std::optional<Fit> periodic;
  for (std::size_t index = 0; index < evidence.features.size() && !periodic; ++index) {
    periodic = periodIn(evidence, index);
    if (periodic && !wrongRows(periodic->term, evidence).empty()) periodic.reset();
  }
  Fitter fitter(constantsFor(evidence, landmarks), progress, 2 * mostWork);
  std::optional<Term> formula = fitter.byTerms(evidence, periodic, kCostliest, mostWork);
  if (!formula) formula = fitter.afterWidestCase(evidence);
  return fitter.with(std::move(formula));
}

}  // namespace gamedp::finder
