#include "core/check/table_check.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "core/check/visits.h"
#include "core/study/tiles.h"

namespace gamedp {
namespace {

/// A larger table cannot be printed within `kMaxGridEntries`, even as a triangle.
constexpr Int kMaxArea = 2 * kMaxGridEntries;

/// One value that a print should hold: a cell, or half of a cell that holds a pair.
struct Slot {
  Cell cell;
  int half = 0;
  Int right = 0;
  std::optional<Int> entry;

  [[nodiscard]] bool isPrinted() const { return entry && entry != kNoCell; }
};

/// The kinds of cell that a right program may leave out: those that it returns at once, those that
/// play never reaches, and those that a recursion over two turns at a time passes by.
enum Kinds : std::uint8_t { base, unreached, passedBy, kindCount };

/// A kind is left out as a whole or not at all: one 0 among right values is a wrong value.
struct Omission {
  bool isWhole = true;
  /// The value that stands in all of its printed slots.
  std::optional<Int> mark;
  /// Whether any of its slots is missing or differs.
  bool shows = false;
  Int ignored = 0;

  void add(const Slot& slot) {
    shows = shows || slot.entry != slot.right;
    if (!slot.isPrinted()) return;
    isWhole = isWhole && looksLikeMark(*slot.entry) && mark.value_or(*slot.entry) == slot.entry;
    mark = slot.entry;
  }
  [[nodiscard]] bool applies() const { return isWhole && shows; }
};

Message aboutCell(const char* code, Cell cell, std::vector<Argument> arguments = {}) {
  arguments.insert(arguments.end(), {{"row", cell.row}, {"column", cell.column}});
  return {code, std::move(arguments)};
}

class Comparison {
 public:
  Comparison(const Solution& solution, const Grid& grid, std::optional<Visits>& visits,
             Convention convention)
      : solution_(solution),
        table_(solution.table()),
        grid_(grid),
        visits_(visits),
        convention_(convention),
        overlay_(table_, grid, convention),
        starts_(startsOf(solution)) {}

  TableCheck run() {
    // A table that is complete and right needs no walk over its moves.
    TableCheck check = compare();
    if (!check.passed) {
      findOmissions();
      check = compare();
      reconsiderZeros(check);
    }
    doubtTheCase(check);
    addRemarks(check);
    return check;
  }

 private:
  template <class Visit>
  void forEachSlot(Visit visit) const {
    const Shape& shape = table_.shape();
    std::vector<Int> values(shape.columns.count);
    for (Int row = shape.rows.first; row <= shape.rows.last(); ++row) {
      table_.read({{row, shape.columns.first}, 1, shape.columns.count}, convention_.layer, values);
      for (Int offset = 0; offset < shape.columns.count; ++offset) {
        const Cell cell{row, shape.columns.first + offset};
        for (int half = 0; half < convention_.halves() && values[offset] != kNoCell; ++half) {
          const Int right = half == 0 ? values[offset] : overlay_.secondHalf(cell, values[offset]);
          visit(Slot{cell, half, right, overlay_.entry(cell, half)});
        }
      }
    }
  }

  [[nodiscard]] bool isStart(const Slot& slot) const {
    return slot.half == 0 && std::find(starts_.begin(), starts_.end(), slot.cell) != starts_.end();
  }

  [[nodiscard]] std::array<bool, kindCount> kindsOf(const Slot& slot) const {
    if (!surveyed_ || isStart(slot)) return {};
    const bool isPair = convention_.pairing != Pairing::none;
    const bool byAlice = visits_->reached(slot.cell, 0);
    const bool byBob = visits_->reached(slot.cell, 1);
    const bool isReached = isPair ? visits_->reached(slot.cell, slot.half) : byAlice || byBob;
    return {visits_->isBase(slot.cell), !isReached,
            !isPair && isScore(convention_.layer) && byBob && visits_->turnsKeepApart() &&
                !visits_->isBase(slot.cell)};
  }

  void findOmissions() {
    if (!visits_) visits_.emplace(solution_);
    surveyed_ = true;
    forEachSlot([&](const Slot& slot) {
      const auto kinds = kindsOf(slot);
      for (int kind = 0; kind < kindCount; ++kind) {
        if (kinds[kind]) omissions_[kind].add(slot);
      }
    });
    // Among outcomes, -1 and 0 have been told apart already, and a win is never a mark.
    if (convention_.layer == Layer::outcome) {
      omissions_[base].isWhole = omissions_[base].isWhole && !omissions_[base].mark;
      omissions_[unreached].isWhole = omissions_[unreached].isWhole && convention_.loss == 0;
    }
  }

  /// The kind that excuses a slot from being compared, if any does.
  Omission* omissionOf(const Slot& slot) {
    const auto kinds = kindsOf(slot);
    for (int kind = 0; kind < kindCount; ++kind) {
      const bool neverNeeded = kind != passedBy && !slot.isPrinted();
      if (kinds[kind] && (omissions_[kind].applies() || neverNeeded)) return &omissions_[kind];
    }
    return nullptr;
  }

