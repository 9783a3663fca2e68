#include "rules/finder/evidence.h"

#include <tuple>

namespace gamedp::finder {

bool Evidence::settle() {
  std::ranges::sort(rows, {}, [](const Row& row) { return std::tie(row.features, row.isFresh); });
  const auto disagree = [](const Row& one, const Row& other) {
    return one.features == other.features && one.value != other.value;
  };
  if (std::ranges::adjacent_find(rows, disagree) != rows.end()) return false;
  const auto areAlike = [](const Row& one, const Row& other) {
    return one.features == other.features;
  };
  rows.erase(std::unique(rows.begin(), rows.end(), areAlike), rows.end());
  std::ranges::stable_sort(rows, {}, [](const Row& row) {
    Int size = 0;
    for (const Int feature : row.features) size += std::abs(feature);
    return std::pair(row.isFresh, size);
  });
  return true;
}

std::size_t Evidence::searched() const {
  return (std::ranges::count(rows, false, &Row::isFresh) + 1) / 2;
}

std::optional<Evidence> Evidence::seenThrough(std::span<const Term> terms) const {
  std::vector<Term> own;
  for (const Feature& feature : features) own.push_back(feature.term);
  Evidence seen{.isOutcome = isOutcome};
  for (const Term& term : terms) seen.features.push_back({substituted(term, own)});
  for (const Row& row : rows) {
    Row added{{}, row.value, row.isFresh};
    for (const Term& term : terms) added.features.push_back(valueOf(term, row.features));
    if (std::ranges::count(added.features, kTooLarge) == 0) seen.rows.push_back(std::move(added));
  }
  return seen.settle() ? std::optional(std::move(seen)) : std::nullopt;
}

}  // namespace gamedp::finder
