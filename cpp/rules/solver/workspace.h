#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "rules/solver/interner.h"
#include "rules/solver/lists.h"

namespace gamedp::rules {

/// The most that one case may take.
struct Budget {
  /// Below 2^25, which is what `States` can number.
  Int states = 26'000'000;
  Int moves = 300'000'000;
  Int depth = 2'500'000;
  Int bytes = 900'000'000;
};

/// To copy or compare so many items of a list counts as one move.
inline constexpr Int kItemsPerMove = 8;

/// The lists of one case, the moves that it may still spend, and its error.
///
/// The first error sticks. From then on values mean nothing, and loops end at once.
class Workspace {
 public:
  /// States name their lists by their ids in `kept`, so all that share a table share that too.
  Workspace(std::shared_ptr<const Rules> rules, Int moves, std::shared_ptr<Interner> kept);

  [[nodiscard]] const Rules& rules() const { return *rules_; }
  Lists& lists() { return lists_; }
  /// Null unless the state has a list.
  [[nodiscard]] const std::shared_ptr<Interner>& kept() const { return kept_; }

  void allow(Int moves) { movesLeft_ = allowed_ = moves; }
  [[nodiscard]] Int movesLeft() const { return movesLeft_; }
  /// Spends moves that the caller will hold against the budget.
  void charge(Int moves) { movesLeft_ -= moves; }
  /// False, with an error at `source`, if the moves are past the budget.
  bool spend(Int moves, const std::string_view& source) {
    movesLeft_ -= moves;
    if (movesLeft_ < 0) failForMoves(source);
    return movesLeft_ >= 0;
  }
  /// False, with an error, if the lists cannot hold so many more items.
  bool makeRoom(Int items, const std::string_view& source) {
    if (!lists_.hasRoomFor(items)) failForRoom(source);
    return !failed();
  }
  Int addList(std::span<const Int> items, std::string_view source) {
    return makeRoom(std::ssize(items), source) ? lists_.add(items) : 0;
  }

  /// Appends a value of so many levels as plain numbers, each list after its length.
  void flatten(Int value, int levels, std::vector<Int>& numbers, std::string_view source);
  /// Makes that value again, and moves `next` past its numbers.
  Int unflatten(const Int*& next, int levels, std::string_view source);

  [[nodiscard]] bool failed() const { return error_.has_value(); }
  void fail(std::string_view source, const char* code,
            std::initializer_list<Argument> arguments = {});
  void fail(Message error);
  /// Forgets the error if it is of this kind, and says whether it was.
  bool dropError(std::string_view code) { return error_ && error_->code == code && takeError(); }
  /// Hands over the error, if there is one, so that work can go on.
  std::optional<Message> takeError();

 private:
  void failForMoves(std::string_view source);
  void failForRoom(std::string_view source);

  std::shared_ptr<const Rules> rules_;
  Lists lists_;
  std::shared_ptr<Interner> kept_;
  Int allowed_ = 0;
  Int movesLeft_ = 0;
  std::optional<Message> error_;
};

}  // namespace gamedp::rules