  [[nodiscard]] bool comesBefore(Cell cell, const std::optional<Cell>& other) const {
    return !other || (table_.shape().steps > 0 && table_.stepOf(cell) < table_.stepOf(*other));
  }

  TableCheck compare() {
    TableCheck check{.convention = convention_};
    for (Omission& omission : omissions_) omission.ignored = 0;
    entriesUsed_ = missing_ = 0;
    known_.assign(surveyed_ ? table_.shape().rows.count * table_.shape().columns.count : 0, false);
    std::optional<Cell> gap;
    std::optional<Cell> missingStart;
    std::optional<Cell> lastCompared;
    std::optional<Cell> lastWrong;
    forEachSlot([&](const Slot& slot) {
      entriesUsed_ += slot.isPrinted() ? 1 : 0;
      if (Omission* const omission = omissionOf(slot)) {
        ++omission->ignored;
      } else if (!slot.isPrinted()) {
        ++missing_;
        if (isStart(slot)) missingStart = slot.cell;
        if (!gap) gap = slot.cell;
      } else {
        if (std::exchange(lastCompared, slot.cell) != slot.cell) ++check.compared;
        if (surveyed_) known_[visits_->indexOf(slot.cell)] = true;
        if (slot.entry == slot.right || std::exchange(lastWrong, slot.cell) == slot.cell) return;
        check.differences.insert(check.differences.end(),
                                 {slot.cell.row, slot.cell.column, asMovers(slot)});
        if (comesBefore(slot.cell, check.earliest)) check.earliest = slot.cell;
      }
    });
    if (gap && surveyed_ && convention_.layer == Layer::outcome) gap = gapInProof();
    conclude(check, missingStart ? missingStart : gap);
    return check;
  }

  [[nodiscard]] std::optional<Cell> gapInProof() const {
    return visits_->gapInProof([this](Cell cell) { return known_[visits_->indexOf(cell)]; });
  }

  /// What an entry implies for the mover, which is what the table shows.
  [[nodiscard]] Int asMovers(const Slot& slot) const {
    if (slot.half == 0 || convention_.pairing == Pairing::twice) return *slot.entry;
    const Int both = table_.value(slot.cell, convention_.layer) + slot.right;
    return static_cast<Int>(static_cast<std::uint64_t>(both) - *slot.entry);
  }

  void conclude(TableCheck& check, std::optional<Cell> gap) const {
    const Argument compared{"compared", check.compared};
    if (check.earliest) {
      check.headline = aboutCell("grid.wrong", *check.earliest,
                                 {compared, {"count", std::ssize(check.differences) / 3}});
    } else if (check.compared == 0) {
      check.headline = {"grid.noneCompared"};
    } else if (gap) {
      check.headline = aboutCell("grid.incomplete", *gap, {compared});
    } else {
      check.passed = true;
      check.headline = {"grid.right", {compared}};
    }
  }

  /// A 0 may be a cell that was never stored, or a wrong value. The verdict takes the likelier
  /// reading, and a remark names the other.
  void reconsiderZeros(TableCheck& check) {
    if (convention_.layer == Layer::outcome) return reconsiderLosses(check);
    Omission& ofBase = omissions_[base];
    if (!ofBase.applies() || ofBase.mark != 0) return;
    // Someone who starts each line at the diagonal takes the diagonal for part of the table.
    const bool startsAtDiagonal =
        convention_.layout == Layout::triangular && grid_.line(1).size() < grid_.line(0).size();
    const bool restIsMostlyRight = 4 * (std::ssize(check.differences) / 3) <= check.compared;
    if (restIsMostlyRight && !startsAtDiagonal) return;
    const TableCheck lenient = std::move(check);
    ofBase.isWhole = false;
    check = compare();
    if (lenient.earliest) {
      check.remarks.push_back(aboutCell("grid.unlessUnstored", *lenient.earliest));
    } else if (lenient.passed) {
      check.remarks.push_back({"grid.rightIfUnstored"});
    }
  }

  /// A search that stops at its first win leaves the 0 of a `bool` in cells that play can reach.
  void reconsiderLosses(TableCheck& check) {
    if (!check.earliest || convention_.loss != 0 || missing_ > 0) return;
    for (std::size_t at = 0; at < check.differences.size(); at += 3) {
      const Cell cell{check.differences[at], check.differences[at + 1]};
      const bool isNeeded = isStart({cell}) || visits_->isBase(cell);
      if (check.differences[at + 2] != kLoss || isNeeded) return;
      known_[visits_->indexOf(cell)] = false;
    }
    if (!gapInProof()) check.remarks.push_back({"grid.rightIfUnvisited"});
  }

