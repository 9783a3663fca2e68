#include "core/cause/their_table.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/cause/blame.h"
#include "core/cause/evidence.h"
#include "core/check/answer_key.h"
#include "core/check/convention.h"
#include "core/text/number.h"

namespace gamedp::cause {
namespace {

constexpr Int kMostNodes = 120'000;
/// A larger case is only compared, once the others have settled the reading.
constexpr Int kMostWeighed = 400;

/// A specimen, with the right table of its last case.
struct Run {
  const Specimen* specimen;
  StateGraph graph;
  Printed printed;
  bool hasSeveralCases = false;
};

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

struct Ranked {
  TableFit fit;
  bool isCalls = false;
  bool isSums = false;
  double score = 0;
  /// Of its first wrong entry: the place in the fill order, what it holds, and if that is a mark.
  Int step = 0;
  Int held = 0;
  bool isMark = false;
};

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

  /// Empty unless one reading stands out.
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
    return Ranked{fit,
                  array.isCalls,
                  evidence.isSums(),
                  best->score(),
                  wrong - nodes.begin(),
                  held,
                  fit.first && held == mark_};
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
    if (std::optional<Ranked> found = Fitter(runs, array).fit()) all.push_back(*std::move(found));
  }
  dropDoubtful(all, hasCalls);
  putMostTellingFirst(all);
  std::vector<TableFit> fits;
  fits.reserve(all.size());
  for (Ranked& ranked : all) fits.push_back(std::move(ranked.fit));
  return fits;
}

}  // namespace gamedp::cause
