#include "core/check/convention.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace gamedp {
namespace {

/// What each sign adds to a reading's misfit. Only the differences between readings matter.
namespace weight {

// A layout, by whether the print has the outline that it would give.
constexpr double kSquareOutOfPlace = 1.5;
constexpr double kTriangleIfRagged = 0.3;
constexpr double kTriangleIfEven = 2;
constexpr double kTransposed = 2.5;
constexpr double kListOnOneLine = 1.5;
constexpr double kListOverLines = 9;
constexpr double kByLengthIfRagged = 1.5;
constexpr double kByLengthIfEven = 2;

// The other choices of a convention.
constexpr double kOneExtra = 0.1;
constexpr double kOtherExtra = 0.8;
constexpr double kUnequalExtras = 0.5;
constexpr double kOtherLayer = 0.2;
constexpr double kPairs = 1;
constexpr double kEachRarerPairing = 0.1;
constexpr double kStacked = 0.5;
constexpr double kLossIsNotZero = 1.5;

// The print's dimensions.
constexpr double kAnswerLine = 0.6;
constexpr double kWrongDimension = 2;
constexpr double kDimensionsOfList = 2;
constexpr double kSamplesPerShapeFactor = 20;
constexpr double kLargestShapeFactor = 3;

// One entry.
constexpr double kRightEntry = -0.5;
constexpr double kRightPadding = -0.25;
constexpr double kWrongEntry = 0.5;
constexpr double kWrongPadding = 0.75;
constexpr double kUnstoredBase = 0.25;
constexpr double kPlaceholder = 0.75;
constexpr double kUnprinted = 1.5;
constexpr double kAbsentStart = 3;

// The scores as a whole.
constexpr Int kConvincingScores = 5;
constexpr double kRightButForStart = -6;
constexpr double kWrongButForStart = 2;

}  // namespace weight

/// The value of an axis's variable at an index, which is what a program indexes its array by.
Int labelAt(const Axis& axis, Int index) {
  return axis.labels.empty() ? index : axis.labels[index - axis.first];
}

/// `to - from`, held to just past the reach of any print, so that no place worked out from it can
/// overflow.
Int distanceBetween(Int from, Int to) {
  constexpr Int kPastAnyPrint = 2 * kMaxGridEntries;
  Int distance = 0;
  if (__builtin_sub_overflow(to, from, &distance))
    return to > from ? kPastAnyPrint : -kPastAnyPrint;
  return std::clamp(distance, -kPastAnyPrint, kPastAnyPrint);
}

Int distanceAlong(const Axis& axis, Int index) {
  return distanceBetween(labelAt(axis, axis.first), labelAt(axis, index));
}

/// Whether the table is a list of one variable, wrapped into rows.
bool isWrapped(const Shape& shape) {
  return shape.rows.stride > 1 || shape.variables.size() == 1;
}

/// A program indexes a list by its variable, and prints any other table as it fills it.
Int placeInList(const Table& table, Cell cell) {
  const Shape& shape = table.shape();
  if (!isWrapped(shape)) return table.stepOf(cell);
  const Int index = cell.row * shape.rows.stride + cell.column;
  return distanceBetween(0, shape.listed.empty() ? index : shape.listed[index]);
}

/// Whether the cells are intervals, so that the part below the diagonal is empty.
bool isTriangle(const Table& table) {
  const Shape& shape = table.shape();
  return shape.rows.count == shape.columns.count && shape.rows.count > 1 &&
         !table.contains({shape.rows.last(), shape.columns.first});
}

/// How much rarer a convention is than a square table of the game's values from index 0.
double rarity(const Convention& convention, const Shape& shape, const Grid& grid) {
  const bool isColumn = grid.lines() + 1 >= std::ssize(grid.entries);
  const bool isRagged = grid.line(1).size() < grid.line(0).size();
  const bool isWrappedList = isWrapped(shape);
  const double ofList =
      grid.lines() <= 2 || isColumn ? weight::kListOnOneLine : weight::kListOverLines;
  const std::array<double, 5> ofLayout{
      isWrappedList || isRagged ? weight::kSquareOutOfPlace : 0,
      isRagged ? weight::kTriangleIfRagged : weight::kTriangleIfEven, weight::kTransposed,
      isWrappedList ? 0 : ofList, isRagged ? weight::kByLengthIfRagged : weight::kByLengthIfEven};
  const auto ofExtra = [](int extra) {
    return extra == 0 ? 0 : (extra == 1 ? weight::kOneExtra : weight::kOtherExtra);
  };
  const double ofPairs =
      weight::kPairs + weight::kEachRarerPairing * static_cast<int>(convention.pairing);
  const bool isLopsided =
      convention.extraLines != convention.extraEntries && convention.layout != Layout::list;
  return ofLayout[static_cast<int>(convention.layout)] + ofExtra(convention.extraLines) +
         ofExtra(convention.extraEntries) + (isLopsided ? weight::kUnequalExtras : 0) +
         (convention.layer == shape.layers.front() ? 0 : weight::kOtherLayer) +
         (convention.pairing == Pairing::none ? 0 : ofPairs) +
         (convention.stacked ? weight::kStacked : 0) +
         (convention.loss == 0 ? 0 : weight::kLossIsNotZero);
}

std::vector<int> extrasFor(const Axis& axis) {
  constexpr Int kFarthest = 1000;
  std::vector<int> extras{0, 1, -1, 2};
  const Int first = labelAt(axis, axis.first);
  if (first > 2 && first < kFarthest) {
    extras.insert(extras.end(), {static_cast<int>(first), static_cast<int>(first) - 1});
  }
  return extras;
}

std::vector<Convention> conventionsFor(const Table& table) {
  const Shape& shape = table.shape();
  std::vector<Layout> layouts{Layout::square, Layout::transposed};
  if (shape.steps > 0) layouts.push_back(Layout::list);
  if (isTriangle(table)) layouts.insert(layouts.end(), {Layout::triangular, Layout::byLength});
  std::vector<Convention> kinds;
  for (const Layer layer : shape.layers) {
    kinds.push_back({.layer = layer});
    if (layer == Layer::grundy) continue;
    if (layer == Layer::outcome) {
      for (const int loss : {-1, 2}) kinds.push_back({.layer = layer, .loss = loss});
    }
    for (const Pairing pairing : {Pairing::moverFirst, Pairing::moverSecond, Pairing::twice}) {
      for (const bool stacked : {false, true}) {
        kinds.push_back({.layer = layer, .pairing = pairing, .stacked = stacked});
      }
    }
  }
  std::vector<Convention> conventions;
  for (Convention convention : kinds) {
    for (const Layout layout : layouts) {
      for (const int lines : extrasFor(shape.rows)) {
        for (const int entries : extrasFor(shape.columns)) {
          convention.layout = layout;
          convention.extraLines = lines;
          convention.extraEntries = entries;
          if (layout != Layout::list || lines >= 0) conventions.push_back(convention);
        }
      }
    }
  }
  return conventions;
}

/// Whether a print is large enough to hold two values a cell, even with a row or column left out.
bool hasRoomForPairs(const Convention& convention, const Shape& shape, const Grid& grid,
                     Int widest) {
  if (convention.layout == Layout::list) return std::ssize(grid.entries) >= 2 * (shape.steps - 1);
  const Int side = std::min(shape.rows.count, shape.columns.count) - 1;
  return (convention.stacked ? grid.lines() : widest) >= 2 * side;
}

struct Sample {
  Cell cell;
  bool isStart = false;
  bool isBase = false;
  /// Its value in each layer.
  std::array<Int, 4> values{};
};

/// The start, and the table's first corner, which even a print that was cut short holds.
std::vector<Sample> samplesOf(const Table& table, const Probes& probes) {
  constexpr Int kSide = 28;
  const Shape& shape = table.shape();
  std::vector<Cell> cells = probes.starts;
  const Int rows = std::min(kSide, shape.rows.count);
  for (Int row = 0; row < rows; ++row) {
    for (Int column = 0; column < std::min(kSide * kSide / rows, shape.columns.count); ++column) {
      const Cell cell{shape.rows.first + row, shape.columns.first + column};
      if (std::count(probes.starts.begin(), probes.starts.end(), cell) == 0) cells.push_back(cell);
    }
  }
  std::vector<Sample> samples;
  for (const Cell cell : cells) {
    if (!table.contains(cell)) continue;
    Sample sample{cell, samples.size() < probes.starts.size(),
                  shape.steps > 0 && table.stepOf(cell) < probes.baseSteps};
    for (const Layer layer : shape.layers) {
      sample.values[static_cast<int>(layer)] = table.value(cell, layer);
    }
    samples.push_back(sample);
  }
  return samples;
}

/// A reading gains by each entry that it explains, unless that entry is mere padding.
double misfitOfValues(const Overlay& overlay, const Convention& convention,
                      const std::vector<Sample>& samples) {
  double misfit = 0;
  bool startIsRight = true;
  bool someIsWrong = false;
  Int explained = 0;
  for (const Sample& sample : samples) {
    const Int mover = sample.values[static_cast<int>(convention.layer)];
    const bool isOptional = sample.isBase && !sample.isStart;
    for (int half = 0; half < convention.halves(); ++half) {
      const std::optional<Int> entry = overlay.entry(sample.cell, half);
      const Int right = half == 0 ? mover : overlay.secondHalf(sample.cell, mover);
      const bool isPadding = isScore(convention.layer) && entry == 0;
      if (entry == right) {
        misfit += isPadding ? weight::kRightPadding : weight::kRightEntry;
        explained += isPadding ? 0 : 1;
        continue;
      }
      if (sample.isStart && half == 0) startIsRight = false;
      if (!entry || entry == kNoCell) {
        misfit += isOptional ? weight::kUnstoredBase
                             : (entry ? weight::kPlaceholder : weight::kUnprinted);
        misfit += sample.isStart && half == 0 ? weight::kAbsentStart : 0;
      } else if (isOptional && looksLikeMark(*entry)) {
        misfit += weight::kUnstoredBase;
      } else {
        misfit += isPadding ? weight::kWrongPadding : weight::kWrongEntry;
        someIsWrong = someIsWrong || half == 0;
      }
    }
  }
  if (!isScore(convention.layer)) return misfit;
  // Several right scores and no wrong one are no accident, even in a print that lacks the start.
  if (!startIsRight && !someIsWrong && explained >= weight::kConvincingScores) {
    misfit += weight::kRightButForStart;
  }
  // A wrong score nearly always spreads to the start.
  return misfit + (startIsRight && someIsWrong ? weight::kWrongButForStart : 0);
}

}  // namespace

