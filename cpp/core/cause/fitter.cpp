#include "core/cause/fitter.h"

#include <algorithm>
#include <map>

#include "core/cause/blame.h"
#include "core/check/convention.h"

namespace gamedp::cause {
namespace {

/// A larger case is only compared, once the others have settled the reading.
constexpr Int kMostWeighed = 400;

struct Reading {
  const Indexing* indexing;
  const Meaning* meaning;
  Evidence evidence;

  [[nodiscard]] double rarity() const { return indexing->rarity + meaning->rarity; }
  [[nodiscard]] double score() const { return evidence.score() - rarity(); }
  [[nodiscard]] bool convinces() const { return evidence.convinces(rarity()); }
};

/// A wrong sign makes a table look much like one for another player, which only its first values
/// belie. So a reading that takes several slips gives way to a fair one that takes one.
void dropFarFetched(std::vector<Reading>& readings) {
  constexpr double kFair = 0.6;
  const bool hasSimple = std::any_of(readings.begin(), readings.end(), [&](const Reading& one) {
    const Reading& best = readings.front();
    return one.indexing == best.indexing && one.evidence.needsOneSlip() && one.convinces() &&
           one.score() > kFair * best.score();
  });
  if (hasSimple)
    std::erase_if(readings, [](const Reading& one) { return !one.evidence.needsOneSlip(); });
}

/// Null if none convinces. `readings` has the highest score first.
const Reading* choose(const std::vector<Reading>& readings) {
  if (readings.empty() || !readings.front().convinces()) return nullptr;
  const Reading& best = readings.front();
  if (best.evidence.explainsAnswers()) return &best;
  // A wrong base case can shift a whole table, which then looks right with its answer misread.
  const auto other = std::find_if(readings.begin(), readings.end(), [&](const Reading& one) {
    const Evidence& evidence = one.evidence;
    return 2 * evidence.entriesSet() > best.evidence.entriesSet() && one.convinces() &&
           !evidence.isSums() && evidence.explainsEntries() && evidence.explainsAnswers();
  });
  if (other == readings.end()) return &best;
  return other->rarity() < best.rarity() ? &*other : nullptr;
}

/// If the best reading leaves entries unexplained, its lead over a plainer one is worth less.
bool isRival(const Reading& other, const Reading& best) {
  constexpr double kClose = 0.7;
  constexpr double kComparable = 0.7;
  if (other.score() > best.score() + kClose) return false;
  if (best.evidence.explainsAnswers() && !other.evidence.explainsAnswers()) return false;
  if (other.score() > best.score() - kClose) return true;
  return !best.evidence.explainsEntries() && other.convinces() && other.rarity() < best.rarity() &&
         other.score() > kComparable * best.score();
}

/// One array of the first run, and its namesakes in the others.
class Fitter {
 public:
  Fitter(const std::vector<Run>& runs, const TheirArray& array) {
    for (const Run& run : runs) {
      for (const TheirArray& namesake : run.specimen->arrays) {
        if (namesake.name != array.name || namesake.arity != array.arity) continue;
        runs_.push_back(&run);
        graphs_.push_back(&run.graph);
        placements_.emplace_back(run.graph, namesake);
      }
    }
    indexings_ = indexingsOf(graphs_, array.arity, !array.isDense);
    meanings_ = meaningsOf(graphs_);
    if (array.isDense) mark_ = commonestMark();
  }

