#include "engines/alice_and_bob/blackboard_solution.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace gamedp::blackboard {
namespace {

/// Shorter runs of like turns are told turn by turn.
constexpr Int kShortestRun = 5;

/// How many numbers are of some kind, and where the first two stand.
struct Group {
  Int count = 0;
  std::array<Int, 2> indices{};

  [[nodiscard]] Int pairs() const { return count * (count - 1) / 2; }
};

Group groupWithin(const Position& position, Range range) {
  Group group;
  for (Int index = 0; index < std::ssize(position); ++index) {
    if (!range.contains(position[index])) continue;
    if (group.count < 2) group.indices[group.count] = index;
    ++group.count;
  }
  return group;
}

constexpr Range kOnes{1, 1};
constexpr Range kTwos{2, 2};
constexpr Range kLarger{2, std::numeric_limits<Int>::max()};
constexpr Range kAboveTwo{3, kLarger.high};

Move merging(Int one, Int another) {
  return {kMerge, std::min(one, another), std::max(one, another)};
}

bool eraseOnes(Position& position, Move move) {
  const auto from = position.begin() + move.first;
  if (std::count(from, position.end(), 1) < move.times) return false;
  Int left = move.times;
  auto kept = from;
  for (auto next = from; next != position.end(); ++next) {
    if (*next != 1 || left-- <= 0) *kept++ = *next;
  }
  position.erase(kept, position.end());
  return true;
}

bool lower(Position& position, Move move) {
  if (move.second != 0) return false;
  Int& number = position[move.first];
  if (number == 1) return eraseOnes(position, move);
  if (move.times >= number) return false;
  number -= move.times;
  return true;
}

bool merge(Position& position, Move move) {
  const Int size = std::ssize(position);
  if (move.second <= move.first || move.times > size - move.second) return false;
  const auto from = position.begin() + move.second;
  position[move.first] = std::accumulate(from, from + move.times, position[move.first]);
  position.erase(from, from + move.times);
  return true;
}

/// For how many turns running a best move stays best, for both players.
Int runLength(const Position& position, State state, Move move) {
  if (state.ones == 0)
    return move.kind == kMerge ? std::ssize(position) - 1 : position[move.first] - 1;
  const bool erases = move.kind == kLower && position[move.first] == 1;
  return erases && !isException(state) && state.steps % 2 == 0 ? state.ones : 1;
}

}  // namespace

BlackboardSolution::BlackboardSolution(const Problem& problem)
    : start_(problem.numbers()), table_(std::ssize(start_), reduce(start_).turns()) {}

std::optional<Cell> BlackboardSolution::cellOf(const Position& position) const {
  return reduce(position).cell();
}

Position BlackboardSolution::positionAt(Cell cell) const {
  Position position(cell.row, 1);
  if (cell.column > 0) position.push_back(cell.column);
  return position;
}

std::vector<Option> BlackboardSolution::options(const Position& position) const {
  const auto [oneCount, steps] = reduce(position);
  const Group ones = groupWithin(position, kOnes);
  const Group twos = groupWithin(position, kTwos);
  const Group larger = groupWithin(position, kLarger);
  const Group aboveTwo = groupWithin(position, kAboveTwo);
  std::vector<Option> result;
  const auto offer = [&result](Int count, Move move, State to) {
    if (count > 0) result.push_back({.move = move, .to = to.cell(), .count = count});
  };
  offer(ones.count, {kLower, ones.indices[0]}, {oneCount - 1, steps});
  offer(ones.count * larger.count, merging(ones.indices[0], larger.indices[0]),
        {oneCount - 1, steps + 1});
  offer(ones.pairs(), merging(ones.indices[0], ones.indices[1]),
        {oneCount - 2, steps == 0 ? 2 : steps + 3});
  offer(larger.pairs(), merging(larger.indices[0], larger.indices[1]), {oneCount, steps - 1});
  offer(aboveTwo.count, {kLower, aboveTwo.indices[0]}, {oneCount, steps - 1});
  offer(twos.count, {kLower, twos.indices[0]}, {oneCount + 1, steps == 2 ? 0 : steps - 3});
  return result;
}

std::optional<Int> BlackboardSolution::play(Position& position, Move move) const {
  const Range indices{0, std::ssize(position) - 1};
  if (!indices.contains(move.first) || !indices.contains(move.second) || move.times < 1)
    return std::nullopt;
  const bool legal = (move.kind == kLower && lower(position, move)) ||
                     (move.kind == kMerge && merge(position, move));
  return legal ? std::optional<Int>(0) : std::nullopt;
}

Message BlackboardSolution::describe(const Position& position, Move move) const {
  const Int number = position[move.first];
  const bool run = move.times > 1;
  const Argument times{"times", move.times};
  if (move.kind == kMerge) {
    if (run) return {"blackboard.mergeRun", {times}};
    const Int another = position[move.second];
    const Int ones = (number == 1 ? 1 : 0) + (another == 1 ? 1 : 0);
    constexpr std::array kCodes{"blackboard.mergeLarger", "blackboard.mergeOne",
                                "blackboard.mergeOnes"};
    return {kCodes[ones],
            {{"first", std::min(number, another)}, {"second", std::max(number, another)}}};
  }
  if (number == 1) return {run ? "blackboard.eraseRun" : "blackboard.erase", {times}};
  return {run ? "blackboard.lowerRun" : "blackboard.lower",
          {{"from", number}, {"to", number - move.times}}};
}

std::optional<Move> BlackboardSolution::bestMove(const Position& position) const {
  // A loser among the exceptions merges two 1s: that soon leads out of them, into long runs.
  const State state = reduce(position);
  if (isException(state) && state.ones >= 2 && !moverWins(state)) {
    const Group ones = groupWithin(position, kOnes);
    return merging(ones.indices[0], ones.indices[1]);
  }
  std::optional<Move> move = Solution::bestMove(position);
  if (!move) return std::nullopt;
  if (const Int run = runLength(position, state, *move); run >= kShortestRun) move->times = run;
  return move;
}

std::vector<Message> BlackboardSolution::notes(const Position& position) const {
  const State state = reduce(position);
  const Int larger = std::ssize(position) - state.ones;
  return {{larger > 0 ? "blackboard.reduce" : "blackboard.reduceOnes",
           {{"ones", state.ones},
            {"steps", state.steps},
            {"count", larger},
            {"sum", state.steps + 1 - larger}}}};
}

std::optional<Message> BlackboardSolution::closedForm(const Position& position) const {
  const State state = reduce(position);
  const char* rule = state.ones % 2 == 1 ? "blackboard.rule.oddOnes" : "blackboard.rule.oddSteps";
  if (isException(state)) {
    rule = moverWins(state) ? "blackboard.rule.notThirds" : "blackboard.rule.thirds";
  } else if (!moverWins(state)) {
    rule = "blackboard.rule.bothEven";
  }
  return Message{rule, {{"ones", state.ones}, {"steps", state.steps}}};
}

}  // namespace gamedp::blackboard
