#include "rules/formula.h"

#include <algorithm>

#include "rules/notation/words.h"
#include "rules/solver/state_text.h"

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
  const bool isScored = rules.kind == Kind::scored || rules.mayDraw;
  const Int claimed = worthOf(rules, asHeld(rules, given));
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

Int asHeld(const Rules& rules, Int claimed) {
  if (rules.mayDraw) return std::clamp(claimed, kLoss, kWin);
  return rules.kind == Kind::wonOrLost ? outcome(claimed != 0) : claimed;
}

Int worthOf(const Rules& rules, Int held) {
  return rules.kind == Kind::grundy ? outcome(held != 0) : held;
}

Result<Int> heldByFormula(Evaluator& loaded, std::span<const State> parts) {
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
  return asHeld(rules, claimed);
}

std::optional<Int> claimIn(Evaluator& loaded, const State& state) {
  const Kind kind = loaded.rules().kind;
  loaded.enter(state);
  const bool speaks = speaksHere(loaded);
  const Int claimed = speaks ? claimHere(loaded) : 0;
  if (loaded.takeError() || !speaks || (kind == Kind::grundy && claimed < 0)) return std::nullopt;
  return asHeld(loaded.rules(), claimed);
}

Int heldByTable(const Search& table, std::span<const State> parts) {
  Int value = 0;
  for (const State& part : parts) value ^= table.value(part);
  return value;
}

std::optional<Message> refuteFormula(Evaluator& loaded, const Search& table,
                                     std::span<const State> parts, Int first) {
  const Rules& rules = loaded.rules();
  if (rules.formulaIsOfStart)
    return refuteAtStart(loaded, worthOf(rules, heldByTable(table, parts)));
  const States& states = table.states();
  const bool onlyWhoWins = rules.kind == Kind::wonOrLost && !rules.mayDraw;
  for (Int step = first; step < states.count() && !loaded.failed(); ++step) {
    const Slot slot = table.solvedAt(step);
    const State state = states.state(slot);
    loaded.enter(state);
    if (!speaksHere(loaded)) continue;
    const Int claimed = claimHere(loaded);
    const Int value = table.valueIn(slot);
    if (overflowed(loaded) || loaded.failed()) continue;
    if (asHeld(rules, claimed) == value) continue;
    const char* const missed = value == kWin ? "rules.formulaMissesWin" : "rules.formulaMissesLoss";
    return messageAt(
        rules.text, rules.formula->source, onlyWhoWins ? missed : "rules.formulaDiffers",
        {{"state", spelledOut(loaded, state)}, {"claimed", claimed}, {"value", value}});
  }
  return std::nullopt;
}

}  // namespace gamedp::rules
