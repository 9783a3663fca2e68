#include "rules/finder/branches.h"

namespace gamedp::finder {
namespace {

constexpr std::size_t kMostFirstTests = 8000;
constexpr std::size_t kMostFirstBranches = 100;
constexpr std::size_t kMostSecondTests = 1200;
constexpr Int kMostSteps = 40'000'000;
constexpr Int kStepsOfATerm = 700;

/// Finds the cheapest answer that is right on some positions, 64 answers at a time.
class Answers {
 public:
  explicit Answers(std::vector<Masked> all)
      : all_(std::move(all)), blocks_((all_.size() + 63) / 64) {
    for (std::size_t index = 0; index < all_.size(); ++index) {
      for (std::size_t row = 0; row < kSampleSize; ++row) {
        blocks_[index / 64][row] |= std::uint64_t{all_[index].mask.has(row)} << index % 64;
      }
    }
  }

  [[nodiscard]] Int work() const { return steps_ / kStepsOfATerm + std::ssize(all_) / 4; }

  /// Null unless one costs less than `bound`, and there is time left.
  const Masked* rightOn(Mask rows, int bound) {
    if (steps_ > kMostSteps) return nullptr;
    for (std::size_t block = 0; block < blocks_.size() && all_[64 * block].cost < bound; ++block) {
      std::uint64_t right = ~std::uint64_t{0};
      for (std::uint64_t left = rows.low; left != 0 && right != 0; left &= left - 1, ++steps_)
        right &= blocks_[block][std::countr_zero(left)];
      for (std::uint64_t left = rows.high; left != 0 && right != 0; left &= left - 1, ++steps_)
        right &= blocks_[block][64 + std::countr_zero(left)];
      if (right == 0) continue;
      const Masked& first = all_[64 * block + std::countr_zero(right)];
      return first.cost < bound ? &first : nullptr;
    }
    return nullptr;
  }

 private:
  std::vector<Masked> all_;
  Int steps_ = 0;
  /// For each position, which answers of the block are right there.
  std::vector<std::array<std::uint64_t, kSampleSize>> blocks_;
};

/// Where the test holds, the answer is right.
struct Branch {
  const Masked* test = nullptr;
  const Masked* answer = nullptr;

  /// A choice costs more than a condition that is only joined on.
  [[nodiscard]] int cost() const { return test->cost + answer->cost + (answer->cost == 0 ? 1 : 2); }
};

class Brancher {
 public:
  Brancher(const Bank& bank, bool isOutcome, int bound)
      : bank_(bank),
        isOutcome_(isOutcome),
        tests_(bank.tests()),
        answers_(bank.answers()),
        bound_(bound) {}

  Branched run() {
    finish({}, ~Mask{});
    std::vector<Branch> firsts;
    for (const Masked& test : std::span(tests_).first(std::min(tests_.size(), kMostFirstTests))) {
      if (const std::optional<Branch> branch = branchOn(test, ~Mask{}, 0)) {
        firsts.push_back(*branch);
        finish({{*branch}}, ~test.mask);
      }
    }
    std::vector<Case> cases;
    for (const Branch& first : mostUseful(std::move(firsts))) {
      cases.push_back({bank_.termOf(*first.test), bank_.termOf(*first.answer), first.cost()});
      const Mask rest = ~first.test->mask;
      for (const Masked& test :
           std::span(tests_).first(std::min(tests_.size(), kMostSecondTests))) {
        if (const std::optional<Branch> second = branchOn(test, rest, first.cost()))
          finish({{first, *second}}, rest & ~test.mask);
      }
    }
    return {std::move(best_), std::move(cases), answers_.work() + std::ssize(tests_) / 8};
  }

 private:
  std::optional<Branch> branchOn(const Masked& test, Mask rest, int spent) {
    if ((rest & test.mask).isEmpty() || rest.isWithin(test.mask)) return std::nullopt;
    const Masked* const answer = answers_.rightOn(rest & test.mask, bound_ - spent - test.cost - 2);
    return answer != nullptr ? std::optional(Branch{&test, answer}) : std::nullopt;
  }

  /// The cheapest, without any that settles no more than a cheaper one does.
  static std::vector<Branch> mostUseful(std::vector<Branch> all) {
    std::ranges::stable_sort(all, {}, &Branch::cost);
    std::vector<Branch> kept;
    for (const Branch& branch : all) {
      const auto covers = [&](const Branch& one) {
        return branch.test->mask.isWithin(one.test->mask);
      };
      if (kept.size() < kMostFirstBranches && std::ranges::none_of(kept, covers))
        kept.push_back(branch);
    }
    return kept;
  }

  void finish(std::span<const Branch> branches, Mask rest) {
    int cost = 0;
    for (const Branch& branch : branches) cost += branch.cost();
    const Masked* const last = answers_.rightOn(rest, bound_ - cost);
    if (last == nullptr) return;
    Term term = bank_.termOf(*last);
    for (auto branch = branches.rbegin(); branch != branches.rend(); ++branch) {
      term = chosen(isOutcome_, bank_.termOf(*branch->test), bank_.termOf(*branch->answer),
                    std::move(term));
    }
    bound_ = cost + last->cost;
    best_ = {std::move(term), bound_};
  }

  const Bank& bank_;
  bool isOutcome_;
  std::vector<Masked> tests_;
  Answers answers_;
  int bound_;
  std::optional<Fit> best_;
};

}  // namespace

Branched branchOut(const Bank& bank, bool isOutcome, int bound) {
  return Brancher(bank, isOutcome, bound).run();
}

Term chosen(bool isOutcome, Term test, Term then, Term otherwise) {
  if (isOutcome && then.op != Op::number && otherwise.op == Op::number)
    return chosen(isOutcome, negated(std::move(test)), std::move(otherwise), std::move(then));
  if (!isOutcome || then.op != Op::number)
    return {Op::choose, {std::move(test), std::move(then), std::move(otherwise)}};
  if (then.value != 0) return {Op::either, {std::move(test), std::move(otherwise)}};
  return {Op::both, {negated(std::move(test)), std::move(otherwise)}};
}

}  // namespace gamedp::finder