std::optional<Int> Overlay::entry(Cell cell, int half) const {
  const Shape& shape = table_.shape();
  const Int down = distanceAlong(shape.rows, cell.row);
  const Int across = distanceAlong(shape.columns, cell.column);
  const Int length =
      distanceBetween(labelAt(shape.rows, cell.row), labelAt(shape.columns, cell.column));
  const Layout layout = convention_.layout;
  Int line = layout == Layout::transposed ? across : (layout == Layout::byLength ? length : down);
  Int place = layout == Layout::square ? across : (layout == Layout::triangular ? length : down);
  if (layout == Layout::list) {
    if (shape.steps == 0) return std::nullopt;
    line = 0;
    place = placeInList(table_, cell);
  }
  line += convention_.extraLines;
  place += convention_.extraEntries;
  if (line < 0 || place < 0) return std::nullopt;
  const int printedHalf = convention_.pairing == Pairing::moverSecond ? 1 - half : half;
  if (convention_.stacked) {
    if (line >= grid_.lines() / 2) return std::nullopt;
    line += printedHalf * (grid_.lines() / 2);
  } else {
    place = place * convention_.halves() + printedHalf;
  }
  const std::span<const Int> entries =
      layout == Layout::list ? std::span(grid_.entries).subspan(grid_.entriesAbove(line))
                             : grid_.line(line);
  if (place >= std::ssize(entries)) return std::nullopt;
  const Int entry = entries[place];
  if (convention_.layer == Layer::outcome && entry == convention_.loss) return kLoss;
  // Neither of these can be a value, so they can only be a memo's mark.
  const bool isMark = convention_.layer == Layer::outcome
                          ? entry == 0 || entry == -1
                          : convention_.layer == Layer::grundy && entry == -1;
  return isMark ? kNoCell : entry;
}

