#include "core/study/match.h"

#include <algorithm>
#include <utility>

namespace gamedp {
namespace {

std::optional<Move> bestTurn(const Solution& solution, const Position& position) {
  std::optional<Move> move = solution.bestMove(position);
  if (move) move->times = 1;
  return move;
}

}  // namespace

Match replay(const Solution& solution, Position origin, std::span<const Move> moves) {
  Playout game(solution, origin);
  Match match;
  const auto valueFor = [&](Player player) {
    return (game.mover() == player ? 1 : -1) * game.value();
  };
  for (const Move move : moves) {
    const Player player = game.mover();
    const Position before = game.position();
    const Int promised = valueFor(player);
    std::optional<Turn> turn = game.play(move);
    if (!turn) break;
    (player == Player::alice ? match.aliceTotal : match.bobTotal) += turn->gain;
    PlayedTurn played{*turn, promised - turn->gain - valueFor(player)};
    if (played.cost > 0) {
      if (const auto best = bestTurn(solution, before))
        played.better = solution.describe(before, *best);
    }
    match.turns.push_back(std::move(played));
  }
  match.hauls = haulsOf(solution, std::move(origin), moves.first(match.turns.size()));
  match.position = game.position();
  match.states = solution.spell(match.position);
  match.cell = game.cell();
  match.sum = workSum(solution, match.position);
  match.mover = game.mover();
  match.margin = match.aliceTotal - match.bobTotal + valueFor(Player::alice);
  match.winner = winnerOf(match.margin);
  match.best = bestTurn(solution, match.position);
  match.isOver = !match.best && solution.runs(match.position).empty();
  if (match.best) match.bestDescription = solution.describe(match.position, *match.best);
  return match;
}

std::vector<Move> fastForward(const Solution& solution, Position position) {
  constexpr std::size_t kMostEntries = 100;
  constexpr Int kTurnsKept = 4;
  std::vector<Move> moves;
  std::vector<bool> passesTurn;
  bool isOthersTurn = false;
  while (moves.size() < kMostEntries) {
    const std::optional<Move> move = solution.bestMove(position);
    if (!move) break;
    passesTurn.push_back(!solution.movesAgain(position, *move));
    solution.play(position, *move);
    moves.push_back(*move);
    isOthersTurn ^= passesTurn.back() && move->times % 2 == 1;
  }
  for (Int dropped = 0; !moves.empty() && (dropped < kTurnsKept || isOthersTurn); ++dropped) {
    isOthersTurn ^= passesTurn[moves.size() - 1];
    if (--moves.back().times == 0) moves.pop_back();
  }
  return moves;
}

}  // namespace gamedp