  std::optional<Ranked> fit() {
    const std::vector<Reading> readings = rankReadings();
    const Reading* const best = choose(readings);
    if (best == nullptr) return std::nullopt;
    const TableFit fit = conclude(*best);
    const auto entryOf = [](const TableFit& one) { return one.first ? one.first->entry : -1; };
    for (const Reading& rival : readings) {
      if (isRival(rival, *best) && entryOf(conclude(rival)) != entryOf(fit)) return std::nullopt;
    }
    const Evidence& evidence = best->evidence;
    const TheirArray& array = placements_.front().array();
    // A wrong sign turns a table into sums, and the answers then follow them.
    const bool mayBeTable = !evidence.isSums() || evidence.isAnchored() ||
                            (array.arity > 1 && evidence.explainsAnswers());
    // A table that is shifted by a slip looks right, but for its start.
    const bool isRight = fit.startIsRight && evidence.explainsEntries();
    if (!mayBeTable || (!fit.first && !isRight)) return std::nullopt;
    const std::vector<Node>& nodes = graphs_.front()->nodes;
    const auto wrong = std::find_if(nodes.begin(), nodes.end(), [&](const Node& node) {
      return fit.first && node.cell == fit.first->cell;
    });
    const Int held = fit.first ? array.valueOf(fit.first->entry) : 0;
    return Ranked{.fit = fit,
                  .isCalls = array.isCalls,
                  .isSums = evidence.isSums(),
                  .score = best->score(),
                  .step = wrong - nodes.begin(),
                  .held = held,
                  .isMark = fit.first && held == mark_};
  }

 private:
  [[nodiscard]] std::optional<Int> commonestMark() const {
    std::map<Int, Int> counts;
    for (const Placement& placement : placements_) {
      for (Int entry = 0; entry < placement.array().size(); ++entry) {
        const Int value = placement.array().valueOf(entry);
        if (looksLikeMark(value)) ++counts[value];
      }
    }
    const auto most = std::max_element(counts.begin(), counts.end(), [](auto one, auto other) {
      return one.second < other.second;
    });
    return most == counts.end() ? std::nullopt : std::optional(most->first);
  }

  [[nodiscard]] bool isWeighed(std::size_t run) const {
    return std::ssize(graphs_[run]->nodes) <= kMostWeighed && !runs_[run]->hasSeveralCases;
  }

  std::vector<Reading> rankReadings() {
    std::vector<Reading> readings;
    for (const Indexing& indexing : indexings_) {
      for (std::size_t run = 0; run < runs_.size(); ++run) {
        if (isWeighed(run)) placements_[run].use(indexing);
      }
      for (const Meaning& meaning : meanings_) {
        Evidence evidence;
        for (std::size_t run = runs_.size(); run-- > 0 && evidence.isPossible();) {
          if (isWeighed(run)) evidence.add(placements_[run], meaning, runs_[run]->printed, mark_);
        }
        if (evidence.isPossible()) readings.push_back({&indexing, &meaning, evidence});
      }
    }
    std::stable_sort(readings.begin(), readings.end(), [](const auto& one, const auto& other) {
      return one.score() > other.score();
    });
    dropFarFetched(readings);
    return readings;
  }

  /// Whether some run has set the entry of a start, or of a base case.
  [[nodiscard]] bool sets(bool base, int mover) const {
    return std::any_of(placements_.begin(), placements_.end(), [&](const Placement& placement) {
      return std::any_of(placement.seats().begin(), placement.seats().end(), [&](Seat seat) {
        const bool isOfKind = base ? placement.nodeOf(seat).isBase()
                                   : seat == Seat{placement.graph().starts.front(), mover};
        return isOfKind && placement.heldAt(seat) != mark_;
      });
    });
  }

  TableFit conclude(const Reading& reading) {
    for (Placement& placement : placements_) placement.use(*reading.indexing);
    const Placement& failing = placements_.front();
    const Anchor anchor = anchorOf(failing, *reading.meaning, runs_.front()->printed);
    const bool isStartSet = anchor == Anchor::exact || anchor == Anchor::compatible ||
                            sets(failing.nodeOf({failing.graph().starts.front()}).isBase(), 0);
    return blame(failing, *reading.meaning,
                 {mark_, {isStartSet, sets(false, 1)}, runs_.front()->hasSeveralCases});
  }

  std::vector<const Run*> runs_;
  std::vector<const StateGraph*> graphs_;
  std::vector<Placement> placements_;
  std::vector<Indexing> indexings_;
  std::vector<Meaning> meanings_;
  std::optional<Int> mark_;
};

}  // namespace

std::optional<Ranked> fitArray(const std::vector<Run>& runs, const TheirArray& array) {
  return Fitter(runs, array).fit();
}

}  // namespace gamedp::cause
