// Alice and Bob: the table, the closed form and a search of real blackboards, held together.

#include <algorithm>
#include <map>

#include "core/random.h"
#include "core/study/match.h"
#include "engines/alice_and_bob/blackboard_solution.h"
#include "support.h"

namespace gamedp::blackboard {
namespace {

/// Every move that the rules allow, with the blackboard that it leaves.
std::vector<std::pair<Move, Position>> realMoves(const Position& board) {
  std::vector<std::pair<Move, Position>> moves;
  for (Int first = 0; first < std::ssize(board); ++first) {
    Position lowered = board;
    if (--lowered[first] == 0) lowered.erase(lowered.begin() + first);
    moves.emplace_back(Move{kLower, first}, lowered);
    for (Int second = first + 1; second < std::ssize(board); ++second) {
      Position merged = board;
      merged[first] += merged[second];
      merged.erase(merged.begin() + second);
      moves.emplace_back(Move{kMerge, first, second}, merged);
    }
  }
  return moves;
}

Int search(Position board) {
  static std::map<Position, Int> known;
  std::sort(board.begin(), board.end());
  if (const auto found = known.find(board); found != known.end()) return found->second;
  Int best = kLoss;
  for (const auto& [move, next] : realMoves(board)) best = std::max(best, -search(next));
  return known[board] = best;
}

/// Every blackboard whose numbers sum to at most `sum`, each in one order.
std::vector<Position> boardsUpTo(Int sum) {
  std::vector<std::pair<Position, Int>> found{{{}, sum}};
  std::vector<Position> boards;
  for (std::size_t next = 0; next < found.size(); ++next) {
    const auto [board, room] = found[next];
    for (Int number = board.empty() ? 1 : board.back(); number <= room; ++number) {
      boards.push_back(board);
      boards.back().push_back(number);
      found.emplace_back(boards.back(), room - number);
    }
  }
  return boards;
}

Int valueOf(const Position& board) {
  return outcome(moverWins(reduce(board)));
}

Position onesAnd(Int ones, const Position& others) {
  Position board(ones, 1);
  board.insert(board.end(), others.begin(), others.end());
  return board;
}

TEST(Blackboard, TheTableAndTheClosedFormAgreeWithASearch) {
  for (const Position& board : boardsUpTo(16)) {
    const BlackboardSolution solution{Problem(board)};
    ASSERT_GT(solution.table().shape().steps, 0);
    ASSERT_EQ(solution.valueAt(solution.cellOf(board)), search(board)) << Problem{board};
    ASSERT_EQ(valueOf(board), search(board)) << Problem{board};
  }
}

TEST(Blackboard, EveryRealMoveIsLegalAndCountedUnderAnOption) {
  for (Position board : boardsUpTo(12)) {
    std::rotate(board.begin(), board.begin() + std::ssize(board) / 2, board.end());
    SCOPED_TRACE(testing::PrintToString(board));
    const BlackboardSolution solution{Problem(board)};
    std::map<Position, Int> real;
    for (const auto& [move, next] : realMoves(board)) {
      Position played = board;
      ASSERT_EQ(solution.play(played, move), 0) << move;
      ASSERT_EQ(played, next) << move;
      const Cell cell = solution.cellOf(next).value();
      ASSERT_EQ(solution.valueAt(cell), search(next)) << move;
      ++real[{cell.row, cell.column}];
    }
    std::map<Position, Int> listed;
    for (const Option& option : solution.options(board)) {
      listed[{option.to.value().row, option.to.value().column}] += option.count;
    }
    ASSERT_EQ(listed, real);
  }
}

TEST(Blackboard, TheTableIsTheClosedFormOverTheJudgesWholeRange) {
  const BlackboardSolution solution{Problem(Position(50, 1000))};
  EXPECT_EQ(solution.cellOf(solution.start()), (Cell{0, 50'049}));
  const Shape& shape = solution.table().shape();
  ASSERT_FALSE(shape.note) << "the table must really be filled";
  std::vector<Int> values(shape.columns.count);
  Int cells = 0;
  for (Int ones = 0; ones < shape.rows.count; ++ones) {
    solution.table().read({{ones, 0}, 1, shape.columns.count}, Layer::outcome, values);
    for (Int steps = 0; const Int value : values) {
      const State state{ones, steps++};
      if (value == kNoCell) continue;
      ++cells;
      if (value != outcome(moverWins(state))) FAIL() << state.cell();
    }
  }
  EXPECT_EQ(cells, shape.steps);
  for (Int ones = 0; ones <= 50; ++ones) {
    EXPECT_TRUE(solution.table().contains(reduce(onesAnd(ones, Position(50 - ones, 1000))).cell()));
  }
}

TEST(Blackboard, ATableTooLargeToFillSaysThatItIsTheClosedForm) {
  const BlackboardSolution solution{Problem(Position(kMaxCount, kMaxValue))};
  EXPECT_EQ(solution.table().shape().steps, 0);
  EXPECT_EQ(told(solution.table().shape().note), "table.closedForm");
  const Cell start{0, kMaxCount * kMaxValue + kMaxCount - 1};
  EXPECT_EQ(solution.cellOf(solution.start()), start);
  EXPECT_EQ(solution.table().value(start), kWin);
}

TEST(Blackboard, AHugeGameHasAShortLine) {
  for (Int ones = 3000; ones < 3006; ++ones) {
    for (const Position& others : {Position{}, Position{2}, Position{3}, Position{2, 2},
                                   Position{kMaxValue}, Position(999, kMaxValue - 1)}) {
      const BlackboardSolution solution{Problem(onesAnd(ones, others))};
      const Line line = optimalLine(solution, solution.start());
      ASSERT_LE(line.moves.size(), 20U) << ones << " ones and " << Problem{others};
      const Match match = replay(solution, solution.start(), line.moves);
      EXPECT_EQ(match.position, Position{});
      EXPECT_EQ(outcome(match.mover == Player::bob), valueOf(solution.start()));
    }
  }
}

TEST(Blackboard, EveryTurnOfARunIsOptimal) {
  Random random(1);
  Int runs = 0;
  for (int round = 0; round < 300; ++round) {
    Position board = random.numbers(random.within({1, 24}), {1, 1 + round % 9});
    for (Int& number : board) number = random.within({0, 2}) < round % 3 ? 1 : number;
    SCOPED_TRACE(testing::PrintToString(board));
    const BlackboardSolution solution{Problem(board)};
    for (const Move run : optimalLine(solution, board).moves) {
      runs += run.times > 1 ? 1 : 0;
      Position after = board;
      for (Move part = run; part.times > 0; --part.times) {
        Position reached = board;
        ASSERT_TRUE(solution.play(reached, part)) << part;
        // Under perfect play the win passes back and forth with the turn.
        ASSERT_EQ(valueOf(reached), part.times % 2 == 0 ? valueOf(board) : -valueOf(board)) << part;
        if (part.times == run.times) after = reached;
      }
      board = after;
    }
  }
  EXPECT_GT(runs, 300);
}

TEST(Blackboard, FastForwardLeavesOnlyTheLastTurnsOfALongGame) {
  const BlackboardSolution solution({{1, 1, kMaxValue, 7}});
  const Match match = replay(solution, solution.start(), fastForward(solution, solution.start()));
  EXPECT_TRUE((Range{4, 5}.contains(reduce(match.position).turns())));
  EXPECT_EQ(match.mover, Player::alice);
}

TEST(Blackboard, NotesShowTheReductionAndTheCaseOfTheClosedForm) {
  const BlackboardSolution solution({{1, 1, 5, 3}});
  EXPECT_EQ(told(solution.notes({1, 1, 5, 3}).front()),
            "blackboard.reduce ones=2 steps=9 count=2 sum=8");
  const auto rule = [&](const Position& board) { return solution.closedForm(board).value().code; };
  EXPECT_EQ(rule({1, 1, 2}), "blackboard.rule.notThirds");
  EXPECT_EQ(rule({1, 1, 1}), "blackboard.rule.thirds");
  EXPECT_EQ(rule({1, 4}), "blackboard.rule.oddOnes");
  EXPECT_EQ(rule({1, 1, 5}), "blackboard.rule.oddSteps");
  EXPECT_EQ(rule({3, 4}), "blackboard.rule.bothEven");
  EXPECT_EQ(told(solution.describe({5, 1}, {kMerge, 0, 1})),
            "blackboard.mergeOne first=1 second=5");
}

}  // namespace
}  // namespace gamedp::blackboard
