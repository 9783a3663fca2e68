import type { GameInfo } from '../../common/problems/problem.ts';
import type { Match, Move } from '../../common/types.ts';
import { t } from '../state/settings.ts';
import { Button } from '../ui/controls.tsx';
import { playerName, verdictText } from '../ui/phrases.ts';
import { useStateFor } from '../ui/use-state-for.ts';

interface HintProps {
  match: Match;
  scored: boolean;
  lost: boolean;
  onMove: (move: Move) => void;
}

/** Who wins, then the kind of move, then the move, which a click makes; or that no move helps. */
export function Hints({ match, scored, lost, onMove }: HintProps) {
  const [count = 0, setCount] = useStateFor<number>(match);
  const { best, bestDescription: named } = match;
  const winner = t('play.hintWinner', { verdict: verdictText(match, scored) });
  const hints =
    best && named && !lost
      ? [
          winner,
          t({ ...named, code: `${named.code}.hint` }),
          <Button key="move" onClick={() => onMove(best)}>
            {t('play.hintMove', { move: t(named) })}
          </Button>,
        ]
      : [`${winner} ${t(lost ? 'play.hintLost' : 'play.hintUnfound')}`];
  return (
    <div>
      <Button disabled={count === hints.length} onClick={() => setCount(count + 1)}>
        {t('play.hint')}
      </Button>
      <div aria-live="polite">
        {hints.slice(0, count).map((hint, index) => (
          <p key={index} class="aside">
            {hint}
          </p>
        ))}
      </div>
    </div>
  );
}

export function Review({ match, game }: { match: Match; game: GameInfo }) {
  const worse = game.mayDraw ? 'play.mistakeResult' : 'play.mistakeWin';
  const mistakes = match.turns.flatMap(({ turn, cost, better }) => {
    if (cost <= 0n) return [];
    const values = {
      turn: turn.number,
      player: playerName(turn.player),
      move: t(turn.description),
      cost,
    };
    const mistake = t(game.scored ? 'play.mistakeCost' : worse, values);
    return [better ? t('play.better', { mistake, better: t(better) }) : mistake];
  });
  return (
    <section class="stack" aria-label={t('play.review')}>
      <h3>{t('play.review')}</h3>
      {(mistakes.length > 0 ? mistakes : [t('play.flawless')]).map((line) => (
        <p key={line} class="aside">
          {line}
        </p>
      ))}
    </section>
  );
}
