#include "rules/solver/workspace.h"

#include <utility>

#include "rules/notation/words.h"

namespace gamedp::rules {

Workspace::Workspace(std::shared_ptr<const Rules> rules, Int moves, std::shared_ptr<Interner> kept)
    : rules_(std::move(rules)), kept_(std::move(kept)) {
  if (!kept_ && !rules_->lists.empty()) kept_ = std::make_shared<Interner>();
  allow(moves);
}

void Workspace::flatten(Int value, int levels, std::vector<Int>& numbers, std::string_view source) {
  if (levels == 0) return numbers.push_back(value);
  const std::span<const Int> items = lists_[value].items();
  // The same list may stand in another many times over.
  if (std::ssize(numbers) + std::ssize(items) > kMaxListItems) failForRoom(source);
  if (!spend(1 + std::ssize(items) / kItemsPerMove, source) || failed()) return;
  numbers.push_back(std::ssize(items));
  for (const Int item : items) flatten(item, levels - 1, numbers, source);
}

Int Workspace::unflatten(const Int*& next, int levels, std::string_view source) {
  if (levels == 0) return *next++;
  const Int length = *next++;
  if (!makeRoom(length, source)) return 0;
  const Int name = lists_.addBlank(length);
  for (Int index = 0; index < length && !failed(); ++index) {
    const Int item = unflatten(next, levels - 1, source);
    lists_.itemsOf(name)[index] = item;
  }
  return failed() ? 0 : name;
}

void Workspace::fail(std::string_view source, const char* code,
                     std::initializer_list<Argument> arguments) {
  if (!failed()) error_ = messageAt(rules_->text, source, code, arguments);
}

void Workspace::fail(Message error) {
  if (!failed()) error_ = std::move(error);
}

void Workspace::failForMoves(std::string_view source) {
  fail(source, "budget.tooManyMoves", {{"most", allowed_}});
}

void Workspace::failForRoom(std::string_view source) {
  fail(source, "budget.listsTooLong", {{"most", kMaxListItems}});
}

std::optional<Message> Workspace::takeError() {
  return std::exchange(error_, std::nullopt);
}

}  // namespace gamedp::rules
