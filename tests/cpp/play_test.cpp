// What play and practice promise in every game. These tests name no game.

#include <algorithm>
#include <set>

#include "core/study/focus.h"
#include "core/study/match.h"
#include "core/study/practice.h"
#include "support.h"

namespace gamedp {
namespace {

class Play : public EveryGame {};
INSTANTIATE_TEST_SUITE_P(Conformance, Play, testing::ValuesIn(gameIds()), nameAfterId);
INSTANTIATE_TEST_SUITE_P(TypedRules, Play, testing::ValuesIn(typedGameIds()), nameAfterId);

Int startValue(const Solution& solution) {
  return solution.valueOf(solution.start());
}

/// Alice's result in a finished game, by the rules and not by the table.
Int finalResult(const Facts& facts, const Solution& solution, const Match& match) {
  // Only typed rules can give a final position a value of its own.
  Int last = facts.scored() ? 0 : kLoss;
  if (findEngine(facts.id) == nullptr) last = solution.valueOf(match.position);
  return match.aliceTotal - match.bobTotal + (match.mover == Player::alice ? last : -last);
}

Int countBest(const Solution& solution, bool best) {
  Int count = 0;
  for (const Option& option : solution.options(solution.start())) {
    if ((solution.worth(option) == startValue(solution)) == best) count += option.count;
  }
  return count;
}

TEST_P(Play, TheOptimalLineAttainsTheValue) {
  for (const Problem& problem : smallProblems()) {
    SCOPED_TRACE(testing::PrintToString(problem));
    const auto solution = solve(problem);
    const Line line = optimalLine(*solution, solution->start());
    const Match match = replay(*solution, solution->start(), line.moves);
    ASSERT_EQ(match.turns.size(), line.moves.size());
    EXPECT_FALSE(match.best);
    EXPECT_EQ(finalResult(game().facts, *solution, match), startValue(*solution));
    EXPECT_EQ(match.winner, winnerOf(startValue(*solution)));
    for (Int entry = 0; entry < std::ssize(line.moves); ++entry) {
      const Turn& turn = match.turns[entry].turn;
      EXPECT_EQ(match.turns[entry].cost, 0);
      EXPECT_TRUE(turn.from == line.path[entry] ||
                  (game().facts.kind == Kind::grundy && turn.move.kind > 0));
      EXPECT_EQ(tellLine(*solution, line, entry, 1).at(0).number, turn.number);
      EXPECT_EQ(solution->cellOf(locate(*solution, line, {turn.from}).value().position), turn.from);
    }
  }
}

TEST_P(Play, TheOpponentGetsTheValuePlusWhatMistakesCost) {
  Random random(2);
  Int mistakes = 0;
  for (const Problem& problem : smallProblems()) {
    SCOPED_TRACE(testing::PrintToString(problem));
    const auto solution = solve(problem);
    for (const Player opponent : {Player::alice, Player::bob}) {
      std::vector<Move> moves;
      Match match = replay(*solution, solution->start(), moves);
      Int givenAway = 0;
      while (match.best) {
        const std::vector<Option> options = solution->options(match.position);
        const Option& drawn = options[random.within({0, std::ssize(options) - 1})];
        const bool perfect = match.mover == opponent;
        const Int cost = perfect ? 0 : solution->valueOf(match.position) - solution->worth(drawn);
        moves.push_back(perfect ? *match.best : drawn.move);
        match = replay(*solution, solution->start(), moves);
        ASSERT_EQ(match.turns.size(), moves.size());
        ASSERT_GE(cost, 0);
        ASSERT_EQ(match.turns.back().cost, cost);
        ASSERT_EQ(match.turns.back().better.has_value(), cost > 0);
        givenAway += cost;
        mistakes += cost > 0 ? 1 : 0;
      }
      const Int side = opponent == Player::alice ? 1 : -1;
      EXPECT_EQ(side * finalResult(game().facts, *solution, match),
                side * startValue(*solution) + givenAway);
    }
  }
  EXPECT_GT(mistakes, 0);
}

TEST_P(Play, AReplayStopsBeforeAnIllegalMove) {
  const auto solution = solve(game().facts.examples.front());
  std::vector<Move> moves = optimalLine(*solution, solution->start()).moves;
  ASSERT_FALSE(moves.empty());
  moves.insert(moves.begin() + 1, Move{-1, -1, -1});
  EXPECT_EQ(replay(*solution, solution->start(), moves).turns.size(), 1U);
}

TEST_P(Play, FollowingMovesCarriesTheRealPosition) {
  Random random(3);
  for (const Problem& problem : smallProblems()) {
    SCOPED_TRACE(testing::PrintToString(problem));
    const auto solution = solve(problem);
    const Line line = optimalLine(*solution, solution->start());
    Position position = solution->start();
    Focus focus;
    for (auto options = solution->options(position); !options.empty();
         options = solution->options(position)) {
      const Option& option = options[random.within({0, std::ssize(options) - 1})];
      const std::optional<Focus> next = follow(*solution, line, focus, option.move);
      ASSERT_EQ(next.has_value(), option.to.has_value());
      if (!next) break;
      focus = *next;
      solution->play(position, option.move);
      const Located found = locate(*solution, line, focus).value();
      ASSERT_EQ(found.position, position);
      ASSERT_FALSE(found.standsIn);
      ASSERT_TRUE(solution->sharesCells() || !solution->parts(solution->start()).empty() ||
                  focus.moves.empty());
    }
  }
}

TEST_P(Play, AFieldThatAMoveDoesNotUseMustBeZero) {
  for (const Problem& problem : smallProblems()) {
    const auto solution = solve(problem);
    const std::vector<Option> options = solution->options(solution->start());
    for (const Option& option : options) {
      const auto usesSecond = [&option](const Option& other) {
        return other.move.kind == option.move.kind && other.move.second != 0;
      };
      if (std::any_of(options.begin(), options.end(), usesSecond)) continue;
      Position position = solution->start();
      Move altered = option.move;
      altered.second = 1;
      EXPECT_FALSE(solution->play(position, altered)) << problem << altered;
    }
  }
}

TEST_P(Play, HaulsAddUpToEachTurnsGain) {
  for (const Problem& problem : smallProblems()) {
    SCOPED_TRACE(testing::PrintToString(problem));
    const auto solution = solve(problem);
    const Match match =
        replay(*solution, solution->start(), optimalLine(*solution, solution->start()).moves);
    std::set<Int> collected;
    for (const Haul& haul : match.hauls) {
      const Turn& turn = match.turns.at(haul.turn - 1).turn;
      Int sum = 0;
      for (Int index = haul.numbers.low; index <= haul.numbers.high; ++index) {
        sum += problem.numbers().at(index);
        EXPECT_TRUE(collected.insert(index).second);
      }
      EXPECT_EQ(sum, turn.gain);
      EXPECT_EQ(haul.player, turn.player);
    }
    EXPECT_EQ(collected.size(), game().facts.board == "row" ? problem.numbers().size() : 0);
  }
}

TEST_P(Play, FastForwardKeepsTheMoverAndTheResultAndLeavesTheEnd) {
  for (const Problem& problem : smallProblems()) {
    SCOPED_TRACE(testing::PrintToString(problem));
    const auto solution = solve(problem);
    const std::vector<Move> moves = fastForward(*solution, solution->start());
    const Match match = replay(*solution, solution->start(), moves);
    EXPECT_EQ(match.turns.size(), moves.size());
    EXPECT_EQ(match.mover, Player::alice);
    EXPECT_EQ(match.margin, startValue(*solution));
    EXPECT_TRUE(moves.empty() || match.best);
  }
}

TEST_P(Play, QuestionsVaryAndAreWorthAsking) {
  std::set<Ask> kinds;
  std::set<bool> aliceLoses;
  std::set<std::vector<std::vector<Int>>> problems;
  for (Int seed = 0; seed < 30; ++seed) {
    const Question question = makeQuestion(game(), seed).value();
    SCOPED_TRACE(testing::PrintToString(question.problem));
    problems.insert(question.problem.inputs);
    const auto solution = solve(question.problem);
    EXPECT_TRUE(solution->table().contains(question.cell));
    EXPECT_EQ(solution->cellOf(solution->positionAt(question.cell)), question.cell);
    EXPECT_TRUE(question.ask != Ask::bestMove || countBest(*solution, false) > 0);
    kinds.insert(question.ask);
    if (question.ask == Ask::whoWins) aliceLoses.insert(startValue(*solution) < 0);
  }
  EXPECT_GT(problems.size(), 15U);
  EXPECT_EQ(kinds.size(), 3U);
  EXPECT_EQ(aliceLoses.size(), 2U);
}

TEST_P(Play, AFoundExampleGrantsTheWish) {
  for (Int seed = 0; seed < 5; ++seed) {
    const auto find = [seed](Wish wish) { return findExample(game(), wish, seed).value(); };
    EXPECT_LT(startValue(*solve(find(Wish::aliceLoses))), 0);

    const auto unique = solve(find(Wish::uniqueBestMove));
    EXPECT_EQ(countBest(*unique, true), 1);
    EXPECT_GT(countBest(*unique, false), 0);

    // Without a modelled mistake the shortcut is greed, which needs a score.
    if (game().facts.mistakes.empty() && !game().facts.scored()) continue;
    const Problem refutation = find(Wish::shortcutFails);
    if (game().facts.mistakes.empty()) {
      const auto solution = solve(refutation);
      const std::vector<Option> options = solution->options(solution->start());
      const auto gainsLess = [](const Option& a, const Option& b) { return a.gain < b.gain; };
      EXPECT_LT(solution->worth(*std::max_element(options.begin(), options.end(), gainsLess)),
                startValue(*solution));
      continue;
    }
    const Program shortcut = game().facts.mistakes.front().variants.front();
    EXPECT_NE(shortcut(refutation).value, startValue(*solve(refutation)));
  }
}

}  // namespace
}  // namespace gamedp
