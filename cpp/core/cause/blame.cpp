#include "core/cause/blame.h"

#include <algorithm>
#include <set>
#include <utility>

namespace gamedp::cause {
namespace {

enum class Standing : std::uint8_t { absent, right, maybeUnset, wrong };

class Tracer {
 public:
  Tracer(const Placement& placement, const Meaning& meaning, const Marks& marks)
      : placement_(placement),
        meaning_(meaning),
        marks_(marks),
        isSuspect_(2 * placement.graph().nodes.size()),
        isUsed_(isSuspect_.size()) {}

  TableFit run() {
    followFault();
    TableFit fit{placement_.array().name, meaning_.layer};
    const std::vector<Int>& starts = placement_.graph().starts;
    fit.startIsRight = std::all_of(starts.begin(), starts.end(), [&](Int start) {
      const Standing second = standingOf({start, 1});
      return standingOf({start, 0}) == Standing::right &&
             (second == Standing::right || second == Standing::absent);
    });
    std::vector<Seat> wrong;
    std::set<Int> seen;
    for (const Seat seat : placement_.seats()) {
      const Standing standing = standingOf(seat);
      const bool isLeftover = marks_.hasLeftovers && !isSuspect_[slotOf(seat)];
      const bool counts =
          standing == Standing::right || (standing == Standing::wrong && !isLeftover);
      if (!counts || !seen.insert(placement_.entryOf(seat).value()).second) continue;
      ++fit.compared;
      if (standing == Standing::wrong) wrong.push_back(seat);
    }
    if (!wrong.empty()) describe(wrong, fit);
    return fit;
  }

 private:
  static std::size_t slotOf(Seat seat) { return 2 * seat.node + seat.mover; }

  [[nodiscard]] Int rightAt(Seat seat) const {
    const Node& node = placement_.nodeOf(seat);
    return meaning_.encode(meaning_.truthOf(node), node, seat.mover);
  }

  [[nodiscard]] Standing standingOf(Seat seat) const {
    if (!placement_.claimAt(seat, meaning_)) return Standing::absent;
    const std::optional<Int> held = placement_.heldAt(seat);
    if (held == rightAt(seat)) return Standing::right;
    return held == marks_.mark && !isUsed_[slotOf(seat)] ? Standing::maybeUnset : Standing::wrong;
  }

  /// Marks the seats that the start reaches through entries that are not right. A mark is taken for
  /// a value only where a wrong entry follows from it.
  void followFault() {
    for (const Int start : placement_.graph().starts) {
      // In a table of pairs, the answer may rest on the other player's half too.
      const bool isFirstRight = standingOf({start, 0}) == Standing::right;
      const Seat seat{start, isFirstRight && marks_.isStartSet[1] ? 1 : 0};
      isSuspect_[slotOf(seat)] = true;
      isUsed_[slotOf(seat)] = marks_.isStartSet[seat.mover];
    }
    for (Int slot = std::ssize(isSuspect_); slot-- > 0;) {
      const Seat seat{slot / 2, static_cast<int>(slot % 2)};
      const Standing standing = standingOf(seat);
      if (!isSuspect_[slot] || standing == Standing::right) continue;
      const bool passesOn =
          standing == Standing::wrong &&
          placement_.claimAt(seat, meaning_) == placement_.consequenceAt(seat, meaning_);
      for (const Edge& edge : placement_.nodeOf(seat).edges) {
        for (const Int next : edge.to) {
          isSuspect_[slotOf({next, 1 - seat.mover})] = true;
          if (passesOn) isUsed_[slotOf({next, 1 - seat.mover})] = true;
        }
      }
    }
  }

  void describe(const std::vector<Seat>& wrong, TableFit& fit) const {
    const auto behindAnswer = std::find_if(wrong.begin(), wrong.end(),
                                           [&](Seat seat) { return isSuspect_[slotOf(seat)]; });
    const Seat first = behindAnswer == wrong.end() ? wrong.front() : *behindAnswer;
    const Cell cell = placement_.nodeOf(first).cell;
    fit.first = {placement_.entryOf(first).value(), rightAt(first), cell,
                 meaning_.isMovers(first.mover)};
    const auto show = [&](Seat seat) {
      const Node& node = placement_.nodeOf(seat);
      const Int claim = placement_.claimAt(seat, meaning_).value();
      fit.differences.insert(fit.differences.end(),
                             {node.cell.row, node.cell.column,
                              meaning_.layer == Layer::total ? (node.pot + claim) / 2 : claim});
    };
    show(first);
    Int shown = first.node;
    for (const Seat seat : wrong) {
      fit.wrongEntries.push_back(placement_.entryOf(seat).value());
      const bool isNew = seat.node != first.node && std::exchange(shown, seat.node) != seat.node;
      if (isNew && placement_.nodeOf(seat).cell.sheet == cell.sheet) show(seat);
    }
  }

  const Placement& placement_;
  const Meaning& meaning_;
  const Marks& marks_;
  std::vector<bool> isSuspect_;
  std::vector<bool> isUsed_;
};

}  // namespace

TableFit blame(const Placement& placement, const Meaning& meaning, const Marks& marks) {
  return Tracer(placement, meaning, marks).run();
}

}  // namespace gamedp::cause
