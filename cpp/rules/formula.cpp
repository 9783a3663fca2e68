#include "rules/formula.h"

#include <algorithm>

#include "rules/notation/words.h"

namespace gamedp::rules {
namespace {

bool speaksHere(Evaluator& loaded) {
  const std::optional<Expression>& condition = loaded.rules().formulaCondition;
  return !condition || loaded.value(*condition) != 0;
}

/// What the formula gives in the current state, as the table would hold it.
Int claimHere(Evaluator& loaded) {
  const Expression& formula = *loaded.rules().formula;
  const Int claimed = loaded.value(formula);
  if (claimed < kLeastValue) loaded.fail(formula.source, "rules.overflow");
  return claimed;
}

/// A formula whose numbers outgrow 64 bits says nothing there, and so nothing wrong.
bool overflowed(Evaluator& loaded) {
  return loaded.dropError("rules.overflow");
}

std::optional<Message> refuteAtStart(Evaluator& loaded, Int value) {
  const Rules& rules = loaded.rules();
  if (!speaksHere(loaded)) return std::nullopt;
  const Int given = claimHere(loaded);
  const bool isScored = rules.kind == Kind::scored;
  const Int claimed = isScored ? given : outcome(given != 0);
  if (overflowed(loaded) || loaded.failed() || claimed == value) return std::nullopt;
  const char* const missed = value == kWin ? "rules.startIsWon" : "rules.startIsLost";
  return messageAt(rules.text, rules.formula->source, isScored ? "rules.startDiffers" : missed,
                   {{"claimed", claimed}, {"value", value}});
}

}  // namespace

bool formulaSpeaksOf(Evaluator& loaded, std::span<const State> parts) {
  if (loaded.rules().formulaIsOfStart) return speaksHere(loaded);
  return !loaded.rules().formulaCondition ||
         std::all_of(parts.begin(), parts.end(), [&](const State& part) {
           loaded.enter(part);
           return speaksHere(loaded);
         });
}

Result<Int> worthByFormula(Evaluator& loaded, std::span<const State> parts) {
  const Rules& rules = loaded.rules();
  Int claimed = 0;
  if (rules.formulaIsOfStart) {
    claimed = claimHere(loaded);
    if (loaded.failed()) return *loaded.takeError();
  } else {
    for (const State& part : parts) {
      loaded.enter(part);
      claimed ^= claimHere(loaded);
      if (loaded.failed()) return *loaded.takeErrorInState();
    }
  }
  return rules.kind == Kind::scored ? claimed : outcome(claimed != 0);
}

std::optional<Int> claimIn(Evaluator& loaded, const State& state) {
  const Kind kind = loaded.rules().kind;
  loaded.enter(state);
  const bool speaks = speaksHere(loaded);
  const Int claimed = speaks ? claimHere(loaded) : 0;
  if (loaded.takeError() || !speaks || (kind == Kind::grundy && claimed < 0)) return std::nullopt;
  return kind == Kind::wonOrLost ? outcome(claimed != 0) : claimed;
}

Int worthByTable(const Search& table, Kind kind, std::span<const State> parts) {
  Int value = 0;
  for (const State& part : parts) value ^= table.value(part);
  return kind == Kind::grundy ? outcome(value != 0) : value;
}

std::optional<Message> refuteFormula(Evaluator& loaded, const Search& table,
                                     std::span<const State> parts, Int first) {
  const Rules& rules = loaded.rules();
  if (rules.formulaIsOfStart) return refuteAtStart(loaded, worthByTable(table, rules.kind, parts));
  const States& states = table.states();
  const bool onlyWhoWins = rules.kind == Kind::wonOrLost;
  for (Int step = first; step < states.count() && !loaded.failed(); ++step) {
    const Slot slot = states.finishedAt(step);
    const State state = states.state(slot);
    loaded.enter(state);
    if (!speaksHere(loaded)) continue;
    const Int claimed = claimHere(loaded);
    const Int value = states.value(slot);
    if (overflowed(loaded) || loaded.failed()) continue;
    if ((onlyWhoWins ? outcome(claimed != 0) : claimed) == value) continue;
    const char* const missed = value == kWin ? "rules.formulaMissesWin" : "rules.formulaMissesLoss";
    return messageAt(rules.text, rules.formula->source,
                     onlyWhoWins ? missed : "rules.formulaDiffers",
                     {{"state", spelledOut(rules, state)}, {"claimed", claimed}, {"value", value}});
  }
  return std::nullopt;
}

}  // namespace gamedp::rules
