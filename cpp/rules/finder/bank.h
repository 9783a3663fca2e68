#pragma once

#include <array>
#include <deque>
#include <unordered_map>

#include "rules/finder/evidence.h"

namespace gamedp::finder {

/// Terms are told apart by what they give on this many positions.
inline constexpr std::size_t kSampleSize = 128;
using Sample = std::array<const Row*, kSampleSize>;

/// A set of the sample's positions.
struct Mask {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  bool operator==(const Mask&) const = default;
  Mask operator~() const { return {~low, ~high}; }
  Mask operator&(Mask other) const { return {low & other.low, high & other.high}; }
  Mask operator|(Mask other) const { return {low | other.low, high | other.high}; }
  Mask operator^(Mask other) const { return {low ^ other.low, high ^ other.high}; }
  [[nodiscard]] bool isEmpty() const { return (low | high) == 0; }
  [[nodiscard]] bool isWithin(Mask other) const { return (*this & ~other).isEmpty(); }
  [[nodiscard]] int count() const { return std::popcount(low) + std::popcount(high); }
  [[nodiscard]] bool has(std::size_t row) const {
    return ((row < 64 ? low : high) >> row % 64 & 1) != 0;
  }
};

/// A term of the bank, with the positions where it holds or where it is right.
struct Masked {
  Mask mask;
  int cost = 0;
  int node = 0;
  bool isNegated = false;
};

/// Lists terms from the shortest up, and keeps one for each way of behaving on a sample.
class Bank {
 public:
  Bank(const Evidence& evidence, const Sample& sample, std::span<const Int> constants);

  /// Adds the terms of the next level, or as many of them as it has time for.
  void grow();
  [[nodiscard]] int level() const { return static_cast<int>(levels_.size()) - 1; }
  /// How many terms have been worked out.
  [[nodiscard]] Int tried() const { return tried_; }
  /// All its work, counted in the time of one term.
  [[nodiscard]] Int work() const { return tried_ + compared_ / 2 + glanced_ / 100; }

  /// Conditions and their opposites, each with where it holds. The cheapest come first.
  [[nodiscard]] std::vector<Masked> tests() const;
  /// Terms that could give the value, each with where it does. The cheapest come first.
  [[nodiscard]] std::vector<Masked> answers() const;
  [[nodiscard]] Term termOf(const Masked& masked) const;

 private:
  using Values = std::array<std::int32_t, kSampleSize>;

  /// A leaf has its number or column in `left`.
  struct Node {
    Op op = Op::number;
    int left = 0;
    int right = 0;
    /// How unlike a person it is to write this. Its level only says when it is listed.
    int cost = 1;
  };
  struct Kept {
    Values values{};
    int node = 0;
  };
  /// What can be done to one term: an operation, perhaps with a constant.
  struct Step {
    Op op = Op::add;
    int levels = 1;
    const Kept* constant = nullptr;
    bool isConstantFirst = false;
  };
  struct MaskHash {
    std::size_t operator()(Mask mask) const {
      return (mask.low * 0x9E3779B97F4A7C15 + mask.high) * 0xBF58476D1CE4E5B9 >> 32;
    }
  };
  using Cheapest = std::unordered_map<Mask, Masked, MaskHash>;

  void addSteps();
  void combineLevels(Op op, int levels, bool commutes);
  void combineNames();
  void compareLevels();
  void tryTerm(Op op, const Kept& left, const Kept& right);
  void consider(const Values& values, Node node);
  void addTestsOf(const Values& values, int node);
  void compare(const Kept& left, const Kept& right);
  [[nodiscard]] bool mayDecide(const Values& left, const Values& right) const;
  void addTest(Mask mask, Node node);
  void keep(Cheapest& all, Mask mask, Node node);
  [[nodiscard]] Node joined(Op op, int left, int right) const;
  [[nodiscard]] Term termOf(int node) const;

  const Evidence& evidence_;
  Sample sample_;
  Values wanted_{};
  Mask wins_;
  std::deque<Kept> constants_;
  std::vector<Step> steps_;
  std::vector<Node> nodes_;
  /// The terms that later ones are made of, by their level.
  std::deque<std::deque<Kept>> levels_{1};
  std::size_t keptCount_ = 0;
  /// The node of each behaviour, by its hash.
  std::unordered_map<std::uint64_t, int> seen_;
  /// A condition and its opposite share one entry.
  Cheapest tests_;
  Cheapest answers_;
  Int tried_ = 0;
  Int stopAt_ = 0;
  Int compared_ = 0;
  Int glanced_ = 0;
};

}  // namespace gamedp::finder
