#include "core/study/explain.h"

#include <algorithm>
#include <utility>

#include "core/text/number.h"
#include "core/text/unicode.h"

namespace gamedp {
namespace {

struct Weighed {
  Option option;
  Int worth = 0;
  /// What the layer shows in the cell that the move leads to.
  Int theirs = 0;
};

/// Adds a cell to a list of rectangles, growing the last one if the cell continues it.
void addCell(std::vector<Block>& blocks, Cell cell) {
  if (!blocks.empty()) {
    auto& [corner, rows, columns] = blocks.back();
    const auto extend = [](Int& start, Int& size, Int next) {
      if (next != start - 1 && next != start + size) return false;
      start = std::min(start, next);
      ++size;
      return true;
    };
    if (corner.row == cell.row && rows == 1 && extend(corner.column, columns, cell.column)) return;
    if (corner.column == cell.column && columns == 1 && extend(corner.row, rows, cell.row)) return;
  }
  blocks.push_back({cell});
}

void addSources(Explanation& cell, const Weighed& term) {
  // When every move loses, none deserves to be called best.
  const bool best = term.worth == cell.value && (isScore(cell.layer) || cell.value != kLoss);
  if (!term.option.to || (cell.sum && !best)) return;
  const auto add = [&](Cell source) {
    if (source.sheet != cell.cell.sheet) return;
    addCell(cell.sources, source);
    if (best) addCell(cell.bestSources, source);
  };
  add(*term.option.to);
  for (const Cell part : term.option.split) add(part);
}

Weighed weigh(const Solution& solution, Option option, Layer layer) {
  const Int worth = solution.worth(option);
  Int theirs = option.to ? solution.table().value(*option.to, layer) : 0;
  theirs = option.grundy.value_or(option.value.value_or(theirs));
  return {std::move(option), worth, theirs};
}

/// In a scored game the two totals add up to the sum, and differ by the margin.
Int sumAt(const Explanation& total) {
  return 2 * total.shown - total.value;
}

Message workingOfOutcome(const Weighed& term) {
  const Option& option = term.option;
  if (term.worth == 0) return {"term.draws"};
  const bool wins = term.worth == kWin;
  if (option.length)
    return {wins ? "term.winsIn" : "term.losesIn", {{"count", *option.length + 1}}};
  if (option.again) return {wins ? "term.winsAgain" : "term.losesAgain"};
  return {wins ? "term.wins" : "term.loses"};
}

Message working(const Explanation& cell, const Weighed& term) {
  if (cell.sum) return {term.theirs == 0 ? "term.cancels" : "term.xor", {{"theirs", term.theirs}}};
  if (!term.option.split.empty()) {
    return {"term.split", {{"parts", preview(term.option.parts, " ⊕ ")}, {"theirs", term.theirs}}};
  }
  switch (cell.layer) {
    case Layer::margin:
      return {term.option.again ? "term.scoreAgain" : "term.score",
              {{"from", term.option.gain}, {"theirs", term.theirs}, {"worth", term.worth}}};
    case Layer::total:
      return {
          "term.score",
          {{"from", sumAt(cell)}, {"theirs", term.theirs}, {"worth", sumAt(cell) - term.theirs}}};
    case Layer::grundy:
      return {"term.grundy", {{"theirs", term.theirs}}};
    case Layer::outcome:
      break;
  }
  return workingOfOutcome(term);
}

/// A long list is cut short, but keeps the value that decides the result.
std::string abridge(std::span<const Int> values, Int decisive) {
  constexpr Int kMostWritten = 8;
  constexpr Int kFewerWritten = 5;
  if (decisive < kMostWritten) return preview(values, ", ", kMostWritten);
  return preview(values, ", ", kFewerWritten) + ", " + preview(values.subspan(decisive), ", ", 1);
}

Message xorOfParts(const SumWorking& sum) {
  constexpr std::size_t kMostWritten = 8;
  std::vector<Int> values;
  values.reserve(sum.parts.size());
  for (const ShownPart& part : sum.parts) values.push_back(part.grundy);
  return {sum.total == 0 ? "recurrence.sumLoss" : "recurrence.sumWin",
          {{"terms", preview(values, " ⊕ ", kMostWritten)}, {"value", sum.total}}};
}

const char* reasonForOutcome(const Explanation& cell, const std::vector<Weighed>& terms) {
  const bool wins = cell.value == kWin;
  if (cell.value == 0) return terms.empty() ? "recurrence.finalDraw" : "recurrence.draw";
  if (terms.empty()) return wins ? "recurrence.finalWin" : "recurrence.noMove";
  const auto splits = [](const Weighed& term) { return !term.option.split.empty(); };
  if (std::any_of(terms.begin(), terms.end(), splits)) {
    return wins ? "recurrence.splitWin" : "recurrence.splitLoss";
  }
  const auto movesAgain = [](const Weighed& term) { return term.option.again; };
  if (std::any_of(terms.begin(), terms.end(), movesAgain)) {
    return wins ? "recurrence.winAgain" : "recurrence.lossAgain";
  }
  return wins ? "recurrence.win" : "recurrence.loss";
}

std::string nameInRecurrence(const Solution& solution, const Explanation& cell) {
  if (cell.states.empty()) return join(solution.table().stateOf(cell.cell), ",");
  const std::string name = solution.nameOf(cell.position);
  return name.empty() ? "…" : excerpt(std::string_view(name).substr(1, name.size() - 2));
}

Message recurrence(const Solution& solution, const Explanation& cell,
                   const std::vector<Weighed>& terms) {
  if (cell.sum) return xorOfParts(*cell.sum);
  const Layer layer = cell.layer;
  std::vector<Int> values;
  values.reserve(terms.size());
  for (const Weighed& term : terms)
    values.push_back(layer == Layer::margin ? term.worth : term.theirs);
  if (layer == Layer::grundy) {
    std::sort(values.begin(), values.end());
    values.erase(std::unique(values.begin(), values.end()), values.end());
  }
  Message message{"recurrence.margin",
                  {{"state", nameInRecurrence(solution, cell)},
                   {"terms", abridge(values, isScore(layer) ? cell.firstBest : 0)},
                   {"value", cell.shown}}};
  if (isScore(layer) && terms.empty()) {
    message.code = layer == Layer::total ? "recurrence.finalTotal" : "recurrence.final";
  } else if (layer == Layer::total) {
    message.code = "recurrence.total";
    message.arguments.emplace_back("sum", sumAt(cell));
  } else if (layer == Layer::grundy) {
    message.code = "recurrence.grundy";
  } else if (layer == Layer::outcome) {
    message.code = reasonForOutcome(cell, terms);
    if (message.code == "recurrence.draw") {
      const Message move = solution.describe(cell.position, terms[cell.firstBest].option.move);
      message.arguments = move.arguments;
      message.arguments.emplace_back("move", move.code);
    }
  }
  return message;
}

std::vector<Method> methodsFor(const Solution& solution, const Explanation& cell) {
  std::vector<Method> methods = solution.methods(cell.cell);
  for (Method& method : methods) {
    if (method.working.empty() || cell.layer != Layer::margin) continue;
    const Int total = solution.table().value(cell.cell, Layer::total);
    method.working.push_back({"recurrence.fromTotal",
                              {{"row", cell.cell.row},
                               {"column", cell.cell.column},
                               {"total", total},
                               {"sum", 2 * total - cell.value},
                               {"value", cell.value}}});
  }
  return methods;
}

}  // namespace

std::optional<Explanation> explain(const Solution& solution, const Position& position, Layer layer,
                                   Int first, Int count) {
  const std::optional<Cell> cell = solution.cellOf(position);
  if (!cell) return std::nullopt;
  Explanation result{.cell = *cell,
                     .layer = layer,
                     .position = position,
                     .states = solution.spell(position),
                     .value = solution.valueOf(position),
                     .shown = solution.valueIn(position, layer),
                     .length = solution.movesLeft(position),
                     .notes = solution.notes(position),
                     .closedForm = solution.closedForm(position),
                     .revealing = solution.groupsByWorth(),
                     .sum = workSum(solution, position)};
  if (result.sum) result.shown = layer == Layer::grundy ? result.sum->total : result.value;
  result.methods = methodsFor(solution, result);

  std::vector<Weighed> terms;
  for (Option& option : solution.options(position)) {
    addSources(result, terms.emplace_back(weigh(solution, std::move(option), layer)));
  }
  if (std::ssize(terms) >= kMaxOptions) {
    result.notes.push_back({"term.tooMany", {{"count", std::ssize(terms)}}});
  }
  const auto isBest = [&](const Weighed& term) {
    return term.worth == result.value &&
           (!result.length || term.option.length == *result.length - 1);
  };
  const auto best = std::find_if(terms.begin(), terms.end(), isBest);
  result.firstBest = best == terms.end() ? 0 : best - terms.begin();
  result.recurrence = recurrence(solution, result, terms);
  result.termCount = std::ssize(terms);
  first = std::clamp<Int>(first, 0, result.termCount);
  for (Int index = first; index < result.termCount && index - first < count; ++index) {
    const Weighed& term = terms[index];
    result.terms.push_back({term.option.move, solution.describe(position, term.option.move),
                            working(result, term), term.worth, term.worth == result.value,
                            term.option.count, term.option.to, !term.option.split.empty(),
                            term.option.again});
  }
  return result;
}

}  // namespace gamedp
