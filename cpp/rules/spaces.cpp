#include "rules/spaces.h"

#include <algorithm>
#include <utility>

#include "core/text/unicode.h"
#include "rules/formula.h"
#include "rules/notation/words.h"

namespace gamedp::rules {
namespace {

/// The moves of any state. Where its value comes from is left open.
class RulesSpace : public StateSpace {
 public:
  RulesSpace(Evaluator loaded, std::vector<State> starts, Int moves)
      : evaluator_(std::move(loaded)),
        rules_(evaluator_.rules()),
        starts_(std::move(starts)),
        moves_(moves) {}

  [[nodiscard]] std::vector<std::string> variables() const override { return rules_.variables; }
  [[nodiscard]] std::vector<State> starts() const override { return starts_; }

  void visitMoves(const State& state, Int first, const MoveVisitor& visit) const override {
    walk(state, first,
         [&](const Family&, const Outcome& move) { return visit(move.gain, move.parts); });
  }

  [[nodiscard]] std::vector<Int> countMoves(const State& state) const override {
    std::vector<Int> counts;
    if (endingOf(state) != nullptr) return counts;
    Int uncounted = kIndices.high;
    for (const Family& family : rules_.moves) {
      const Int before = uncounted;
      evaluator_.forEach(family, [](const Outcome&) { return false; }, &uncounted);
      counts.push_back(before - uncounted);
    }
    return counts;
  }

  [[nodiscard]] Naming nameOfMove(const State& state, Int index) const override {
    constexpr std::size_t kLongest = 120;
    Naming name;
    walk(state, index, [&](const Family& family, const Outcome&) {
      name.family = &family - rules_.moves.data();
      if (family.name) name.text = excerpt(evaluator_.text(*family.name), kLongest);
      return false;
    });
    // A name has no bearing on the game, so one that cannot be worked out is only left out.
    if (evaluator_.failed() || name.text == "") name.text.reset();
    return name;
  }

  [[nodiscard]] std::vector<Message> notes(const State& state) const override {
    if (const Ending* const ending = endingOf(state)) {
      const Int line = placeOf(rules_.text, ending->source).line;
      return {{"rules.endsHere", {{"line", line}, {"token", excerpt(ending->source, 80)}}}};
    }
    const bool stuck = walk(state, 0, [](const Family&, const Outcome&) { return false; });
    if (stuck && rules_.misere) return {{"rules.misere"}};
    return {};
  }

 private:
  [[nodiscard]] const Ending* endingOf(const State& state) const {
    evaluator_.takeError();
    evaluator_.allow(moves_);
    evaluator_.enter(state);
    return evaluator_.ending();
  }

  /// False if `visit` stopped it.
  bool walk(const State& state, Int first,
            const std::function<bool(const Family&, const Outcome&)>& visit) const {
    if (endingOf(state) != nullptr) return true;
    return std::all_of(rules_.moves.begin(), rules_.moves.end(), [&](const Family& family) {
      return evaluator_.forEach(
          family, [&](const Outcome& move) { return visit(family, move); }, &first);
    });
  }

  mutable Evaluator evaluator_;
  const Rules& rules_;
  std::vector<State> starts_;
  Int moves_;
};

class TableSpace : public RulesSpace {
 public:
  TableSpace(SolvedCase solved, Int moves)
      : RulesSpace(solved.search->evaluator(), std::move(solved.starts), moves),
        search_(std::move(solved.search)),
        states_(search_->states()),
        steps_(states_.slotCount()) {
    for (Slot step = 0; step < states_.count(); ++step) steps_[states_.finishedAt(step)] = step;
  }

  [[nodiscard]] Int size() const override { return states_.count(); }
  [[nodiscard]] State stateAt(Int step) const override {
    return states_.state(states_.finishedAt(step));
  }

  [[nodiscard]] std::optional<Solved> find(const State& state) const override {
    const Slot slot = states_.find(state);
    if (states_.value(slot) == kUnseen) return std::nullopt;
    return Solved{states_.value(slot), steps_[slot]};
  }

 private:
  std::shared_ptr<Search> search_;
  const States& states_;
  std::vector<Slot> steps_;
};

class FormulaSpace : public RulesSpace {
 public:
  FormulaSpace(const Evaluator& loaded, std::vector<State> starts)
      : RulesSpace(loaded, std::move(starts), kMostMoves), claims_(loaded) {}

  [[nodiscard]] Int size() const override { return 0; }
  [[nodiscard]] State stateAt(Int /*step*/) const override { return {}; }

  [[nodiscard]] std::optional<Solved> find(const State& state) const override {
    claims_.allow(kMostMoves);
    const std::optional<Int> value = claimIn(claims_, state);
    const auto fits = [](Int number) { return kIndices.contains(number); };
    if (!value || !fits(*value) || !std::all_of(state.begin(), state.end(), fits))
      return std::nullopt;
    return Solved{*value};
  }

 private:
  /// A state may have billions of moves, so a look at them gives up after a few more than are
  /// listed.
  static constexpr Int kMostMoves = kMaxOptions + kMaxOptions / 2;

  /// A value is asked for in the middle of a walk over the moves, so it has its own evaluator.
  mutable Evaluator claims_;
};

}  // namespace

std::shared_ptr<const StateSpace> spaceByTable(SolvedCase solved, Int moves) {
  return std::make_shared<TableSpace>(std::move(solved), moves);
}

std::shared_ptr<const StateSpace> spaceByFormula(const std::shared_ptr<const Rules>& rules,
                                                 const Problem& problem, Int moves) {
  if (!rules->formula || rules->formulaIsOfStart || rules->width() > 2) return nullptr;
  Evaluator loaded(rules, moves);
  loaded.load(problem.inputs);
  const std::vector<State> starts = loaded.start();
  if (loaded.failed()) return nullptr;
  const auto space = std::make_shared<FormulaSpace>(loaded, starts);
  const auto hasValue = [&](const State& start) { return space->find(start).has_value(); };
  return std::all_of(starts.begin(), starts.end(), hasValue) ? space : nullptr;
}

}  // namespace gamedp::rules
