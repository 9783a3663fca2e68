#include "rules/solver/state_text.h"

#include "core/text/number.h"
#include "core/text/unicode.h"
#include "rules/notation/words.h"
#include "rules/solver/list_operations.h"

namespace gamedp::rules {
namespace {

constexpr std::size_t kLongestSpelling = 100;

std::string spellList(std::span<const Int> items, Item item) {
  const auto isPlain = [](Int code) {
    return (code == ' ' || kLetters.contains(code)) && code != '"' && code != '\\' && code != '{';
  };
  if (item == Item::number || !std::ranges::all_of(items, isPlain)) return asList(items);
  return '"' + std::string(items.begin(), items.end()) + '"';
}

Int readValue(Workspace& work, Words& words, int depth) {
  if (depth == 0) return words.literal();
  std::vector<Int> items;
  if (depth == 1 && words.peek().kind == Word::Kind::quoted) {
    const std::string_view word = insideQuotes(words.take());
    items.assign(word.begin(), word.end());
  } else {
    words.expect("[");
    while (!words.atEnd() && !words.sees("]")) {
      if (!items.empty()) words.expect(",");
      items.push_back(readValue(work, words, depth - 1));
    }
    words.expect("]");
  }
  return work.addList(items, work.rules().start.source);
}

}  // namespace

std::string spell(const Workspace& work, const State& state, int variable) {
  const ListVariable* const list = work.rules().listAt(variable);
  if (list == nullptr) return std::to_string(state[variable]);
  std::vector<Int> numbers(work.kept()->roomFor(state[variable]));
  numbers.resize(work.kept()->read(state[variable], numbers.data()));
  if (list->type.depth == 1) return spellList(numbers, list->type.item);
  std::string text;
  for (auto rest = std::span<const Int>(numbers).subspan(1); !rest.empty();
       rest = rest.subspan(1 + rest[0])) {
    text += (text.empty() ? "" : ", ") + spellList(rest.subspan(1, rest[0]), list->type.item);
  }
  return '[' + text + ']';
}

std::string asTarget(const Workspace& work, const State& state) {
  std::string text;
  for (int index = 0; index < work.rules().targetWidth(); ++index) {
    text += (index > 0 ? ", " : "(") + excerpt(spell(work, state, index), kLongestSpelling);
  }
  return text + ')';
}

std::string spelledOut(const Workspace& work, const State& state) {
  std::string text;
  for (int index = 0; index < work.rules().width(); ++index) {
    if (index > 0) text += ", ";
    text += excerpt(work.rules().variables[index], 20) + " = " +
            excerpt(spell(work, state, index), kLongestSpelling);
  }
  return text;
}

std::optional<State> readState(Workspace& work, std::string_view text) {
  const Rules& rules = work.rules();
  const Int mark = work.lists().mark();
  std::optional<Message> error;
  Words words(text, text, error);
  State state{};
  for (int index = 0; index < rules.width(); ++index) {
    words.expect(index == 0 ? "(" : ",");
    const ListVariable* const list = rules.listAt(index);
    state[index] = readValue(work, words, list != nullptr ? list->type.depth : 0);
    if (list == nullptr) continue;
    const Expression keep{
        Op::keep, kNumber, list->isSorted ? 1 : 0, {{.type = list->type}}, {}, rules.start.source};
    state[index] = operate(work, keep, {&state[index]});
  }
  words.expect(")");
  words.expectEnd();
  work.lists().release(mark);
  return work.takeError() || error ? std::nullopt : std::optional(state);
}

}  // namespace gamedp::rules