Int Overlay::secondHalf(Cell cell, Int mover) const {
  if (convention_.pairing == Pairing::twice) return mover;
  return convention_.layer == Layer::total ? mover - table_.value(cell, Layer::margin) : -mover;
}

double Overlay::misfitOfShape(Int widest) const {
  const Shape& shape = table_.shape();
  const Int perCell = convention_.stacked ? 1 : convention_.halves();
  const Int tables = convention_.stacked ? 2 : 1;
  const Int lastLine = std::ssize(grid_.line(grid_.lines() - 1));
  // What is left over may be the line with the program's answer.
  const auto misfit = [&](Int surplus, Int answer) {
    if (surplus == 0) return 0.0;
    const bool isAnswer = surplus == answer && lastLine <= 2 && (lastLine < widest || widest == 1);
    return isAnswer ? weight::kAnswerLine : weight::kWrongDimension;
  };
  if (convention_.layout == Layout::list) {
    // The program's array also has the states that play never reaches.
    if (isWrapped(shape) && !shape.variables.empty()) return 0;
    const Int listed = std::ssize(grid_.entries) - grid_.entriesAbove(convention_.extraLines);
    return weight::kDimensionsOfList *
           misfit(listed - (shape.steps + convention_.extraEntries) * perCell * tables, lastLine);
  }
  Int lines = distanceAlong(shape.rows, shape.rows.last()) + 1;
  Int width = distanceAlong(shape.columns, shape.columns.last()) + 1;
  if (convention_.layout == Layout::transposed) std::swap(lines, width);
  return misfit(grid_.lines() - (lines + convention_.extraLines) * tables, 1) +
         (widest == (width + convention_.extraEntries) * perCell ? 0 : weight::kWrongDimension);
}