  /// The values that stand for no cell, and are no padding, label or answer either.
  [[nodiscard]] Int countStrays() const {
    const Shape& shape = table_.shape();
    const Range labels{0,
                       std::max(shape.rows.last() * shape.rows.stride, shape.columns.last()) + 1};
    const auto isValue = [&](Int entry) {
      return !looksLikeMark(entry) &&
             (convention_.layer != Layer::outcome || entry != convention_.loss);
    };
    Int strays = 0;
    for (Int line = 0; line < grid_.lines(); ++line) {
      const std::span<const Int> entries = grid_.line(line);
      const bool isAnswer = line > 0 && line + 1 == grid_.lines() && entries.size() == 1 &&
                            entries[0] == solution_.valueOf(solution_.start()) &&
                            grid_.line(line - 1).size() != 2;
      for (Int place = 0; place < std::ssize(entries) && !isAnswer; ++place) {
        const bool isAtEdge = line < convention_.extraLines || place < convention_.extraEntries;
        strays += isValue(entries[place]) && !(isAtEdge && labels.contains(entries[place])) ? 1 : 0;
      }
    }
    forEachSlot([&](const Slot& slot) { strays -= slot.entry && isValue(*slot.entry) ? 1 : 0; });
    return strays;
  }

  /// A few cells in the corner of a print that is full of other values prove little.
  void doubtTheCase(TableCheck& check) const {
    if (!check.passed && !check.earliest) return;
    const Shape& shape = table_.shape();
    // A loop also fills the states that play never reaches, often to the same bound on both axes.
    const Int side = std::max(shape.rows.count, shape.columns.count);
    const Int unreached =
        shape.hasUnreached ? (side * side - shape.steps) * convention_.halves() : 0;
    if (countStrays() - unreached < check.compared * convention_.halves()) return;
    if (std::exchange(check.passed, false)) {
      check.headline.code = "grid.otherCase";
    } else {
      check.remarks.push_back({"grid.mostlyOutside"});
    }
  }

  void addRemarks(TableCheck& check) const {
    const auto remark = [&](const char* code, Int count) {
      if (count > 0) check.remarks.push_back({code, {{"count", count}}});
    };
    remark("grid.ignoredBase", omissions_[base].ignored);
    remark("grid.ignoredUnvisited", omissions_[unreached].ignored + omissions_[passedBy].ignored +
                                        (check.passed ? missing_ : 0));
    remark("grid.missing", check.passed ? 0 : missing_);
    const bool marksUnvisited = !isScore(convention_.layer);
    const Int values = std::count_if(grid_.entries.begin(), grid_.entries.end(), [&](Int entry) {
      const bool isLoss = convention_.layer == Layer::outcome && entry == convention_.loss;
      const bool isMark = entry == -1 || (entry == 0 && convention_.layer == Layer::outcome);
      return entry != kNoCell && !(marksUnvisited && isMark && !isLoss);
    });
    remark("grid.ignoredOutside", values - entriesUsed_);
  }

  const Solution& solution_;
  const Table& table_;
  const Grid& grid_;
  /// Worked out when first needed, and shared by all readings of a print.
  std::optional<Visits>& visits_;
  Convention convention_;
  Overlay overlay_;
  std::vector<Cell> starts_;
  bool surveyed_ = false;
  std::array<Omission, kindCount> omissions_;
  std::vector<bool> known_;
  Int entriesUsed_ = 0;
  Int missing_ = 0;
};

std::optional<Message> refuseTable(const Shape& shape) {
  if (shape.isSummary || shape.mayDraw || !shape.spelled.empty()) return Message{"table.notPlain"};
  if (shape.sheets > 1) return Message{"grid.tooManyVariables"};
  if (shape.columns.count <= kMaxArea / shape.rows.count) return std::nullopt;
  return Message{"grid.tooLarge", {{"most", kMaxGridEntries}}};
}

}  // namespace

TableCheck checkTable(const Solution& solution, std::string text,
                      std::optional<Convention> convention) {
  const Table& table = solution.table();
  if (std::optional<Message> error = refuseTable(table.shape())) return {std::move(error)};
  const Grid grid = readGrid(std::move(text), hasLayer(table, Layer::outcome));
  if (grid.error) return {grid.error, grid.notices};

  const std::vector<Candidate> candidates =
      rankConventions(table, grid, {startsOf(solution), countBaseSteps(solution)});
  const bool chosen = convention && hasLayer(table, convention->layer);
  if (chosen && convention->pairing == Pairing::none) convention->stacked = false;
  std::optional<Visits> visits;
  TableCheck check =
      Comparison(solution, grid, visits, chosen ? *convention : candidates[0].convention).run();
  check.notices = grid.notices;
  check.misfit = candidates[0].misfit;

  // Only a small print leaves room for doubt, and only the next few readings are worth naming.
  constexpr double kClose = 3.5;
  constexpr std::size_t kMostRivals = 8;
  const bool isSmall = check.compared <= 1000;
  for (std::size_t index = 1; index <= kMostRivals && isSmall && !chosen && !check.rival; ++index) {
    if (candidates[index].misfit > check.misfit + kClose) break;
    const TableCheck other = Comparison(solution, grid, visits, candidates[index].convention).run();
    const bool concludes = other.passed || (other.earliest && (check.passed || check.earliest));
    if (concludes && (other.passed != check.passed || other.earliest != check.earliest)) {
      check.rival = Rival{other.convention, other.headline};
    }
  }
  return check;
}

}  // namespace gamedp
