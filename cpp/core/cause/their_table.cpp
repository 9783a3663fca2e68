#include "core/cause/their_table.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/cause/fitter.h"
#include "core/check/answer_key.h"
#include "core/text/number.h"

namespace gamedp::cause {
namespace {

constexpr Int kMostNodes = 120'000;

/// The numbers on a text's last line that holds anything.
std::vector<Int> lastNumbers(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
  Scanner scanner(text.substr(text.find_last_of('\n') + 1));
  std::vector<Int> numbers;
  while (const Token token = scanner.next()) {
    if (token.number.kind == NumberKind::integer) numbers.push_back(token.number.value);
  }
  return numbers;
}

std::optional<Run> runOf(const Judge& judge, const Specimen& specimen) {
  const AnswerKey key = makeKey(judge, specimen.input);
  if (key.error || key.cases.empty()) return std::nullopt;
  std::optional<StateGraph> graph = graphOf(judge.game, key.cases.back(), kMostNodes);
  if (!graph) return std::nullopt;
  Printed printed{.isRight = specimen.isRight, .isSeries = judge.format.isSeries};
  const std::vector<Int> right = lastNumbers(key.answers.back());
  const std::vector<Int> theirs = lastNumbers(specimen.output);
  if (judge.format.words.empty() && !right.empty() && theirs.size() >= right.size()) {
    printed.number = theirs[theirs.size() - right.size()];
    printed.rightNumber = right.front();
  }
  return Run{&specimen, *std::move(graph), printed, key.cases.size() > 1};
}

/// A memo's mark is a wrong value only if a call gave it. Sums are the table only if no other array
/// can be.
void dropDoubtful(std::vector<Ranked>& all, bool hasCalls) {
  const std::vector<Ranked> given = all;
  std::erase_if(all, [&](const Ranked& one) {
    const bool wasGiven = std::any_of(given.begin(), given.end(), [&](const Ranked& other) {
      return other.isCalls && other.step == one.step && other.held == one.held;
    });
    const bool hasRival = std::any_of(given.begin(), given.end(), [&](const Ranked& other) {
      return other.fit.name != one.fit.name && (!other.isSums || other.isCalls || !one.isCalls);
    });
    return (one.isMark && hasCalls && !wasGiven) || (one.isSums && hasRival);
  });
}

/// Calls show what was really worked out, so they settle which cell is the first. An array that has
/// that cell wrong too is still what its owner would rather look at.
void putMostTellingFirst(std::vector<Ranked>& all) {
  const auto sortBy = [&](auto keyOf) {
    std::stable_sort(all.begin(), all.end(), [&](const Ranked& one, const Ranked& other) {
      return keyOf(one) < keyOf(other);
    });
  };
  sortBy([](const Ranked& one) { return std::tuple(!one.fit.first, !one.isCalls, one.step); });
  const Int step = all.empty() ? 0 : all.front().step;
  sortBy([&](const Ranked& one) { return std::tuple(one.step != step, one.isCalls, -one.score); });
}

}  // namespace

Int reachOf(const Judge& judge, const std::string& input) {
  const Specimen specimen{input};
  const std::optional<Run> run = runOf(judge, specimen);
  return run ? run->graph.reach() : 0;
}

std::vector<TableFit> fitTables(const Judge& judge, const std::vector<Specimen>& specimens) {
  std::vector<Run> runs;
  for (const Specimen& specimen : specimens) {
    if (std::optional<Run> run = runOf(judge, specimen)) runs.push_back(*std::move(run));
    if (runs.empty()) break;
  }
  if (runs.empty()) return {};
  std::vector<Ranked> all;
  bool hasCalls = false;
  for (const TheirArray& array : specimens.front().arrays) {
    hasCalls = hasCalls || array.isCalls;
    if (array.arity < 1 || array.arity > kMaxArity) continue;
    if (std::optional<Ranked> found = fitArray(runs, array)) all.push_back(*std::move(found));
  }
  dropDoubtful(all, hasCalls);
  putMostTellingFirst(all);
  std::vector<TableFit> fits;
  fits.reserve(all.size());
  for (Ranked& ranked : all) fits.push_back(std::move(ranked.fit));
  return fits;
}

}  // namespace gamedp::cause