bool looksLikeMark(Int value) {
  constexpr Int kInfinite = 99'999;
  return value == 0 || value == -1 || value >= kInfinite || value <= -kInfinite;
}

std::vector<Candidate> rankConventions(const Table& table, const Grid& grid, const Probes& probes) {
  const std::vector<Sample> samples = samplesOf(table, probes);
  Int widest = 0;
  for (Int line = 0; line < grid.lines(); ++line) {
    widest = std::max<Int>(widest, std::ssize(grid.line(line)));
  }
  // Among many wrong cells some match by chance, so the dimensions must count for more.
  const double weightOfShape =
      std::min(weight::kLargestShapeFactor,
               1 + static_cast<double>(samples.size()) / weight::kSamplesPerShapeFactor);
  std::vector<Candidate> candidates;
  for (const Convention& convention : conventionsFor(table)) {
    if (convention.pairing != Pairing::none &&
        !hasRoomForPairs(convention, table.shape(), grid, widest))
      continue;
    const Overlay overlay(table, grid, convention);
    candidates.push_back({convention, rarity(convention, table.shape(), grid) +
                                          weightOfShape * overlay.misfitOfShape(widest) +
                                          misfitOfValues(overlay, convention, samples)});
  }
  std::stable_sort(candidates.begin(), candidates.end(),
                   [](const auto& one, const auto& other) { return one.misfit < other.misfit; });
  return candidates;
}

}  // namespace gamedp
